"""The day in the story, the events ahead, and what passing days brings."""

"""Third Edition: mastery, many uses of Void, and Honor that can be rolled."""

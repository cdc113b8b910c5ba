"""Letters written in character, which pass through the GM's hands."""

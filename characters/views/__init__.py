"""The pages about characters."""

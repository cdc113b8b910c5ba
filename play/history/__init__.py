"""Reading the chronicle."""

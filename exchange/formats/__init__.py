"""One module for each kind of character file. None needs Django, or a database."""

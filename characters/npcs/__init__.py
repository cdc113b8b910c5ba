"""The GM's characters, who start as a name and grow as needed."""

"""The rules of the game as pure functions: no database, no web, and dice from a given source."""

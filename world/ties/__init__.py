"""Ties between people and factions, and the web that they make."""

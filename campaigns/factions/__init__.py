"""Clans, families, people and other groups that can owe a Favor."""

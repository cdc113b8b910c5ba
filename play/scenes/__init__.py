"""Stores and shows scenes. What the moves are, it asks the ruleset."""

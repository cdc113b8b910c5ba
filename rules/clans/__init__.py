"""Clan War by Post: a world, secret orders, and a pure function that resolves a turn."""

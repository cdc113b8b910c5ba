"""Daicho, a campaign manager for Legend of the Five Rings: settings, routes and commands."""

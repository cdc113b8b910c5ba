"""Scenes and parts of scenes that more than one ruleset uses."""

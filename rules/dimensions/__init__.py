"""Dimensions: roll and keep for any setting, with five grades of result."""

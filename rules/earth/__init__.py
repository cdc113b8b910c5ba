"""The Chapter of Earth."""

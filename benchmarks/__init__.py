"""Measures Daicho's speed as ratios within one run. docs/reference/speed.md has the method."""

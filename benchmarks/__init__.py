"""Measures Daicho's speed as ratios within one run. docs/speed.md has the method."""

"""Fights and duels, as far as the two editions agree on them."""

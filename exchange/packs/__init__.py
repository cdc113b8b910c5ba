"""Adding a GM's data packs to her campaign, and removing them."""

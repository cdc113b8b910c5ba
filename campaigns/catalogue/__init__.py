"""The data packs that a campaign has, and its GM's corrections to the catalogue."""

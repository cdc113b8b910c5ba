"""Places, which lie within one another, and the maps on which they are pinned."""

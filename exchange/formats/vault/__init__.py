"""A zip of Markdown notes and their pictures, as Obsidian keeps them."""

"""How a campaign's data packs are stored, and how they are set beside the core book."""

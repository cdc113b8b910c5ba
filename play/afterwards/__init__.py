"""Looking back on a game session: who was met, where, and what came of it."""

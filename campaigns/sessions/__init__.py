"""Game sessions: the evenings of play."""

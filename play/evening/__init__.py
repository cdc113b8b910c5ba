"""An evening of play: planning a game session, starting it and ending it."""

"""The API of the world: people, ties, threads, clues and places."""

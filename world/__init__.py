"""The setting and its intrigue: people, ties, threads and clues, places, days and handouts."""

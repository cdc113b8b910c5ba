"""Fourth Edition: schools, priced advancement, stances and maneuvers."""

"""For testing the pure rules: no database and no pages."""

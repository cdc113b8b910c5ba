"""A question at court, and the influence that builds for each side."""

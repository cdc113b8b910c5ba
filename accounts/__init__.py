"""People, signing in, and who may use a route."""

"""The skirmish."""

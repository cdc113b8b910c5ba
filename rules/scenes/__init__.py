"""Scenes as state machines: a state, the moves that it offers, and what each move brings about."""

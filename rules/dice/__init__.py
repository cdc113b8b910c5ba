"""Roll and keep: pools, the dice that fill them, what players type, and exact odds."""

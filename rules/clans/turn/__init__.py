"""Working out one turn: its dice, its phases, and what each clan is told."""

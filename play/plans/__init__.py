"""The GM's plan for an evening, and the screen from which she runs it."""

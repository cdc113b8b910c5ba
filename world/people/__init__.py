"""Who each NPC is: his office and manner, what he wants and hides, and his attitudes."""

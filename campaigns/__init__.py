"""Campaigns, their members and factions, and the gate through which they are read."""

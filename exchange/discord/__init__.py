"""Posting what a spectator may see to a Discord channel, and keeping it true afterwards."""

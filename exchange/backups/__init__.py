"""Backups that make themselves, the owner's page of them, and restoring one in the browser."""

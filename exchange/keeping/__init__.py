"""Whole campaigns and whole installations: archives and backups."""

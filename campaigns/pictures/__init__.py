"""Uploaded pictures, each stored once however many things show it."""

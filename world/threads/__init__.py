"""Plots with their clocks, their clues, and who has learned each."""

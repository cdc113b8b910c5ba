"""Techniques, kata, advantages, disadvantages and items on a sheet."""

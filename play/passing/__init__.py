"""Passing time on the calendar, with the healing and recovery that it brings."""

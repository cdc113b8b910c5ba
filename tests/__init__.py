"""Tests mirror the source. `browser` drives Chromium against a real server."""

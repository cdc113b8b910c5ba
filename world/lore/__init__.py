"""What every part of the world shares: one way to store, change, undo, reveal and find it."""

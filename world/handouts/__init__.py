"""Pictures and letters that the GM shows to chosen players."""

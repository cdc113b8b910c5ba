"""What Third and Fourth Edition share. It is no ruleset by itself."""

"""What a character has from the catalogue, and what he may take from it next."""

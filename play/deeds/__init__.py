"""The pages on which a GM edits the deed tables, and adds deeds of her own."""

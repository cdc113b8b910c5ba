"""What players changed on their sheets, and changes that wait for the GM."""

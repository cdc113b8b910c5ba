"""What a reader can take away: sheets, the book, ledgers and character files."""

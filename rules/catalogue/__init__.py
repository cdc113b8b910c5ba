"""What a ruleset's books list for a character to learn or buy, as far as any ruleset shares it."""

"""NPCs that are ready to use: each ruleset's templates."""

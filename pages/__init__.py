"""What every page shares: forms, responses, Markdown and template tags."""

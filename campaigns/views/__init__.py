"""The pages about a campaign itself."""

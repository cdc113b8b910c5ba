"""The pages of diplomacy."""

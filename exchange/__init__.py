"""Characters and campaigns, in and out."""

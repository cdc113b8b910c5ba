"""The chronicle: everything that happens in a campaign, in order, never changed."""

"""From a file that has been read to sheets in a campaign."""

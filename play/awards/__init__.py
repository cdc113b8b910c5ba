"""Awards: the tray of noted deeds, the slate of lines, the debrief and its receipts."""

"""Lets the backlinks of the package below reach the ties' notes."""

from characters.notes.backlinks import OTHER_TEXTS
from world.ties.reading import notes_with_mentions

OTHER_TEXTS.append(notes_with_mentions)

"""Lets the copying and the backlinks of the package below reach these fields."""

from characters.notes.backlinks import OTHER_TEXTS
from characters.npcs.copying import WHEN_COPIED
from world.people.editing import copy_person
from world.people.reading import texts_with_mentions

OTHER_TEXTS.append(texts_with_mentions)
WHEN_COPIED.append(copy_person)

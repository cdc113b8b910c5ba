"""Lets the mentions and backlinks of the package below reach the world."""

from characters.notes.backlinks import OTHER_TEXTS
from characters.notes.mentions import ELSEWHERE, STAND_INS
from world.lore import naming

ELSEWHERE.append(naming.everything_named)
OTHER_TEXTS.append(naming.texts_known_to)
STAND_INS.update({sort: sort.stand_in() for sort in naming.sorts().values()})

from campaigns.chronicle.writing import Writer
from characters.models import Character
from characters.pips.adjusting import award_pips
from characters.sheet.conditions import change_condition
from characters.sheet.editing import move_track
from characters.sheet.lasting import change_lasting
from rules.consequences import Consequence


def befall(writer: Writer, character: Character, what: Consequence, audience: str) -> None:
    """Write what the rules decided to its ledger. The caller holds the lock and the right."""
    if what.kind == "condition":
        change_condition(writer, character, what.key, what.amount, audience)
    elif what.kind == "lasting":
        change_lasting(writer, character, what.key, what.lasting, audience, what.reason)
    elif what.kind == "pips":
        award_pips(writer, character, what.key, what.amount, what.reason, audience)
    elif what.amount:
        move_track(writer, character, what.key, what.amount, what.reason, audience)

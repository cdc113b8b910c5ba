from campaigns.audiences import GM_ONLY
from campaigns.chronicle.undoing import undo
from characters.npcs.editing import reveal_npc
from play.rolling.rolls import make_roll
from rules.dice.sources import Dice
from rules.rolling.rolls import Attempt

SIXES = Dice(lambda: 6)


def play(story):
    """Ken knows of the abbot, whom others meet behind his back."""
    abbot = story.table.npc("The Abbot")
    if story.has_secrets:
        attempt, yui = Attempt(story.skill.trait, story.skill.name), story.table.other.member
        make_roll(story.ren, attempt, aim=abbot, seen_by="private", by=yui, dice=SIXES)
        make_roll(story.sota, attempt, aim=abbot, seen_by="gm", by=story.gm, dice=SIXES)
        reveal_npc(story.table.npc(f"{story.word} Monk", audience=GM_ONLY), by=story.gm)
        undo(story.table.last, by=story.gm)

"""The hunt for the barge, the thaw that will carry it off, and the plot behind both."""

from campaigns.audiences import EVERYONE
from daicho.demo.cast import Cast
from world.threads.editing import move_clock, save_clue, save_thread, set_closed
from world.threads.giving import give_clue, make_blackmail, pass_on
from world.threads.models import Clue, Thread

BARGE, THAW, PLOT = "The missing barge", "The early thaw", "The Kageyuri take the river"
SON = "The widow's son"
ROPE = "The mooring rope was cut from the water side"
DRAUGHT = "The barge rode too high to be carrying rice"
LEDGERS = "The steward keeps a second ledger"
LILY = "A black lily is chalked under the bridge"
ROPE_SOLD = "Tobei's rope was paid for in Kageyuri silver"
CLUES = (
    (ROPE, BARGE, "", "One clean stroke, upward. Whoever made it was in a boat."),
    (DRAUGHT, BARGE, "", "She passed the ford with a hand's breadth of dry plank showing."),
    (LEDGERS, BARGE, "Doji Shizu", "It is bound in blue, and never leaves her sleeve."),
    ("The governor signed for the tax a day before it was due", BARGE, "Doji Harunobu", ""),
    (LILY, PLOT, "", "It is drawn afresh after every rain."),
    (ROPE_SOLD, PLOT, "Yasuki Tobei", "He has not dared to spend it."),
    ("The Kageyuri meet in the governor's own garden", PLOT, "master", ""),
)


def beforehand(cast: Cast) -> None:
    gm = cast.gm
    save_thread(
        None,
        name=BARGE,
        text="The province's winter tax left the granary, and never reached the landing.",
        gm_text="When the clock fills, the Kageyuri have sold the last of the rice.",
        segments=6,
        audience=EVERYONE,
        by=gm,
    )
    thaw = "When the ice breaks, whatever it holds goes down to the sea."
    save_thread(None, name=THAW, text=thaw, segments=4, shows_clock=True, audience=EVERYONE, by=gm)
    son = "He is in the governor's gaol, for asking where the barge went."
    save_thread(None, name=SON, text=son, audience=EVERYONE, by=gm)
    save_thread(None, name=PLOT, gm_text="First the ferries, then the tolls.", segments=8, by=gm)
    for name, thread, about, text in CLUES:
        person = cast.npcs[about] if about else None
        save_clue(None, name=name, text=text, thread=_thread(cast, thread), person=person, by=gm)


def first_evening(cast: Cast) -> None:
    give_clue(_clue(cast, ROPE), to=cast.party, by=cast.gm)
    ferryman = cast.npcs["Old Heihachi"]
    give_clue(_clue(cast, DRAUGHT), to=cast.party[3:], teller=ferryman, by=cast.gm)
    move_clock(_thread(cast, PLOT), steps=3, by=cast.gm)


def second_evening(cast: Cast) -> None:
    (sota, ren, _, mio), gm = cast.party, cast.gm
    pass_on(_clue(cast, DRAUGHT), teller=mio, to=[sota], by=cast.plays(mio))
    give_clue(_clue(cast, LEDGERS), to=[ren], teller=cast.npcs["Shinjo Aya"], by=gm)
    give_clue(_clue(cast, ROPE_SOLD), to=[ren], by=gm)
    move_clock(_thread(cast, THAW), steps=2, by=gm)
    move_clock(_thread(cast, BARGE), steps=2, by=gm)


def tonight(cast: Cast) -> None:
    (sota, _, _, mio), gm = cast.party, cast.gm
    set_closed(_thread(cast, SON), is_closed=True, by=gm)
    give_clue(_clue(cast, LEDGERS), to=[mio], by=gm)
    make_blackmail(_clue(cast, LEDGERS), holder=mio, by=gm)
    # The players have read those by now.
    gm.campaign.learnings.update(is_unread=False)
    give_clue(_clue(cast, LILY), to=[sota], by=gm)


def _thread(cast: Cast, name: str) -> Thread:
    return cast.gm.campaign.threads.get(name=name)


def _clue(cast: Cast, name: str) -> Clue:
    return cast.gm.campaign.clues.get(name=name)

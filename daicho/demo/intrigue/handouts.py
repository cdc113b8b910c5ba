"""An invitation and a broken seal for everyone, a note for Ren, and a letter yet to be found."""

from daicho.demo.cast import Cast
from daicho.demo.drawing import lily_seal
from world.handouts.editing import save_handout, show_handout
from world.handouts.holding_up import put_away

INVITATION = (
    "To the honored magistrates,\n\n"
    "Word has reached me that you have been *swimming*. The river is unkind at this season, and I "
    "would not have it said that my province gave you nothing warmer.\n\n"
    "The first plum has opened. Come and look at it with me, and we shall find that nothing is "
    "missing.\n\nDoji Harunobu, Governor"
)


def first_evening(cast: Cast) -> None:
    seal = save_handout(
        None,
        name="A seal from the mooring post",
        picture=lily_seal(),
        text="Red wax, cracked by the frost. It is the crest of no family that you know.",
        gm_text="The shadow lily of the Kageyuri.",
        by=cast.gm,
    )
    show_handout(seal, by=cast.gm)


def second_evening(cast: Cast) -> None:
    gm, ren = cast.gm, cast.party[1]
    show_handout(save_handout(None, name="An invitation to tea", text=INVITATION, by=gm), by=gm)
    words = "The Kageyuri remember who paid for your schooling. **Admire the plum.**"
    note = save_handout(None, name="Kageyuri words in a sleeve", text=words, by=gm)
    show_handout(note, to=[ren], by=gm)
    for each in cast.party:
        put_away(gm.campaign.last_entry, by=cast.plays(each))


def tonight(cast: Cast) -> None:
    orders = "Move the rice when the bell has rung twice. Leave the barge for the Lion to explain."
    save_handout(None, name="Kageyuri orders", text=orders, by=cast.gm)

"""Who the governor's court are, and how they come to regard the magistrates."""

from campaigns.audiences import EVERYONE
from daicho.demo.cast import Cast
from daicho.demo.intrigue import places
from world.people.editing import save_person, set_attitude, set_motive
from world.people.models import Attitude
from world.people.own_notes import save_own_note

Level = Attitude.Level
# Office, manner, wants and hides.
COURT = {
    "Doji Harunobu": (
        "Governor of the province",
        "Answers a question with a compliment, and pours the tea himself.",
        "The barge found before the Emperor's assessor comes, and no scandal with it.",
        "A Kageyuri lily was left on his daughter's pillow. He has signed everything since.",
    ),
    "Doji Shizu": (
        "The governor's steward",
        "Speaks softly, in figures, and waits for you to check them.",
        "To see her lord's accounts balance once more.",
        "She keeps a second ledger, of every bale that went to the Kageyuri.",
    ),
    "Matsu Daisuke": (
        "Envoy of the Lion",
        "Stands when others sit. Takes offence early, to save time.",
        "An insult good enough to go home with.",
        "The Kageyuri have bought his gambling debts.",
    ),
    "Shinjo Aya": (
        "Envoy of the Unicorn",
        "Laughs aloud, and asks what nobody else would.",
        "Grazing rights on the east bank.",
        "",
    ),
    "Yasuki Tobei": (
        "Rope and timber merchant",
        "Names a price for everything, then looks hurt.",
        "To be paid for the rope.",
        "He sold a second coil that night, and asked no name.",
    ),
    "Old Heihachi": (
        "Eldest of the ferrymen",
        "Talks to the river, and lets you overhear.",
        "His grandson home from the barge's crew.",
        "",
    ),
    "master": ("", "Never raises a voice.", "Every toll on the river, for the Kageyuri.", ""),
}
# The rest are at the castle.
WHERE = {
    "Doji Harunobu": places.GARDEN,
    "Yasuki Tobei": places.LANDING,
    "Old Heihachi": places.LANDING,
    "master": places.BOATHOUSE,
}


def beforehand(cast: Cast) -> None:
    for name, (office, manner, wants, hides) in COURT.items():
        npc = cast.npcs[name]
        texts = {"office": office, "manner": manner, "wants": wants, "hides": hides}
        save_person(
            npc, place=places.named(cast, WHERE.get(name, places.CASTLE)), by=cast.gm, **texts
        )


def first_evening(cast: Cast) -> None:
    sota, ferryman = cast.party[0], cast.npcs["Old Heihachi"]
    set_motive(ferryman, "wants", COURT["Old Heihachi"][2], audience=EVERYONE, by=cast.gm)
    note = "A samurai who bowed to a ferryman."
    set_attitude(ferryman, sota, Level.FRIENDLY, note=note, audience=EVERYONE, by=cast.gm)
    save_own_note(ferryman, text="Would not look at the far bank. Ask again.", by=cast.plays(sota))


def second_evening(cast: Cast) -> None:
    gm, (sota, ren, goro, mio) = cast.gm, cast.party
    governor, envoy = cast.npcs["Doji Harunobu"], cast.npcs["Matsu Daisuke"]
    set_attitude(governor, sota, Level.FRIENDLY, audience=sota.private_audience, by=gm)
    set_attitude(governor, ren, Level.WARY, note="May have heard of the Kageyuri.", by=gm)
    set_attitude(governor, goro, Level.WARY, note="The tea bowl.", audience=EVERYONE, by=gm)
    set_attitude(governor, mio, Level.NEUTRAL, by=gm)
    set_attitude(envoy, sota, Level.HOSTILE, note="The Kageyuri want him gone.", by=gm)
    save_own_note(governor, text="Changed the subject twice at “barge”.", by=cast.plays(sota))

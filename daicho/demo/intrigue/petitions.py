"""The governor's court must say who answers for the barge. The Kageyuri want the ferrymen to."""

from campaigns.audiences import EVERYONE, GM_ONLY
from characters.models import Character
from daicho.demo.cast import Cast, faces
from play.petitions import editing, swaying
from play.petitions.closing import close_petition
from play.petitions.models import CourtPetition

QUESTION = "Who shall answer for the lost tax?"


def second_evening(cast: Cast) -> None:
    (_, ren, _, mio), gm, npcs = cast.party, cast.gm, cast.npcs
    petition = editing.put_petition(
        name=QUESTION,
        sides=["Nobody, until the barge is found", "The ferrymen, to the last koku"],
        backers=cast.party,
        text="If it is the @Ferrymen's Guild, they lose their boats before the ice breaks.",
        gm_text="With the ferrymen ruined, @The Kageyuri would have the river to themselves.",
        audience=EVERYONE,
        by=gm,
    )
    patience, blame = petition.sides.all()
    editing.add_backer(blame, character=npcs["Matsu Daisuke"], by=gm)
    editing.add_backer(blame, character=npcs["master"], in_secret=True, by=gm)
    for name, terms in {
        "Doji Harunobu": {"weight": 3, "tn": 25, "hides_tn": True, "leaning": blame},
        "Doji Shizu": {"weight": 2, "tn": 20},
        "Shinjo Aya": {"tn": 15, "leaning": patience},
        "Yasuki Tobei": {"tn": 15, "leaning": blame, "hides_leaning": True},
        "Old Heihachi": {"tn": 10},
    }.items():
        editing.add_listener(petition, character=npcs[name], by=gm, **terms)
    _sway(cast, ren, "Doji Shizu", "Courtier", "10+6 9 8 6 4 3 2 1")
    _sway(cast, npcs["Matsu Daisuke"], "Shinjo Aya", "Etiquette", "5 3 1")
    tobei = petition.listeners.get(character=npcs["Yasuki Tobei"])
    bribe = "a purse of Kageyuri silver"
    swaying.adjust_influence(tobei, side=blame, amount=2, reason=bribe, in_secret=True, by=gm)

    gaol = editing.put_petition(
        name="May a shugenja visit the gaol?",
        sides=["She may", "She may not"],
        backers=[mio],
        people=[npcs["Doji Shizu"]],
        audience=EVERYONE,
        by=gm,
    )
    granted = gaol.sides.all()[0]
    cure = "curing the steward's fever"
    swaying.adjust_influence(gaol.listeners.get(), side=granted, amount=3, reason=cure, by=gm)
    close_petition(gaol, winner=granted, by=gm)


def tonight(cast: Cast) -> None:
    _, _, goro, _ = cast.party
    petition = _petition(cast)
    heihachi = petition.listeners.get(character=cast.npcs["Old Heihachi"])
    favor = goro.obligations.get(kind="favor", faction=cast.faction("Ferrymen's Guild"))
    backer = petition.backers.get(character=goro)
    swaying.pull_lever(heihachi, backer, favor, by=cast.plays(goro))
    _sway(cast, cast.npcs["Matsu Daisuke"], "Doji Shizu", "Etiquette", "10+4 9 2")
    editing.put_petition(
        name="Shall the Kageyuri's man be made harbor master?",
        sides=["He shall", "The post stays empty"],
        people=[cast.npcs["Doji Harunobu"]],
        audience=GM_ONLY,
        by=cast.gm,
    )


def _petition(cast: Cast) -> CourtPetition:
    return cast.gm.campaign.courtpetitions.get(name=QUESTION)


def _sway(cast: Cast, who: Character, whom: str, skill: str, dice: str) -> None:
    petition = _petition(cast)
    swaying.roll_to_sway(
        petition.listeners.get(character=cast.npcs[whom]),
        petition.backers.get(character=who),
        cast.attempt(who, skill),
        by=cast.plays(who),
        dice=faces(dice),
    )

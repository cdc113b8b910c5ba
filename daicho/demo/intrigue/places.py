"""The river province, its map, and the party's way through it."""

from campaigns.audiences import EVERYONE, GM_ONLY
from daicho.demo.cast import Cast
from daicho.demo.drawing import river_province
from world.places.editing import move_party, save_place
from world.places.mapping import pin_place, set_map, share_map
from world.places.models import Place

PROVINCE, LANDING, CASTLE = "Shirasagi Province", "Shirasagi Landing", "Heron Castle"
GARDEN, BRIDGE, SHRINE = "The Plum Garden", "Lantern Bridge", "The Reed Shrine"
BOATHOUSE = "The Kageyuri's Boathouse"


def named(cast: Cast, name: str) -> Place:
    return cast.gm.campaign.places.get(name=name)


def beforehand(cast: Cast) -> None:
    made: dict[str, Place] = {}
    for name, within, audience, text in (
        (PROVINCE, "", EVERYONE, "Rice, reeds and one slow river, on which the tax goes down."),
        (LANDING, PROVINCE, GM_ONLY, "Six posts, a net loft, and ice in the shallows."),
        (CASTLE, PROVINCE, EVERYONE, "The seat of @Doji Harunobu. It has never been besieged."),
        (GARDEN, CASTLE, GM_ONLY, "Raked each dawn, so that the steward can count the footprints."),
        (BRIDGE, PROVINCE, GM_ONLY, "A lantern is lit here for each of the river's drowned."),
        (SHRINE, PROVINCE, EVERYONE, "Every ferryman has heard its bell. None will say where."),
        (BOATHOUSE, BRIDGE, GM_ONLY, "Behind the third pier. The barge fits with a hand to spare."),
    ):
        made[name] = save_place(
            None, name=name, parent=made.get(within), audience=audience, text=text, by=cast.gm
        )
    save_place(made[SHRINE], gm_text="The Kageyuri ring the bell to call a meeting.", by=cast.gm)
    map_ = set_map(made[PROVINCE], picture=river_province(), by=cast.gm)
    share_map(map_, is_secret=False, by=cast.gm)
    for name, across, down in (
        (LANDING, 220, 640),
        (CASTLE, 750, 310),
        (BRIDGE, 580, 430),
        (SHRINE, 880, 870),
        (BOATHOUSE, 640, 530),
    ):
        pin_place(map_, made[name], across=across, down=down, is_secret=name == SHRINE, by=cast.gm)


def first_evening(cast: Cast) -> None:
    move_party(named(cast, LANDING), by=cast.gm)


def second_evening(cast: Cast) -> None:
    move_party(named(cast, GARDEN), by=cast.gm)


def tonight(cast: Cast) -> None:
    move_party(named(cast, BRIDGE), by=cast.gm)

"""One NPC, brought into a fight several times over. Each copy takes his own Wounds."""

from collections.abc import Mapping, Sequence
from typing import Any

from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import writing
from campaigns.models import Member
from characters.models import Character
from characters.npcs.copying import copy_npc
from play.scenes.models import Part, Scene
from play.scenes.running import make_move, open_scene
from rules.scenes.moves import Choice


def _copies(npc: Character, times: int, by: Member, secretly: bool) -> list[Character]:
    if not times:
        return []
    return list(copy_npc(npc, times=times, secretly=secretly, by=by).characters.order_by("pk"))


def open_with_several(
    kind_key: str,
    *,
    by: Member,
    roles: Mapping[str, Sequence[Character]],
    several: Sequence[tuple[str, Character, int]] = (),
    prepared: bool = False,
    **rest: Any,
) -> Scene:
    """Each of `several` is a role's key, an NPC, and how many of him take that role in all."""
    with writing(by, as_gm=True):
        cast = {key: list(people) for key, people in roles.items()}
        for key, npc, times in several:
            if not any(npc in people for people in cast.values()):
                cast[key].append(npc)
            # The players must not hear of them while the fight is only prepared.
            cast[key] += _copies(npc, times - (npc in cast[key]), by, secretly=prepared)
        return open_scene(kind_key, by=by, roles=cast, prepared=prepared, **rest)


def bring_several(scene: Scene, choice: Choice, *, npc: Character, times: int, by: Member) -> Entry:
    """He is one of them himself, unless he is in the scene already."""
    with writing(by, as_gm=True):
        scene.refresh_from_db()
        part = Part.objects.filter(scene=scene, character=npc).first()
        himself = [] if part and part.who in scene.state.people else [npc]
        secretly = scene.is_prepared or bool(choice.answers.get("hidden"))
        first, *rest = [*himself, *_copies(npc, times - len(himself), by, secretly)]
        return make_move(scene, choice, by=by, newcomer=first, companions=rest)

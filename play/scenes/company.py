"""A scene's characters, read from their sheets as they are now, or as an ended scene left them."""

from dataclasses import replace
from typing import Any

from django.db.models import QuerySet

from campaigns.audiences import EVERYONE, widest
from campaigns.factions.allegiance import Allegiances
from campaigns.models import Member
from characters.favors.reading import holdings_of
from characters.models import Character
from pages.prepared import prepared
from play.rolling.aiming import factions_of
from play.scenes.models import Part, Scene
from rules.scenes.board import Viewer
from rules.scenes.events import Only
from rules.scenes.kinds import SceneKind
from rules.scenes.stage import Stage
from rules.scenes.state import Person


@prepared
def _parts(scene: int) -> QuerySet[Part]:
    return Part.objects.filter(scene=scene).select_related("character__owner").order_by("pk")


class Company:
    def __init__(self, kind: SceneKind[Any], member: Member, scene: Scene | None = None) -> None:
        self.kind, self.member = kind, member
        parts = _parts(scene.pk) if scene else []
        self.characters: dict[str, Character] = {part.who: part.character for part in parts}
        for character in self.characters.values():
            character.campaign = member.campaign

    def add(self, character: Character) -> str:
        known = next((who for who, each in self.characters.items() if each == character), None)
        who = known or f"p{len(self.characters) + 1}"
        if not known:
            character.campaign = self.member.campaign
            character.reload()
            self.characters[who] = character
        return who

    def cast(self, to_roll: bool = False) -> dict[str, Person]:
        """Favors are looked up only for a roll, and only those that this member could spend."""
        known = Allegiances(self.member) if self.kind.is_social and to_roll else None
        cast = {}
        for who, character in self.characters.items():
            factions = factions_of(character, known) if known else frozenset()
            cast[who] = Person(
                character.sheet,
                is_npc=character.is_npc,
                is_active=character.is_active,
                is_secret=character.audience != EVERYONE,
                factions=factions,
                opposes=known.opposed_to(factions) if known and factions else frozenset(),
                holdings=holdings_of(character, self.member) if known and self.plays(who) else (),
            )
        return cast

    def stage(self, scene: Scene, to_roll: bool = False, **more: Any) -> Stage[Any]:
        state, cast = scene.state, self.cast(to_roll)
        for who in cast.keys() & state.final_sheets:
            lives = who not in state.dead
            cast[who] = replace(cast[who], sheet=state.final_sheets[who], is_active=lives)
        return Stage(self.kind, state, cast, **more)

    def plays(self, who: str) -> bool:
        character = self.characters.get(who)
        return self.member.is_gm or bool(character and character.is_played_by(self.member))

    def viewer(self, stage: Stage[Any]) -> Viewer:
        knows = {
            who for who, each in self.characters.items() if self.member.sees(each.numbers_audience)
        }
        plays = set(filter(self.plays, [*self.characters, *stage.state.hidden]))
        return Viewer(self.member.is_gm, knows, plays)

    def audience(self, only: Only) -> str:
        if only is None:
            return EVERYONE
        return widest(
            *(self.characters[who].private_audience for who in only if who in self.characters)
        )

"""All that the GM's screen shows. Each part is read only if it is drawn, in fixed queries."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from campaigns.chronicle.models import Entry
from campaigns.models import Member
from campaigns.sessions.models import GameSession
from characters.models import Character
from characters.notes.mentions import Directory, Named
from characters.sheet.display import SheetView
from pages.alphabet import Alphabetical
from play.petitions.reading import Standing, open_petitions
from play.plans.models import OnStage, PlanLine
from play.plans.reading import Plans
from play.plans.rolls import rolls_at_hand
from play.rolling.models import Roll
from play.scenes.models import Scene, open_scenes
from play.table import feed_of
from rules.sheets.sheet import Ability
from world.handouts.models import Handout
from world.handouts.reading import unshown_handouts
from world.lore.models import NamedLore
from world.people.forms import players_of
from world.people.reading import Profile, people_at, profiles_of
from world.places.models import Place
from world.places.reading import where_the_party_is
from world.threads.reading import Plot, open_threads


@dataclass(frozen=True)
class Hero:
    """One of the party."""

    character: Character
    sheet: SheetView
    figures: dict[str, object]
    disadvantages: list[Ability]


@dataclass(frozen=True)
class Actor:
    """An NPC on stage."""

    npc: Character
    profile: Profile
    # Pools by name.
    rolls: dict[str, str]
    # His newest roll, while it is in the feed.
    rolled: Entry | None


class Screen:
    def __init__(self, gm: Member, chosen: GameSession | None = None) -> None:
        """It shows the plan of the `chosen` game session, or else tonight's."""
        self.gm, self.chosen = gm, chosen

    @cached_property
    def plans(self) -> Plans:
        return Plans(self.gm)

    @property
    def session(self) -> GameSession | None:
        return self.chosen or self.plans.tonight

    @cached_property
    def lines(self) -> list[PlanLine]:
        return self.plans.lines_of(self.session)

    def named_in(self, line: PlanLine, names: Directory) -> list[tuple[str, Named]]:
        """Each with its sort: "npc", "hero", or the noun of a part of the world."""
        found: list[tuple[str, Named]] = []
        for row in names.mentioned_in(line.text):
            if isinstance(row, NamedLore):
                found.append((row.noun, row))
            elif isinstance(row, Character):
                found.append(("npc" if row.pk in self.npc_names else "hero", row))
        return found

    @cached_property
    def party(self) -> list[Hero]:
        found = Character.objects.visible_to(self.gm).party().select_related("owner__user")
        return [self._hero(each) for each in found]

    def _hero(self, character: Character) -> Hero:
        view = SheetView(character, self.gm)
        derived, rules = view.derived(), self.gm.campaign.rules
        # Only plain numbers, such as a TN, fit in the card's one line.
        telling = [name for name in rules.sheets.telling_figures if derived.get(name, "").isdigit()]
        figures: dict[str, object] = {
            **({} if rules.scales else view.ring_ranks()),
            **{each.scale.name: each.text for each in view.standings()[:1]},
            **{each["track"].name: each["count"] for each in view.harm()},
            **{name: derived[name] for name in telling},
        }
        flaws = [each for each in character.sheet.abilities if each.kind == "Disadvantage"]
        return Hero(character, view, figures, flaws)

    @cached_property
    def npc_names(self) -> dict[int, str]:
        npcs = Character.objects.visible_to(self.gm).filter(is_npc=True)
        return dict(npcs.order_by(Alphabetical("name")).values_list("pk", "name"))

    @cached_property
    def stage(self) -> dict[int, Actor]:
        """By id, with the newest to the stage first."""
        there = OnStage.objects.visible_to(self.gm).values("npc")
        found = Character.objects.visible_to(self.gm).filter(pk__in=there)
        npcs = list(found.defer("notes", "gear", "face").order_by("-on_stage__pk"))
        profiles, rolled = profiles_of(self.gm, npcs), self._newest_rolls()
        rules = self.gm.campaign.rules
        return {
            npc.pk: Actor(
                npc,
                profiles[npc.pk],
                rolls_at_hand(rules, npc.sheet) if npc.is_active else {},
                rolled.get(npc.pk),
            )
            for npc in npcs
        }

    def _newest_rolls(self) -> dict[Any, Entry]:
        alone = {e.pk: e for e in self.feed if len(e.data.get("rolls", ())) == 1 and not e.undone}
        rolls = Roll.objects.filter(entry__in=list(alone)).order_by("pk")
        return {who: alone[entry] for who, entry in rolls.values_list("character", "entry")}

    @cached_property
    def place(self) -> Place | None:
        return where_the_party_is(self.gm)

    @cached_property
    def nearby(self) -> list[Character]:
        """Those at the party's place who could come on stage."""
        here = people_at(self.gm, [self.place]).get(self.place.pk, []) if self.place else []
        return [each for each in here if each.is_active and each.pk not in self.stage]

    @cached_property
    def feed(self) -> list[Entry]:
        return list(feed_of(self.gm))

    @cached_property
    def scenes(self) -> list[Scene]:
        return list(open_scenes(self.gm))

    @cached_property
    def plots(self) -> list[Plot]:
        return open_threads(self.gm)

    @cached_property
    def petitions(self) -> list[Standing]:
        return open_petitions(self.gm)

    @cached_property
    def handouts(self) -> list[Handout]:
        return unshown_handouts(self.gm)

    @cached_property
    def players(self) -> list[Member]:
        return players_of(self.gm)

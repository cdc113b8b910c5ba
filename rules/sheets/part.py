"""The part of a ruleset that says what is on a sheet."""

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from rules.pips import Scale
from rules.questions import Answer
from rules.sheets.abilities import AbilityRules
from rules.sheets.effects import EffectRules
from rules.sheets.printed import PrintedRules
from rules.sheets.sheet import (
    Ability,
    Condition,
    Detail,
    Level,
    Points,
    Rating,
    Ring,
    Sheet,
    Skill,
    Track,
    Trait,
)
from rules.words import folded


class HasSheets:
    """What a ruleset declares about its sheets."""

    house: dict[str, Answer]

    rings: ClassVar[tuple[Ring, ...]]
    skills: tuple[Skill, ...] = ()
    has_emphases: ClassVar[bool] = False
    details: tuple[Detail, ...] = ()
    tracks: ClassVar[tuple[Track, ...]] = ()
    conditions: ClassVar[tuple[Condition, ...]] = ()
    abilities: ClassVar[AbilityRules] = AbilityRules()

    @cached_property
    def sheets(self) -> "SheetRules":
        return SheetRules(self)

    @cached_property
    def effects(self) -> EffectRules:
        return EffectRules(self)

    @cached_property
    def printed(self) -> PrintedRules:
        return PrintedRules()

    @property
    def scales(self) -> Mapping[str, Scale]:
        return {}

    def points(self, sheet: Sheet) -> tuple[Points, ...]:
        return ()

    def derived(self, sheet: Sheet) -> Mapping[str, str]:
        """Figures worked out from the sheet, by their names."""
        return {}

    def track_levels(self, sheet: Sheet, track: Track) -> tuple[Level, ...]:
        return ()

    def skill_note(self, skill: Skill) -> str:
        """What this skill's Rank is called, where the rules have titles."""
        return ""

    def granted_abilities(self, sheet: Sheet) -> tuple[Ability, ...]:
        """The abilities that follow from the rest of his sheet, such as his dojo's."""
        return ()

    def ability_note(self, sheet: Sheet, ability: Ability) -> str:
        """What is amiss with one of his abilities, or why it does not work."""
        return ""

    def other_names(self, sheet: Sheet) -> Mapping[str, str]:
        """His other names, keyed by where each is used."""
        return {}


class SheetRules:
    """What a sheet is made of, and what its numbers mean."""

    # Whether its fights use the attacks that a stat block prints.
    npcs_have_attacks: ClassVar[bool] = False
    character_noun: ClassVar[str] = "character"
    rings_name: ClassVar[str] = "Rings"
    money_name: ClassVar[str] = "Koku"
    # Typed Ranks that belong to no Ring, such as Insight Rank.
    ranks: ClassVar[tuple[Trait, ...]] = ()
    skill_limit: ClassVar[int] = 10
    factions: ClassVar[tuple[str, ...]] = ()
    # By faction, for an NPC who is made up on the spot. Without any, his name is from nowhere.
    family_names: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    # The package whose `tables/templates.txt` has its ready NPCs, as stat blocks.
    templates_in: ClassVar[str] = ""
    # The names of the derived figures that tell how hard someone is to beat.
    telling_figures: ClassVar[tuple[str, ...]] = ()

    def __init__(self, rules: HasSheets) -> None:
        self.rules, self.house = rules, rules.house

    @cached_property
    def traits(self) -> Mapping[str, Trait]:
        in_rings = [trait for ring in self.rules.rings for trait in ring.traits]
        return {trait.key: trait for trait in (*in_rings, *self.ranks)}

    def new_sheet(self, name: str) -> Sheet:
        pips = {key: scale.start for key, scale in self.rules.scales.items()}
        return Sheet(
            name,
            traits={key: trait.start for key, trait in self.traits.items()},
            pips=pips,
            opening_pips=pips,
            tracks={track.key: 0 for track in self.rules.tracks},
        )

    def ratings(self, sheet: Sheet) -> Mapping[str, Rating]:
        paired = [t for ring in self.rules.rings if not ring.stands_alone for t in ring.traits]
        ratings = [
            *(Rating(t.key, t.name, sheet.traits[t.key], "Traits") for t in paired),
            *(Rating(r.key, r.name, sheet.ring(r), self.rings_name) for r in self.rules.rings),
            *(Rating(t.key, t.name, sheet.traits[t.key], "Ranks") for t in self.ranks),
            *(
                Rating(key, scale.name, max(scale.rank(sheet.pips[key]), 0), "Ranks")
                for key, scale in self.rules.scales.items()
            ),
        ]
        return {rating.key: rating for rating in ratings}

    def rounded(self, sheet: Sheet) -> Sheet:
        """A sheet that has the same rolls and figures, and that many like this one come down to."""
        return sheet

    def find_skill(self, name: str, sheet: Sheet | None = None) -> Skill | None:
        """The character's own skill of that name, or else the listed one at Rank 0."""
        if sheet and name in sheet.skills:
            return sheet.skills[name]
        key = folded(name)
        own = (
            skill for skill in (sheet.skills.values() if sheet else ()) if folded(skill.name) == key
        )
        return next(own, None) or self._skills_by_name.get(key)

    @cached_property
    def _skills_by_name(self) -> Mapping[str, Skill]:
        return {folded(skill.name): skill for skill in reversed(self.rules.skills)}

    def fighting_skill(self, weapon: str) -> str:
        """The skill that he fights with, holding that weapon or, for "", none."""
        return ""

    def most_emphases(self, rank: int) -> int | None:
        return None

    def taught_emphasis(self, sheet: Sheet, skill: str) -> str:
        """The emphasis that his school gives in this skill, which is never refused."""
        return ""

    def lasting_points(self, sheet: Sheet) -> tuple[str, ...]:
        """The keys of the points that a new game session does not refill for him."""
        return ()

    def barred_points(self, sheet: Sheet) -> tuple[str, ...]:
        """The keys of the points that not even a power gives back to him."""
        return ()

    def looks(self, sheet: Sheet) -> str:
        """How hurt the character seems to someone who cannot see his numbers."""
        return ""

    def is_past_death(self, sheet: Sheet) -> bool:
        """Whether his harm is more than he can live through, though nobody has marked him dead."""
        return False

    def track_note(self, sheet: Sheet, track: Track) -> str:
        """What this much harm means for the character, in a few words."""
        return ""

    def warnings(self, sheet: Sheet) -> tuple[str, ...]:
        """What the GM should notice about this character."""
        return ()

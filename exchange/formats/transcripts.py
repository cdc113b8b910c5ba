"""What the readers of other tools' files share in filling a Fourth Edition sheet."""

from decimal import Decimal
from typing import Any

from exchange.dossier import Dossier, Reading
from exchange.fitting import LONGEST_PROSE, MOST_ABILITIES, MOST_SKILLS, fit
from exchange.formats.loose import Loose
from exchange.parts import AbilityPart, SkillPart
from exchange.sheets import sheet_of
from exchange.skills import bare
from rules.catalogue.matching import Match
from rules.editions import arms
from rules.editions.character import ELEMENTS, rank_at
from rules.fourth.ruleset import Fourth
from rules.questions import Answer, Answers, Question
from rules.refusal import Refusal
from rules.ruleset import Ruleset
from rules.sheets.sheet import Sheet

TRAITS = tuple(trait.key for ring in ELEMENTS for trait in ring.traits)


class Transcript:
    def __init__(self, name: str, rules: Ruleset | None, answers: Answers) -> None:
        self.dossier = Dossier(name=name)
        self.rules = rules if isinstance(rules, Fourth) else Fourth()
        self.answers = answers
        # Under other rules, what is worked out from these would come to the wrong figures.
        self.is_at_home = rules is None or rules is self.rules
        self.dossier.catalogue = self.is_at_home
        # Whether the file began as an export from here.
        self.was_ours = False
        # Its abilities that came back whole, which the file's own figures already count.
        self.counted: list[AbilityPart] = []
        self.questions: list[Question] = []
        self._weapons = {bare(name): each for name, each in self.rules.sheets.weapons.items()}

    def reading(self, sort: str) -> Reading:
        if self.is_at_home:
            # A sheet that names no weapon would be given the usual one.
            self.dossier.details.setdefault("weapon", arms.BARE_HANDS)
        # Validated once more, as most fields were assigned one by one.
        fields = self.dossier.model_dump(exclude_unset=True)
        dossier = Dossier.model_validate(fields | self.dossier.model_dump(exclude_defaults=True))
        dossier.warnings = list(dict.fromkeys(self.dossier.warnings))
        return Reading(sort, [dossier], Fourth.id, questions=self.questions, is_own=self.was_ours)

    def ask(self, question: Question) -> Answer:
        self.questions.append(question)
        return self.answers.get(question.key, question.default)

    def set_aside(self, label: str, text: object, why: str = "has no place on the sheet") -> None:
        self.dossier.set_aside(label, text, why)
        self._check_length(self.dossier.notes)

    def carry(self, line: str) -> None:
        self.dossier.gear = f"{self.dossier.gear}\n{line}".strip()
        self._check_length(self.dossier.gear)

    def _check_length(self, text: str) -> None:
        if len(text) > LONGEST_PROSE:
            raise Refusal(f"The notes or the gear would pass {LONGEST_PROSE:,} characters.")

    def ability(self, name: str, kind: str, text: str = "", **effect: Any) -> None:
        if len(self.dossier.abilities) > MOST_ABILITIES:
            raise Refusal(f"The file has more than the {MOST_ABILITIES} abilities a sheet holds.")
        try:
            self.dossier.abilities.append(AbilityPart.named(name, kind, text=text, **effect))
        except ValueError:
            figures = ", ".join(f"{key} {value}" for key, value in effect.items() if value)
            self.set_aside(name, f"{text} ({figures})", "is beyond what an ability can do")

    def knows(self, called: str, kind: str) -> Match | None:
        return self.rules.catalogue.find(called, kind) if self.is_at_home else None

    def listed(self, called: str, name: str, kind: str, text: str = "", **taken: Any) -> None:
        """Adds the catalogue's entry that is so `called`, or else only the name."""
        found = self.knows(called, kind)
        self.ability(name, kind, text, **({"catalogue": found.entry.key} | taken if found else {}))

    def passives(self, name: str, text: str = "", kind: str = "Technique", **amounts: int) -> None:
        if given := {key: amount for key, amount in amounts.items() if amount}:
            self.ability(name, kind, text, passives=given)

    def spell(self, name: str, text: str, element: str = "", mastery: int = 0) -> None:
        if element not in (ring.key for ring in self.rules.rings):
            element = ""
        if not ((element and mastery) or self.knows(name, "Spell")):
            self.dossier.warn(f"Give the spell {name} its Element and Mastery Level to cast it")
        self.ability(name, "Spell", text, element=element, mastery=mastery)

    def lean(self, key: str, elements: list[str], source: str) -> None:
        """A sheet has room for one affinity and one deficiency, each of them a Ring."""
        names = {ring.key: ring.name for ring in self.rules.rings}
        for element in elements:
            name = names.get(element.lower())
            if not name or self.dossier.details.setdefault(key, name) != name:
                self.set_aside(f"The {key} of {source}", element)

    def skill(self, name: str) -> SkillPart:
        if len(self.dossier.skills) > MOST_SKILLS:
            raise Refusal(f"The file has more than the {MOST_SKILLS} skills a sheet holds.")
        return self.dossier.skills.setdefault(name, SkillPart(rank=0))

    def earned_rank(self) -> int:
        """The Rank that Insight gives so far."""
        return rank_at(self.rules.sheets.insight(self.sheet()))

    def sheet(self) -> Sheet:
        """The sheet that the file would make, from what has been read so far, in no condition."""
        return self._sheet_with(self.dossier.abilities, self.dossier.catalogue)

    def counted_sheet(self) -> Sheet:
        """The same, with only the abilities that the file's own figures already count."""
        return self._sheet_with(self.counted, self.was_ours and self.dossier.catalogue)

    def _sheet_with(self, abilities: list[AbilityPart], follows: bool) -> Sheet:
        parts: dict[str, Any] = {
            "abilities": abilities,
            "catalogue": follows,
            "conditions": {},
            "lasting": [],
            "attacks": [],
        }
        fitted = self.dossier.model_copy(update=parts).model_copy(deep=True)
        fit(fitted, self.rules)
        return sheet_of(fitted, self.rules)

    def scale(self, key: str, pips: int) -> None:
        self.dossier.scales[key] = f"{pips / 10:.1f}"

    def money(self, koku: int, bu: int, zeni: int) -> None:
        self.dossier.koku = Decimal(50 * koku + 10 * bu + zeni) / 50

    def xp_left(self, total: int, spent: int, in_file: int | None = None) -> None:
        self.dossier.xp = max(total - spent, 0)
        of = total if in_file in (None, total) else f"{in_file}, which is taken as {total}"
        self.dossier.note("Experience", f"{spent} XP spent of {of}")
        if spent > total:
            self.dossier.warn(f"{spent} XP are spent of {total}, so none is left")

    def weapon(self, name: str, figures: str, dice: str = "") -> None:
        """Adds a weapon to the gear. The first one that the rules list also goes in his hand."""
        self.carry(f"{name} ({figures})" if figures else name)
        listed = self._weapons.get(bare(name))
        if not listed:
            self.dossier.warn(f"{name} is not a listed weapon, so it is only in the gear")
            return
        self.dossier.details.setdefault("arrow" if listed.use == "arrow" else "weapon", listed.name)
        if dice and not listed.bow_strength and dice != listed.rating:
            self.dossier.warn(f"{name} is {dice} in the file. The sheet rolls {listed.rating}")

    def wear(self, name: str, tn: int, reduction: int, text: str = "") -> None:
        armors = self.rules.sheets.armors.items()
        listed = [key for key, figures in armors if figures == (tn, reduction)]
        listed.sort(key=lambda key: bare(key) != bare(name))
        if listed and tn:
            self.dossier.details["armor"] = listed[0]
        if not (listed and tn) or bare(name) != bare(listed[0]) or text:
            self.carry(joined(name, f"Armor TN {tn:+}", f"Reduction {reduction}", text))
        if not listed:
            self.passives(name or "Armor", kind="Item", armor_tn=tn, reduction=reduction)

    def wound_sizes(self, healthy: int, others: int) -> None:
        if (healthy, others) != self.rules.sheets.wound_levels[:2]:
            sizes = f"Healthy holds Earth × {healthy}, and the others Earth × {others}"
            self.set_aside("The size of wound levels", sizes, "is the campaign's to set")


def joined(*parts: str) -> str:
    """A part that ends a sentence needs no semicolon after it."""
    return "; ".join(filter(None, parts)).replace(".; ", ". ")


def labelled(source: Loose, **labels: str) -> str:
    """The fields that say something, each after its label."""
    said = ((label, ", ".join(source[key].lines())) for key, label in labels.items())
    return joined(*(f"{label} {text}" for label, text in said if text not in ("", "0", "N/A")))

"""The part of a ruleset that the GM awards from: its deeds, as her table has edited them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import cast

from rules.consequences import Consequence
from rules.deed_edits import DeedEdit, edits_in
from rules.deeds import Case, Deed, Price, at_rank, row_in_words
from rules.pips import Scale
from rules.sheets.additions import Additions
from rules.sheets.part import HasSheets
from rules.tables import Table
from rules.words import lowered

# The keys of the deeds that a duel and a fight propose, in a ruleset that has them.
DUEL_WON, DEFEAT, FIGHT_WON = "glory-duels", "glory-defeat", "glory-skirmishes"
# That of the deed that a petition proposes. No rulebook gives it.
PETITION_WON = "glory-petition"


class AwardRules:
    def __init__(self, rules: "HasAwards") -> None:
        self.printed = rules.deeds
        self.scales = cast(HasSheets, rules).scales
        self.edits = edits_in(rules.additions)
        # The keys of the deeds that every debrief starts with.
        self.closing = rules.closing_deeds()

    @cached_property
    def deeds(self) -> Mapping[str, Deed]:
        """Every deed that can be priced, the hidden and the removed too."""
        return {**self.printed, **{key: self.edited(each) for key, each in self.edits.items()}}

    @property
    def offered(self) -> list[Deed]:
        """Each of the table's own deeds comes after the printed ones of its group."""
        groups = list(dict.fromkeys(deed.group for deed in self.deeds.values()))
        shown = (deed for deed in self.deeds.values() if not deed.is_hidden)
        return sorted(shown, key=lambda deed: groups.index(deed.group))

    @property
    def jottable(self) -> list[Deed]:
        """A closing deed is on every debrief already, so it is never jotted down for one."""
        return [deed for deed in self.offered if deed.key not in self.closing]

    def is_offered(self, key: str) -> bool:
        return key in self.deeds and not self.deeds[key].is_hidden

    def is_changed(self, key: str) -> bool:
        """Whether the GM has renamed or priced this printed deed."""
        edit = self.edits.get(key)
        return bool(edit and (edit.pips or edit.name != self.printed[key].name))

    def priced(self, key: str, case: Case) -> list[Consequence]:
        """For a deed that a rule brings about by itself. One that is hidden brings nothing."""
        return list(self.deeds[key].price(case)) if self.is_offered(key) else []

    def on_scale(self, scale: str) -> list[Deed]:
        return [deed for deed in self.offered if deed.scale == scale]

    def ranks(self, scale: str) -> range:
        """The columns of that scale's table."""
        return range(self.scales[scale].rank(self.scales[scale].highest) + 1)

    def tables(self, *besides: str) -> Iterator[Table]:
        """For the reference: each scale's deeds, `besides` those that the ruleset sets out."""
        for key, scale in self.scales.items():
            if key not in besides and (deeds := self.on_scale(key)):
                rows = [(deed.name, how_marked(deed)) for deed in deeds]
                yield Table(f"{scale.name} deeds", ("Deed", "Pips"), rows)

    def edited(self, edit: DeedEdit) -> Deed:
        scale, printed = self.scales[edit.scale], self.printed.get(edit.key)
        deed = printed or Deed(
            edit.key,
            edit.name,
            scale.name,
            partial(self.price_own, edit),
            can_be_held=scale.needs_witness,
            scale=scale.key,
        )
        if edit.name != deed.name:
            price = partial(_for_another_reason, deed.price, as_a_reason(edit.name))
            found_by = f"{deed.name} {deed.also_found_by}"
            deed = replace(deed, name=edit.name, price=price, also_found_by=found_by)
        if edit.pips:
            how = scale.show(edit.pips[0]) if deed.is_a_place else row_in_words(edit.pips)
            price = partial(_as_listed, deed.price, scale, edit.pips)
            deed = replace(deed, pips=edit.pips, price=price, how=how, is_default=False)
            deed = self.asking_what_it_needs(deed)
        return replace(deed, is_hidden=edit.is_hidden or edit.is_removed)

    def price_own(self, edit: DeedEdit, case: Case) -> Iterator[Consequence]:
        """A ruleset overrides this where a change of a scale has rules of its own."""
        yield Consequence("pips", edit.scale, case.unless_overruled(0), as_a_reason(edit.name))

    def asking_what_it_needs(self, deed: Deed) -> Deed:
        """A ruleset overrides this where a deed's questions depend on the pips that a GM lists."""
        return deed


class HasAwards:
    """What a ruleset declares about its awards."""

    additions: Additions
    deeds: Mapping[str, Deed] = {}

    def closing_deeds(self) -> tuple[str, ...]:
        """The keys of the deeds that every debrief starts with, such as healing."""
        return ()

    @cached_property
    def awards(self) -> AwardRules:
        return AwardRules(self)


def awards_of(rules: HasSheets) -> AwardRules:
    """For code that is handed only a base of the ruleset, as a scene is."""
    return cast(HasAwards, rules).awards


def how_marked(deed: Deed) -> str:
    return f"{deed.how} (default)" if deed.is_default else deed.how


def as_a_reason(name: str) -> str:
    """ "Saving a child" reads on after "for". Any other name may begin with a proper noun."""
    return lowered(name) if name.partition(" ")[0].endswith("ing") else name


def _as_listed(
    price: Price, scale: Scale, pips: tuple[int, ...], case: Case
) -> Iterator[Consequence]:
    yield from price(replace(case, listed=at_rank(pips, scale.rank(case.sheet.pips[scale.key]))))


def _for_another_reason(price: Price, reason: str, case: Case) -> Iterator[Consequence]:
    return (replace(each, reason=reason) if each.reason else each for each in price(case))

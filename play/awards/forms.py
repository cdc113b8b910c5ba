"""The award page's forms. Each line of the page is a small form that cleans to an `Award`."""

import re
from collections.abc import Collection
from decimal import Decimal
from typing import Any

from django import forms
from django.forms.boundfield import BoundField
from django.http import QueryDict

from campaigns.audiences import secrecy
from characters.favors.models import Obligation
from characters.form_fields import MoneyField, PickParty
from characters.models import Character
from pages.forms import LONGEST_REASON, Form, LineField, PickMany, PickOne, WholeNumber
from pages.questions import field_for
from play.awards import awards
from play.awards.awards import Award
from play.awards.developments_form import DevelopmentsForm
from play.awards.merging import LINES
from play.awards.slate import Slate
from rules.awards import how_marked
from rules.dice.pools import LARGEST_NUMBER
from rules.refusal import Refusal
from rules.words import listed, quoted, raised

MOST_LINES = 100
GIVEN = "given"
SEEN_BY = [("", "Everyone"), ("private", "That player and the GM"), ("gm", "The GM only")]


def _reason(label: str = "For", **kwargs: Any) -> LineField:
    return LineField(label=label, max_length=LONGEST_REASON, **kwargs)


def _amount(label: str, required: bool = False) -> WholeNumber:
    return WholeNumber(label, -LARGEST_NUMBER, LARGEST_NUMBER, required=required)


def _row_id(required: bool) -> forms.IntegerField:
    return forms.IntegerField(widget=forms.HiddenInput, required=required, min_value=0)


def _held() -> forms.BooleanField:
    return forms.BooleanField(label="Nobody knows yet: hold the fame", required=False)


def _named(character: Character) -> str:
    return str(character) if character.is_active else f"{character} ({character.state})"


class AwardForm(Form):
    use_required_attribute = False
    title = group = how = told = ""
    folded: tuple[str, ...] = ("seen_by",)
    # What it still lacks, said quietly until the GM tries to apply it.
    lacks = ""

    what = forms.CharField(widget=forms.HiddenInput)
    jot = _row_id(required=False)
    everyone = forms.BooleanField(required=False)
    memo = forms.CharField(widget=forms.HiddenInput, required=False)
    seen_by = forms.ChoiceField(label="Who sees it", required=False, choices=SEEN_BY)

    def __init__(
        self, data: QueryDict, prefix: str, what: str, slate: Slate, present: list[Character]
    ) -> None:
        """A field that the page did not have yet is given its default in `data`."""
        super().__init__(data, prefix=prefix)
        self.typed, self.slate, self.present = data, slate, present
        self.rules = slate.gm.campaign.rules
        self.for_the_absent_too = what in self.rules.awards.closing
        party = {str(each.pk) for each in slate.party}
        offered = party.union(data.getlist(f"{prefix}-characters"))
        among = slate.party if offered == party else slate.cast
        choices = [each for each in among if str(each.pk) in offered]
        if self.for_the_absent_too:
            choices = list(dict.fromkeys([*choices, *slate.harmed_npcs]))
        self.offer(choices)
        self.prepare(what)

    def offer(self, choices: list[Character]) -> None:
        self.fields["characters"] = PickMany(choices, name_of=_named, label="Who", required=False)

    def default(self, name: str, value: object) -> None:
        # A tick that is off is not sent, so its absence cannot mean its default.
        if not isinstance(value, bool):
            self.typed.setdefault(self.add_prefix(name), str(value))

    @property
    def name(self) -> str:
        """Its title and whom it is for, since many lines share a title."""
        who = self.fields.get("characters")
        rows = who.rows if isinstance(who, PickMany) else {}
        ticked = [str(row) for pk, row in rows.items() if pk in self["characters"].data]
        return f"{self.title} for {listed(ticked)}" if ticked else self.title

    def prepare(self, what: str) -> None:
        """Add the fields that depend on the campaign."""

    def offer_ticks(self, scale: str = "") -> None:
        asked = (words for key, words in self.slate.ticks if scale in ("", key))
        if choices := [(words, raised(words)) for words in dict.fromkeys(asked)]:
            self.fields["ticked"] = forms.MultipleChoiceField(
                label="For an ability that asks",
                required=False,
                choices=choices,
                error_messages={"invalid_choice": "No ability asks that any longer."},
                widget=forms.CheckboxSelectMultiple,
            )

    def as_award(self) -> Award | None:
        """None while the form has errors."""
        if not self.is_valid():
            return None
        typed, everyone = self.cleaned_data, self.present
        if self.for_the_absent_too:
            everyone = [e for e in (*self.slate.party, *self.slate.harmed_npcs) if e.is_active]
        to = [*(everyone if typed.get("everyone") else ()), *typed.get("characters", ())]
        return self.build(
            typed,
            to=to,
            seen_by=typed.get("seen_by") or "everyone",
            jot=typed["jot"],
            ticked=frozenset(typed.get("ticked", ())),
        )

    def build(self, typed: dict[str, Any], **common: Any) -> Award:
        raise NotImplementedError

    def terms(self) -> list[BoundField]:
        aside = ("everyone", "characters", *self.folded)
        return [field for field in self.visible_fields() if field.name not in aside]

    def clean(self) -> None:
        typed = self.cleaned_data
        needs_someone = "everyone" in self.fields and "characters" not in self.errors
        if needs_someone and not (typed.get("everyone") or typed.get("characters")):
            self.add_error("characters", "Choose who it is for.")


class DeedForm(AwardForm):
    folded: tuple[str, ...] = ("detail", "seen_by")

    def prepare(self, what: str) -> None:
        self.deed = deed = self.rules.awards.deeds[what]
        self.title, self.group, self.how = deed.name, deed.group, how_marked(deed)
        if self.for_the_absent_too:
            self.folded = ("amount", *self.folded)
            self.told, self.how = deed.how, ""
        has_other = bool(self.typed.get(self.add_prefix("other")))
        if deed.about_other:
            blank = "Someone with no sheet"
            self.fields["other"] = PickOne(
                self.slate.cast, label="The other party", blank=blank, required=False
            )
        for question in deed.questions:
            if not (has_other and question.key in deed.about_other):
                self.fields[question.key] = field_for(question, self.rules.scales)
                self.default(question.key, question.default)
        self.fields["amount"] = _amount("Your own amount")
        if deed.can_be_held:
            self.fields["held"] = _held()
        if not self.for_the_absent_too:
            self.offer_ticks(deed.scale)
        self.fields["detail"] = _reason("What happened", required=False)

    def build(self, typed: dict[str, Any], **common: Any) -> Award:
        answers = {each.key: typed[each.key] for each in self.deed.questions if each.key in typed}
        terms = {key: typed[key] for key in ("other", "amount", "detail", "held") if key in typed}
        return awards.GiveForDeed(deed=self.deed.key, answers=answers, **terms, **common)


class PipsForm(AwardForm):
    title = "Pips"

    def prepare(self, what: str) -> None:
        scales = self.rules.scales
        self.fields["scale"] = forms.ChoiceField(choices=[(k, s.name) for k, s in scales.items()])
        self.default("scale", next(iter(scales)))
        self.fields["amount"] = _amount("Pips, + or -", required=True)
        whole = "Pips are whole numbers, ten to a Rank: for 0.3, type 3."
        self.fields["amount"].error_messages["invalid"] = whole
        self.fields["reason"] = _reason()
        self.fields["held"] = _held()
        self.offer_ticks()

    def build(self, typed: dict[str, Any], **common: Any) -> Award:
        terms = {key: typed[key] for key in ("scale", "reason", "held")}
        return awards.GivePips(pips=typed["amount"], **terms, **common)


class XpForm(AwardForm):
    title = "XP"
    amount = _amount("XP")
    reason = _reason(required=False)

    def as_award(self) -> Award | None:
        """Every debrief opens with this line, which gives nothing if it is left blank."""
        if str(self["amount"].data or "").strip() not in ("", "0"):
            return super().as_award()
        self.errors.clear()
        return awards.GiveXp((), 0, jot=self.cleaned_data.get("jot"))

    def build(self, typed: dict[str, Any], **common: Any) -> Award:
        return awards.GiveXp(amount=typed["amount"], reason=typed["reason"], **common)


class MoneyForm(AwardForm):
    amount = MoneyField(label="Gained, or - lost")
    reason = _reason(required=False)

    def prepare(self, what: str) -> None:
        self.title = self.rules.sheets.money_name

    def build(self, typed: dict[str, Any], **common: Any) -> Award:
        return awards.GiveMoney(amount=typed["amount"], reason=typed["reason"], **common)


class ObligationForm(AwardForm):
    def prepare(self, what: str) -> None:
        self.title = Obligation.Kind(what).label
        label = {"favor": "Owed by", "blackmail": "Over", "debt": "Owed to"}[what]
        self.fields["faction"] = PickParty(self.slate.factions, self.slate.cast, label=label)
        is_secret = what == Obligation.Kind.BLACKMAIL
        self.fields["reason"] = _reason(
            "The secret, known to its holder and you" if is_secret else "For"
        )

    def build(self, typed: dict[str, Any], **common: Any) -> Award:
        return awards.GiveObligation(
            kind=typed["what"], other=typed["faction"], reason=typed["reason"], **common
        )


class ReleaseForm(AwardForm):
    title = "Word gets out"
    award = _row_id(required=True)

    def prepare(self, what: str) -> None:
        for name in ("everyone", "characters", "seen_by"):
            del self.fields[name]
        held = (each for pk, each in self.slate.held.items() if str(pk) == self["award"].data)
        self.told = next((each.held_in.text for each in held), "")

    def build(self, typed: dict[str, Any], **common: Any) -> Award:
        return awards.ReleaseFame(held_id=typed["award"])


class GivenForm(AwardForm):
    """What a debrief had given before it was undone."""

    title = "As before"
    entries = forms.CharField(widget=forms.HiddenInput)

    def prepare(self, what: str) -> None:
        numbers = str(self["entries"].data or "").split()
        self.gifts = [each for number, each in self.slate.gifts.items() if str(number) in numbers]
        del self.fields["everyone"]
        first = self.gifts[0] if len({each.terms for each in self.gifts}) == 1 else None
        # The gift whose terms the line shows, if they are alike and can be corrected.
        self.model = first if first and first.correct else None
        if first:
            self.title, self.group = first.title, secrecy(first.audience) or first.entry.secrecy
        elif self.gifts:
            self.told = " ".join(each.entry.text for each in self.gifts)
        if not self.model:
            del self.fields["seen_by"]
            self.offer(list(dict.fromkeys(each.character for each in self.gifts)))
            return
        self.offer(list(dict.fromkeys([*self.slate.party, *(g.character for g in self.gifts)])))
        if isinstance(self.model.amount, Decimal):
            self.fields["amount"] = MoneyField(label="Gained, or - lost")
        elif self.model.amount is not None:
            label = "Pips, + or -" if self.model.key.startswith("pips") else "Change"
            self.fields["amount"] = _amount(label, required=True)
        # The rules may have added to a reason that was typed at its longest.
        longest = max(LONGEST_REASON, len(self.model.reason))
        self.fields["reason"] = LineField(label="For", max_length=longest, required=False)
        self.fields["seen_by"] = forms.ChoiceField(
            label="Who sees it",
            required=False,
            choices=[("", "As before"), ("everyone", "Everyone"), *SEEN_BY[1:]],
        )

    def build(self, typed: dict[str, Any], **common: Any) -> Award:
        to, numbers = common["to"], [each.entry.number for each in self.gifts]
        if not self.model:
            return awards.GiveAgain(to, numbers)
        amount, reason, seen_by = typed.get("amount"), typed["reason"], typed["seen_by"]
        as_before = self.model.amount, " ".join(self.model.reason.split()), ""
        is_corrected = (amount, reason, seen_by) != as_before
        return awards.GiveAgain(to, numbers, is_corrected, amount, reason, seen_by=seen_by)


_FORMS: dict[str, type[AwardForm]] = {
    "pips": PipsForm,
    "release": ReleaseForm,
    "xp": XpForm,
    "koku": MoneyForm,
    GIVEN: GivenForm,
    **dict.fromkeys(Obligation.Kind.values, ObligationForm),
}


class SlateForm:
    """A page's lines. The sound ones are entered on the slate, whose books are the preview."""

    def __init__(
        self,
        data: QueryDict,
        slate: Slate,
        absent: Collection[int] = (),
        developments: DevelopmentsForm | None = None,
    ) -> None:
        """`absent` are the ids of the members who missed the game session."""
        self.data, self.slate, self.developments = data.copy(), slate, developments
        came = [each for each in slate.party if each.owner_id not in absent]
        present = [each for each in came if slate.closes or each.is_active]
        rules, self.lines = slate.gm.campaign.rules, list[AwardForm]()
        prefixes = [p for p in dict.fromkeys(data.getlist(LINES)) if re.fullmatch(r"l\w{8}", p)]
        for prefix in prefixes[:MOST_LINES]:
            what = data.get(f"{prefix}-what", "")
            kind = DeedForm if what in rules.awards.deeds else _FORMS.get(what)
            if kind and (rules.scales or kind is not PipsForm):
                self.lines.append(kind(self.data, prefix, what, slate, present))
        sound = [(line, award) for line in self.lines if (award := line.as_award())]
        self._awards = [award for _, award in sound]
        for at, refusal in slate.enter(self._awards).items():
            sound[at][0].refuse(refusal)

    def awards(self) -> list[Award]:
        if faulty := [quoted(line.name) for line in self.lines if line.errors]:
            lines = "lines" if len(faulty) > 1 else "line"
            raise Refusal(f"Nothing was applied. Finish or remove the {lines} {listed(faulty)}.")
        return self._awards

    def hush(self) -> None:
        """Show what unfinished lines lack as a hint, not as errors."""
        for line in self.lines:
            if line.errors and all(n in line.fields and not line[n].data for n in line.errors):
                labels = [str(line[name].label) for name in line.errors]
                line.lacks = listed(
                    "a character" if each == "Who" else f"“{each}”" for each in labels
                )
                line.errors.clear()

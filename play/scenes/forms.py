from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.models import Member
from characters.models import Character
from characters.npcs.copying import MOST_COPIES
from pages.alphabet import Alphabetical
from pages.editing import EditingForm
from pages.forms import Form, LineField, PickMany, PickOne, WholeNumber
from pages.questions import field_for
from play.rolling.dice_forms import BoostedForm
from play.rolling.models import Roll
from play.scenes.library import LibraryConditions
from rules.dice.pools import LARGEST_NUMBER
from rules.questions import Question
from rules.refusal import Refusal
from rules.scenes.kinds import SceneKind
from rules.scenes.moves import TARGET, Choice, Move
from world.places.forms import place_picker
from world.places.reading import Atlas, where_the_party_is

ASKED = "q-"
MOST_TARGETS_IN_SIGHT = 9


def _ask(form: Form, questions: Sequence[Question], member: Member) -> None:
    for question in questions:
        # A target is changed more often than any other answer, and a list takes two taps.
        radios = question.key == TARGET and len(question.choices) <= MOST_TARGETS_IN_SIGHT
        field = field_for(question, member.campaign.rules.scales, radios=radios)
        form.fields[ASKED + question.key] = field
    form.folded = [ASKED + question.key for question in questions if question.rare]


def as_sent(questions: Sequence[Question]) -> dict[str, str]:
    """What a browser sends when every answer is left at its default."""
    return {ASKED + q.key: str(q.default) for q in questions if q.default is not False}


def _answers(form: Form) -> dict[str, Any]:
    return {
        name.removeprefix(ASKED): value
        for name, value in form.cleaned_data.items()
        if name.startswith(ASKED)
    }


def _candidates(gm: Member) -> list[Character]:
    return list(Character.objects.visible_to(gm).active().order_by("is_npc", Alphabetical("name")))


def _marked(character: Character) -> str:
    return f"{character} (secret)" if character.secrecy else character.name


def _times(initial: int) -> WholeNumber:
    why = "Copies make up the number, and each takes their own Wounds."
    return WholeNumber("How many", 1, MOST_COPIES, initial=initial, help_text=why)


class AskingForm(Form):
    def refuse(self, refusal: Refusal) -> None:
        if ASKED + str(refusal.field) in self.fields:
            refusal.field = f"{ASKED}{refusal.field}"
        super().refuse(refusal)


class SetupForm(AskingForm):
    def __init__(self, data: Any, gm: Member, kind: SceneKind[Any]) -> None:
        super().__init__(data)
        self.kind, everyone = kind, _candidates(gm)
        party = [each for each in everyone if not each.is_npc]
        if kind.is_set_piece:
            self.fields["title"] = LineField(required=False)
            if (atlas := Atlas(gm)).places:
                self.fields["place"] = place_picker(
                    atlas,
                    label="Where",
                    blank="Nowhere in particular",
                    required=False,
                    initial=where_the_party_is(gm),
                )
        for role in kind.roles:
            self.fields[role.key] = (
                PickMany(
                    everyone,
                    name_of=_marked,
                    label=role.label,
                    required=role.required,
                    initial=party if role.starts_with_party else [],
                )
                if role.many
                else PickOne(
                    everyone,
                    name_of=_marked,
                    label=role.label,
                    required=role.required,
                    blank="Choose…" if role.required else "Nobody",
                )
            )
        npcs = [each for each in everyone if each.is_npc]
        self.crowds = [role.key for role in kind.roles if role.takes_copies and npcs]
        for key in self.crowds:
            self.fields[f"{key}-several"] = PickOne(
                npcs, name_of=_marked, label="Several of one NPC", required=False, blank="Nobody"
            )
            self.fields[f"{key}-times"] = _times(initial=2)
        _ask(self, kind.questions([each.sheet for each in party]), gm)

    def clean(self) -> dict[str, Any] | None:
        if self.errors:
            return None
        typed = self.cleaned_data
        roles = {
            r.key: typed[r.key] if r.many else list(filter(None, [typed[r.key]]))
            for r in self.kind.roles
        }
        several = [
            (key, npc, typed[f"{key}-times"] or 1)
            for key in self.crowds
            if (npc := typed[f"{key}-several"])
        ]
        setting = {"title": typed.get("title", ""), "place": typed.get("place")}
        return {"roles": roles, "several": several, "answers": _answers(self), **setting}


class MoveForm(AskingForm, BoostedForm):
    def __init__(self, data: QueryDict, member: Member, move: Move) -> None:
        if "filled" not in data:
            data = data.copy()
            for name, value in as_sent(move.questions).items():
                data.setdefault(name, value)
            data.setdefault("raises", "0")
            data.setdefault("times", "1")
        super().__init__(data, member)
        self.move = move
        self.library = LibraryConditions(member) if move.takes_condition else None
        _ask(
            self,
            self.library.offered_in(move.questions) if self.library else move.questions,
            member,
        )
        if move.brings_someone:
            is_sent = "filled" in data
            self.fields["who"] = PickOne(
                _candidates(member),
                name_of=_marked,
                blank="Choose…",
                required=is_sent,
                help_text="A secret NPC stays secret until you reveal who it is.",
            )
        if move.brings_several:
            self.fields["times"] = _times(initial=1)

    def questions(self) -> list[forms.BoundField]:
        who = [self[name] for name in ("who", "times") if name in self.fields]
        asked = (field for field in self if field.name.startswith(ASKED))
        return [*who, *(field for field in asked if field.name not in self.folded)]

    def choice(self) -> Choice:
        """Fields that are at fault count as their defaults."""
        return Choice(
            self.move.key,
            _answers(self),
            frozenset(self["boosts"].data),
            frozenset(self["circumstances"].data),
            self.cleaned_data.get("raises") or 0,
            self.modifiers(),
            condition=self.library.picked(_answers(self)) if self.library else None,
        )


class ToolForm(MoveForm, EditingForm):
    """A GM's tool, which starts from how things stand, and they may change while it is open."""


class TotalsForm(Form):
    def __init__(self, data: Any, rolls: Sequence[Roll]) -> None:
        super().__init__(data)
        for place, roll in enumerate(rolls):
            if roll.result.dice:
                self.fields[f"total{place}"] = WholeNumber(
                    f"{roll.who}'s total for {roll.result.plan.label}",
                    -LARGEST_NUMBER,
                    LARGEST_NUMBER,
                    initial=roll.result.total,
                    required=True,
                )

    def clean(self) -> dict[str, Any]:
        return {
            "totals": {int(name.removeprefix("total")): n for name, n in self.cleaned_data.items()}
        }

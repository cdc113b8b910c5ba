"""The editor's page. Every button but the one that saves sends it back, redrawn."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from campaigns.models import Member
from characters.abilities.editor.draft import Draft
from characters.abilities.editor.part import Setting
from characters.abilities.forms import AbilityForm
from characters.abilities.merging import Stored, merged
from characters.models import Character
from characters.sheet.shown import Described, described
from pages.editing import BEGAN
from pages.forms import posted
from pages.responses import preview
from rules.effects.lexicon import SKILL
from rules.effects.stored import effects_as_data, effects_from, readable_effects
from rules.effects.vocabulary import Effect, Power
from rules.refusal import Refusal
from rules.rolling.trying import Trial, try_on
from rules.sheets.sheet import Ability, Sheet
from rules.words import alphabetical

_REDRAWING = {"add", "drop", "up", "show"}
_TRIED = ("kind", "terms", "element", "mastery")


def has_unusable_powers(ability: Ability) -> bool:
    """A limited ability works only once it is chosen on a roll or switched on."""
    has_powers = any(isinstance(each, Power) for each in ability.effects)
    return ability.when == "limited" and has_powers and not ability.can_be_switched


@dataclass
class Editor:
    request: HttpRequest
    member: Member
    # The ability as it is stored now, which is empty for a new one.
    stored: Stored
    kinds: Sequence[str]
    readers: Sequence[tuple[str, str]]
    # The character whose sheet it is for. One in the library has none.
    character: Character | None = None
    # Whether all but its effects stay as they are stored.
    is_of_effects_alone: bool = False
    # What was saved in place of its effects while this page was open, in words.
    saved_elsewhere: str = ""

    def __post_init__(self) -> None:
        self.rules, self.sent = self.member.campaign.rules, posted(self.request)
        self.now = readable_effects(self.stored.get("effects"))
        self.first = self._first_effects()
        self.is_saving = self.sent is not None and _REDRAWING.isdisjoint(self.sent)
        self.own_sheet = self.character.sheet_known_to(self.member) if self.character else None
        own_skills = alphabetical(self.own_sheet.skills) if self.own_sheet else []
        self.setting = Setting(
            self.rules.effects.lexicon, own_skills, self.rules.effects.has_powers
        )
        self.form, self.draft = self._form(), self._draft()

    def page(
        self,
        write: Callable[..., Any],
        *,
        back: str,
        then: Callable[[Any], str] | None = None,
        template: str,
        **context: Any,
    ) -> HttpResponse:
        """`write` is given the ability's fields, as `save_ability` takes them."""
        flaws = partial(self.rules.effects.flaws, sheet=self.own_sheet)
        self.draft.check(flaws, is_final=self.is_saving, excused=self._as_first_stored)
        if self.is_saving and (effects := self._effects_to_save()) is not None:
            if self.stored and self.form.is_valid() and self._is_unchanged(effects):
                return redirect(back)
            written = self.form.submit(partial(write, effects=effects_as_data(effects)))
            if self.form.is_valid():
                return redirect(then(written) if then else back)
        context |= {"editor": self, "form": self.form, "back": back}
        response = render(self.request, template, {"intro": ""} | context)
        return response if self.is_saving else preview(response)

    @property
    def began(self) -> str:
        """The effects that the page began from, which it sends back with its own."""
        return json.dumps(effects_as_data(self.first))

    @cached_property
    def ability(self) -> Ability:
        """As it stands on the page, whether or not it could be saved."""
        typed = self.form.cleaned_data if self.form.is_bound else self.stored
        told = {"kind": self.kinds[0]} | {name: typed[name] for name in _TRIED if typed.get(name)}
        key, name = self.stored.get("key", "tried"), typed.get("name") or "It"
        return Ability(key, name, effects=self.draft.effects, **told)

    @cached_property
    def shown(self) -> Described:
        return described(self.rules, self.ability)

    @property
    def names(self) -> list[str]:
        """What a formula can name, besides skills."""
        lexicon = self.setting.lexicon
        return alphabetical(set(lexicon.names.values()) - set(lexicon.facts[SKILL].values))

    @cached_property
    def candidates(self) -> list[Character]:
        """Those on whom it can be tried."""
        if self.character:
            return [self.character]
        everyone = Character.objects.visible_to(self.member).played_by(self.member).active()
        return sorted(everyone.exclude(depth=Character.Depth.FACE), key=lambda each: each.is_npc)

    @cached_property
    def tried_on(self) -> Character | None:
        chosen = self.sent.get("tried_on") if self.sent else None
        return self.character or next((c for c in self.candidates if str(c.pk) == chosen), None)

    def trial(self) -> Trial | None:
        if not self.tried_on:
            return None
        sheet: Sheet = self.own_sheet or self.tried_on.sheet_known_to(self.member)
        key = self.ability.key
        others = tuple(each for each in sheet.abilities if each.library != key)
        return try_on(self.rules, replace(sheet, abilities=others), self.ability)

    def _form(self) -> AbilityForm:
        make = partial(
            AbilityForm,
            rules=self.rules,
            stored=self.stored,
            kinds=self.kinds,
            readers=self.readers,
            is_fixed=self.is_of_effects_alone,
        )
        if self.sent is None or self.is_saving:
            return make(self.sent)
        # Nothing is merged with what is stored, or called a fault, until it is saved.
        typed: QueryDict = self.sent.copy()
        typed.pop(BEGAN, None)
        form = make(typed)
        form.first_began = self.sent.get(BEGAN, "")
        form.errors.clear()
        return form

    def _draft(self) -> Draft:
        if self.sent is None:
            return Draft.of(self.now, self.setting)
        draft = Draft(self.sent, self.setting)
        if "add" in self.sent:
            listing, _, offer = str(self.sent["add"]).partition(" ")
            return draft.adding(listing, offer)
        if "drop" in self.sent:
            return draft.without(str(self.sent["drop"]))
        return draft.moving_up(str(self.sent["up"])) if "up" in self.sent else draft

    def _first_effects(self) -> tuple[Effect, ...]:
        try:
            return effects_from(json.loads(self.request.POST["effects_began"]))
        except (KeyError, ValueError, RecursionError):
            return self.now

    @cached_property
    def _as_first_stored(self) -> dict[Effect, Effect]:
        """Each stored effect that the page began from, by what its untouched fields give."""
        stored = [each for each in self.first if each in self.now]
        return dict(zip(Draft.of(stored, self.setting).effects, stored, strict=False))

    def _effects_to_save(self) -> tuple[Effect, ...] | None:
        """This page's changes, made to what is stored now. None if they cannot be saved."""
        self._check_its_powers_can_be_used()
        if self.draft.is_faulty:
            self.form.add_error(None, "Nothing is saved yet. Mend what is marked below.")
            return None
        wanted = tuple(self._as_first_stored.get(each, each) for each in self.draft.effects)
        if self.first == self.now:
            return wanted
        first, mine, theirs = (
            {"name": "", "effects": effects_as_data(each)}
            for each in (self.first, wanted, self.now)
        )
        try:
            return effects_from(merged(first, mine, theirs)["effects"])
        except Refusal:
            self.form.add_error(None, "Nothing is saved yet. Also changed elsewhere: its effects.")
            self.saved_elsewhere = self.rules.effects.describer.line(self.now) or "(no effects)"
            self.first = self.now
            return None

    def _check_its_powers_can_be_used(self) -> None:
        if not self.form.is_valid() or self.form.cleaned_data["when"] != "limited":
            return
        if has_unusable_powers(replace(self.ability, when="limited")):
            why = "Something done counts its own uses. Choose Always here, and give it a limit"
            self.form.add_error("when", f"{why} under its More options.")

    def _is_unchanged(self, effects: tuple[Effect, ...]) -> bool:
        return effects == self.now and not self.form.has_changed()

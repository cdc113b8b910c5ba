"""A new character: typed in whole, or step by step where the ruleset has a guide."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.html import format_html
from django.utils.http import urlencode

from campaigns.access import for_players
from campaigns.models import Member
from characters.beginning import begin_character, begin_guided
from characters.form_fields import owner_field
from characters.forms import NewCharacterForm
from characters.models import Character
from characters.views.twins import MADE, made_so_far, minding_a_twin
from pages.forms import Form, LineField, posted
from pages.questions import field_for
from pages.responses import form_page
from rules.questions import Answer, Question, picked
from rules.sheets.origins import GuideStep

# A longer list than this is a drop-down.
MOST_CHIPS = 40
# Before a key in the address: the answer that Back returns to.
EARLIER = "was-"


class PicksField(forms.MultipleChoiceField):
    """A long list of tick boxes, folded under the names of those that are ticked."""

    def __init__(self, question: Question) -> None:
        super().__init__(
            label=question.label,
            help_text=question.help,
            required=False,
            initial=picked(question.default),
            choices=[(key, _chip(label)) for key, label in question.choices],
            widget=forms.CheckboxSelectMultiple({"class": "stacked"}),
            error_messages={"invalid_choice": "That is no longer one of the choices."},
        )
        self.template_name = "characters/making/picks.html"
        self.names = {key: label.partition(": ")[0] for key, label in question.choices}

    def clean(self, value: Any) -> str:
        return ",".join(super().clean(value))


class StepForm(Form):
    def __init__(
        self, data: QueryDict | None, step: GuideStep, member: Member, **kwargs: Any
    ) -> None:
        super().__init__(data, **kwargs)
        self.step = step
        if step.is_last:
            self.fields["name"] = LineField()
        if step.is_last and member.is_gm:
            self.fields["owner"] = owner_field(member)
        for question in step.questions:
            if question.most_picks:
                self.fields[question.key] = PicksField(question)
                continue
            # One that starts on a blank is a drop-down too, since a blank makes a poor chip.
            chips = len(question.choices) <= MOST_CHIPS and "" not in dict(question.choices)
            field = field_for(question, member.campaign.rules.scales, radios=chips)
            if question.choices and chips:
                field.widget.attrs["class"] = "stacked"
                field.widget.choices = [(key, _chip(label)) for key, label in question.choices]
            field.error_messages["invalid_choice"] = "That is no longer one of the choices."
            self.fields[question.key] = field
        self.folded = [question.key for question in step.questions if question.rare]


def _chip(label: str) -> str:
    """What a choice gives is set under its name, so that the names can be scanned."""
    name, _, gives = label.partition(": ")
    return format_html("<span>{} <br><small>{}</small></span>", name, gives) if gives else name


@for_players
def new(request: HttpRequest, member: Member) -> HttpResponse:
    guide = member.campaign.rules.guide
    form = NewCharacterForm(posted(request), member)
    return form_page(
        request,
        form,
        minding_a_twin(request, form, member, partial(begin_character, by=member)),
        title=f"A new {member.campaign.rules.sheets.character_noun}",
        button="Enter the story",
        back=member.campaign.url("roster"),
        then=_next_page,
        template="characters/making/new.html",
        first_step=guide and guide.step({}),
        made=made_so_far(request, member),
    )


@for_players
def guided(request: HttpRequest, member: Member) -> HttpResponse:
    """Earlier answers travel in the address, so nothing is written until the last step."""
    guide, back = member.campaign.rules.guide, member.campaign.url("character-new")
    if not guide:
        return redirect(back)
    answers: dict[str, Answer] = {}
    made = {MADE: made_so_far(request, member)}
    while not (step := guide.step(answers)).is_last:
        answered = any(question.key in request.GET for question in step.questions)
        earlier = {k.removeprefix(EARLIER): v for k, v in request.GET.dict().items()}
        form = StepForm(request.GET if answered else None, step, member, initial=earlier)
        if not form.is_valid():
            return _show(request, member, form, answers, back)
        chosen = {EARLIER + key: value for key, value in form.cleaned_data.items()}
        back = f"{request.path}?{urlencode(answers | chosen | made)}" if answers else back
        answers |= form.cleaned_data

    def begin(name: str, owner: Member | None = None, **last: Answer) -> Character:
        return begin_guided(name=name, owner=owner, answers=answers | last, by=member)

    form = StepForm(posted(request), step, member)
    if character := form.submit(minding_a_twin(request, form, member, begin)):
        return redirect(_next_page(character))
    return _show(request, member, form, answers, back)


def _show(
    request: HttpRequest, member: Member, form: StepForm, answers: Mapping[str, Answer], back: str
) -> HttpResponse:
    context = {"form": form, "title": form.step.title, "answers": answers, "back": back}
    context["made"] = made_so_far(request, member)
    return render(request, "characters/making/guided.html", context)


def _next_page(character: Character) -> str:
    return character.campaign.url("xp" if character.xp else "sheet", character.pk)

from typing import Any

from django import forms

from exchange.decoding import LARGEST_FILE
from exchange.dossier import Reading
from exchange.importing.matching import People
from exchange.importing.previews import MOST_SHOWN
from exchange.importing.steps import LEAVE_OUT, NEW, ROLES, Choices, ImportPlan, ImportStep
from pages.forms import Form
from pages.questions import field_for
from rules.questions import Answers

# Past this many options in all, a row offers only those who have or had its name.
MOST_OPTIONS = 3000


class SourceForm(Form):
    file = forms.FileField(
        label="A file",
        required=False,
        allow_empty_file=True,
        help_text="From L5R Character Manager, Foundry or Daicho, stat blocks as text, "
        "or a roster as CSV, TSV or xlsx.",
    )
    cells = forms.CharField(
        label="Or paste stat blocks, or cells from a spreadsheet",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 10, "wrap": "off"}),
        help_text="A stat block begins with a name, and can come from a PDF, a wiki or your notes. "
        "Cells need a row of headings: Name, each Trait, Skills, Notes and so on.",
    )

    def clean(self) -> dict[str, Any]:
        file, cells = self.cleaned_data.get("file"), self.cleaned_data.get("cells", "")
        if not self.errors and bool(file) == bool(cells.strip()):
            raise forms.ValidationError("Choose a file or paste some text: one of the two.")
        return {"data": file.read(LARGEST_FILE + 1) if file else cells.encode()}


class QuestionsForm(Form):
    """What the file must be read again with."""

    def __init__(self, data: Any, reading: Reading, people: People) -> None:
        super().__init__(data)
        scales = people.member.campaign.rules.scales
        for question in reading.questions:
            field = field_for(question, scales, radios=0 < len(question.choices) <= 3)
            self.fields[f"answer-{question.key}"] = field

    def answers(self) -> Answers:
        self.is_valid()
        return {k.removeprefix("answer-"): v for k, v in getattr(self, "cleaned_data", {}).items()}


def choices_in(data: Any, reading: Reading) -> Choices:
    """Read before the form is built, since the plan that they make decides its fields."""
    places = {str(place): place for place in range(len(reading.dossiers))}
    return Choices(
        update=data.get("update") != "0",
        role=data.get("role") if data.get("role") in ROLES else "file",
        npcs=[places[each] for each in data.getlist("npcs") if each in places],
        matches={n: data[f"row-{n}"] for n in places.values() if data.get(f"row-{n}")},
        factions=data.getlist("factions") if "offered" in data else None,
    )


class ChoicesForm(Form):
    """Only draws the choices, as the plan was made with them."""

    def __init__(self, plan: ImportPlan, shown: list[ImportStep], people: People) -> None:
        chosen = plan.choices
        initial = {"update": int(chosen.update), "role": chosen.role, "npcs": chosen.npcs}
        initial |= {f"row-{place}": choice for place, choice in chosen.matches.items()}
        super().__init__(initial=initial | {"factions": [f.name for f in plan.new_factions]})
        if not chosen.update or any(step.twin for step in plan.steps):
            self.fields["update"] = forms.ChoiceField(
                label="Those who are already here",
                choices=[(1, "Update them"), (0, "Add them again, as new characters")],
                widget=forms.RadioSelect,
            )
        if plan.by.is_gm:
            self._add_gm_fields(plan)
        self.general = list(self.fields)
        own = [each for each in people.characters.values() if each.is_played_by(plan.by)]
        for step in shown:
            others = own if len(own) * len(shown) <= MOST_OPTIONS else []
            self._add_row(step, [*people.candidates(step.dossier), *others], plan)

    def _add_gm_fields(self, plan: ImportPlan) -> None:
        new = [step for step in plan.steps if step.outcome == "brought in"]
        self.fields["role"] = forms.ChoiceField(
            label="Bring new ones in",
            help_text=plan.way.roles_help,
            choices=plan.way.roles,
            widget=forms.RadioSelect({"class": "stacked"}) if new else forms.HiddenInput,
        )
        dossiers = plan.reading.dossiers
        unmarked = [(s.place, s.dossier.name) for s in new if not dossiers[s.place].is_npc]
        if dossiers[1:] and 0 < len(unmarked) <= MOST_SHOWN and plan.way.can_mark_npcs:
            self.fields["npcs"] = forms.MultipleChoiceField(
                label="Mark as NPCs",
                choices=unmarked,
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )
        if plan.offers:
            self.fields["offered"] = forms.CharField(widget=forms.HiddenInput, initial="1")
            self.fields["factions"] = forms.MultipleChoiceField(
                label="Add these factions, which the campaign lacks",
                choices=[
                    (each.name, f"{each.name} (hidden)" if each.is_hidden else each.name)
                    for each in plan.offers
                ],
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )

    def _add_row(self, step: ImportStep, characters: list[Any], plan: ImportPlan) -> None:
        options = {NEW: "A new character", LEAVE_OUT: "Leave out"}
        for each in characters:
            was = " (once called this)" if step.dossier.name in each.former_names else ""
            options[str(each.pk)] = f"Update {each}{'' if each.name == step.dossier.name else was}"
        if step.place not in plan.choices.matches:
            usual = str(step.twin.pk) if step.twin else NEW if step.after else LEAVE_OUT
            options = {"": options.pop(usual, "Update him")} | options
        self.fields[f"row-{step.place}"] = forms.ChoiceField(
            label=f"What to do with {step.dossier.name}", choices=options, required=False
        )

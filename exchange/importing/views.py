"""Choose a file, read the preview, bring it in. Nothing is stored until the last step."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns.access import for_players
from campaigns.models import Member
from characters.models import Character
from exchange.decoding import LARGEST_FILE
from exchange.dossier import Dossier, Reading
from exchange.importing.bringing_in import ROLES, Arrival, bring_in, settle_for
from exchange.importing.changes import changes_to, namesakes
from exchange.reading import read_file
from exchange.sheets import assumptions, sheet_of
from pages.forms import Form, posted
from pages.questions import field_for
from pages.responses import preview
from rules.questions import Answers
from rules.refusal import Refusal
from rules.words import counted

MOST_SHOWN = 100


class SourceForm(Form):
    file = forms.FileField(
        label="A file",
        required=False,
        allow_empty_file=True,
        help_text="From L5R Character Manager, Foundry or Daicho, or a roster as CSV, TSV or xlsx.",
    )
    cells = forms.CharField(
        label="Or paste cells from a spreadsheet",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 4, "wrap": "off"}),
        help_text="With a row of headings: Name, each Trait, Skills, Notes and so on.",
    )

    def clean(self) -> dict[str, Any]:
        file, cells = self.cleaned_data.get("file"), self.cleaned_data.get("cells", "")
        if not self.errors and bool(file) == bool(cells.strip()):
            raise forms.ValidationError("Choose a file or paste cells: one of the two.")
        return {"data": file.read(LARGEST_FILE + 1) if file else cells.encode()}


class PreviewForm(Form):
    """The file travels in the form, so that the server keeps nothing of it meanwhile."""

    packed = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, data: Any, member: Member, reading: Reading, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        self.questions = reading.questions
        for question in reading.questions:
            self.fields[f"answer-{question.key}"] = field_for(
                question, member.campaign.rules.scales
            )
        if any(namesakes(member, reading.dossiers)):
            self.fields["update"] = forms.TypedChoiceField(
                label="Those who are already here",
                choices=[(1, "Update them"), (0, "Add them again, as new characters")],
                coerce=int,
                initial=1,
                widget=forms.RadioSelect,
            )
        if member.is_gm:
            self.fields["role"] = forms.ChoiceField(
                label="Bring new ones in as",
                choices=ROLES,
                initial="file",
                widget=forms.RadioSelect({"class": "stacked"}),
            )
            unmarked = [(n, d.name) for n, d in enumerate(reading.dossiers) if not d.is_npc]
            if 1 < len(unmarked) <= MOST_SHOWN:
                self.fields["npcs"] = forms.TypedMultipleChoiceField(
                    label="Mark as NPCs",
                    choices=unmarked,
                    coerce=int,
                    required=False,
                    widget=forms.CheckboxSelectMultiple,
                )

    def answers(self) -> Answers:
        self.is_valid()
        typed = getattr(self, "cleaned_data", {})
        return {
            q.key: typed[f"answer-{q.key}"] for q in self.questions if f"answer-{q.key}" in typed
        }


@for_players
def bring(request: HttpRequest, member: Member) -> HttpResponse:
    source = SourceForm(posted(request), request.FILES or None)
    try:
        if "packed" in request.POST:
            return _go_on(request, member, _unpacked(request.POST["packed"]))
        if source.is_valid():
            data = source.cleaned_data["data"]
            reading = _read(data, member)
            packed = b64encode(zlib.compress(data)).decode()
            form = PreviewForm(None, member, reading, initial={"packed": packed})
            return preview(_show(request, member, form, reading))
    except Refusal as refusal:
        source.is_valid()
        source.errors.clear()
        source.refuse(refusal)
    context = {
        "form": source,
        "title": "Import characters",
        "intro": "You see what was understood before anything is written.",
        "button": "Preview",
        "back": member.campaign.url("roster"),
    }
    return render(request, "exchange/import.html", context)


def _unpacked(packed: str) -> bytes:
    try:
        return zlib.decompressobj().decompress(b64decode(packed), LARGEST_FILE + 1)
    except (ValueError, zlib.error) as error:
        raise Refusal("The file did not come back whole. Choose it again.") from error


def _read(data: bytes, member: Member, answers: Answers | None = None) -> Reading:
    reading, _ = read_file(data, member.campaign.rules, answers)
    settle_for(member, reading.dossiers)
    return reading


def _go_on(request: HttpRequest, member: Member, data: bytes) -> HttpResponse:
    reading = _read(data, member)
    form = PreviewForm(request.POST, member, reading)
    if answers := form.answers():
        reading = _read(data, member, answers)
    if "again" in request.POST:
        return preview(_show(request, member, form, reading))

    def write(
        update: int = 1, role: str = "file", npcs: Sequence[int] = (), **others: Any
    ) -> list[Arrival]:
        for place in npcs:
            reading.dossiers[place].is_npc = True
        return bring_in(reading.dossiers, by=member, update=bool(update), role=role)

    if not (arrivals := form.submit(write)):
        return _show(request, member, form, reading)
    new = sum(each.is_new for each in arrivals)
    did = (("Brought in", new), ("Updated", len(arrivals) - new))
    messages.info(request, " ".join(f"{verb} {counted(n, 'character')}." for verb, n in did if n))
    if len(arrivals) == 1:
        return redirect(arrivals[0].character)
    return redirect(
        member.campaign.url("npcs" if all(a.character.is_npc for a in arrivals) else "roster")
    )


def _show(request: HttpRequest, member: Member, form: Form, reading: Reading) -> HttpResponse:
    dossiers = reading.dossiers
    # With one character, there is no need to say whose each warning is.
    warnings = reading.all_warnings() if dossiers[1:] else reading.warnings + dossiers[0].warnings
    pairs: Sequence[Any] = list(zip(dossiers, namesakes(member, dossiers), strict=True))
    context = {
        "title": "Preview",
        "form": form,
        "reading": reading,
        "assumptions": assumptions([d for d, twin in pairs if not twin], member.campaign.rules),
        "warnings": warnings[: 5 * MOST_SHOWN],
        "more_warnings": max(len(warnings) - 5 * MOST_SHOWN, 0),
        "cards": [_card(member, *pair) for pair in pairs[:MOST_SHOWN]],
        "more": max(len(dossiers) - MOST_SHOWN, 0),
    }
    return render(request, "exchange/preview.html", context)


def _card(member: Member, dossier: Dossier, twin: Character | None) -> dict[str, Any]:
    rules = member.campaign.rules
    sheet = sheet_of(dossier, rules)
    known = dossier.details if twin else sheet.details
    figures = {t.name: sheet.traits[t.key] for ring in rules.rings for t in ring.traits}
    standing: dict[str, object] = {
        rules.scales[key].name: text for key, text in dossier.scales.items()
    }
    standing |= {t.name: dossier.tracks[t.key] for t in rules.tracks if dossier.tracks.get(t.key)}
    standing |= {"XP": dossier.xp, rules.money_name: dossier.koku} | dict(rules.derived(sheet))
    return {
        "dossier": dossier,
        "details": [known[each.key] for each in rules.details if each.key in known],
        "traits": figures,
        "standing": {name: figure for name, figure in standing.items() if figure is not None},
        "twin": twin,
        "changes": twin and changes_to(twin, dossier, member),
    }

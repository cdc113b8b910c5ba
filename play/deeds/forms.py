from typing import Any

from django import forms
from django.forms.boundfield import BoundField

from pages.editing import EditingForm
from pages.forms import LineField, PipsField, WholeNumber
from rules.awards import AwardRules
from rules.deeds import Deed
from rules.pips import Scale

# The whole of the longest scale, in either direction.
MOST_PIPS = 200


class DeedForm(EditingForm):
    """A box for each Rank. One left blank is worth the same as the one before it."""

    name = LineField(label="The deed", help_text="Such as “Sheltering a fugitive”.")

    def __init__(self, data: Any, awards: AwardRules, scale: Scale, deed: Deed | None) -> None:
        stored: dict[str, Any] = {"name": deed.name, "is_hidden": deed.is_hidden} if deed else {}
        stored |= {f"rank{rank}": pips for rank, pips in enumerate(deed.pips if deed else ())}
        super().__init__(data, initial=stored)
        self.boxes: list[str] = []
        # Where the scale's table is flat, the other Ranks' boxes are folded away.
        deeds = [deed] if deed else awards.on_scale(scale.key)
        self.is_by_rank = any(len(each.pips) > 1 for each in deeds)
        if deed and deed.is_a_place:
            self._add_box(PipsField(scale, label=f"Its {scale.name}"))
        elif not (deed and deed.has_fixed_price):
            for rank in awards.ranks(scale.key):
                label = f"Rank {rank}" if self.is_by_rank else f"From Rank {rank}"
                label = label if self.is_by_rank or rank else "Pips, + or -"
                box = WholeNumber(label, -MOST_PIPS, MOST_PIPS, required=not (rank or deed))
                whole = "Pips are whole numbers, ten to a Rank: for 0.3, type 3."
                box.error_messages["invalid"] = whole
                self._add_box(box)
        if deed:
            self.fields["name"].help_text = ""
            self.fields["is_hidden"] = forms.BooleanField(
                label="Hide it",
                help_text="It is no longer offered, and no roll or scene brings it about.",
                required=False,
            )
        self.together = [self.boxes] if self.boxes else []

    def _add_box(self, field: forms.Field) -> None:
        self.boxes.append(f"rank{len(self.boxes)}")
        self.fields[self.boxes[-1]] = field

    def ranks(self) -> list[BoundField]:
        return [self[name] for name in self.boxes]

    def clean(self) -> dict[str, Any]:
        typed = [self.cleaned_data.pop(name, None) for name in self.boxes]
        pips: list[int] = []
        if typed and typed[0] is not None:
            for each in typed:
                pips.append(pips[-1] if each is None else each)
        elif any(each is not None for each in typed) and "rank0" not in self.errors:
            self.add_error("rank0", "Fill this in too. It is the price at Rank 0.")
        return self.cleaned_data | {"pips": pips}

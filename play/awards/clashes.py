"""A field of a worksheet that was changed in two places, as the GM is asked about it."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.forms import Textarea

from pages.forms import Form
from play.awards.forms import SlateForm
from play.awards.merging import Typed


@dataclass(frozen=True)
class Clash:
    name: str
    label: str
    anchor: str
    mine: str = ""
    # Empty when it is a whole line, which was applied or removed elsewhere.
    theirs: tuple[str, ...] = ()
    is_prose: bool = False


def clashes_in(lines: SlateForm, form: Form, clashes: Typed) -> Iterator[Clash]:
    for line in lines.lines:
        if line["what"].html_name in clashes:
            yield Clash(line["what"].html_name, line.name, line.prefix or "")
        yield from _among(line, clashes, f" in “{line.name}”")
    if lines.developments is not None:
        yield from _among(lines.developments, clashes)
    yield from _among(form, clashes)


def _among(form: Form, clashes: Typed, where: str = "") -> Iterator[Clash]:
    for field in form.visible_fields():
        mine = str(field.data or "")
        if theirs := [each for each in clashes.get(field.html_name, []) if each != mine]:
            words = {str(key): str(label) for key, label in getattr(field.field, "choices", ())}
            yield Clash(
                field.html_name,
                f"“{field.label}”{where}",
                f"{field.auto_id}_field",
                words.get(mine, mine),
                tuple(words.get(each, each) for each in theirs),
                isinstance(field.field.widget, Textarea),
            )

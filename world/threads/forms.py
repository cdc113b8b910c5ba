from collections.abc import Sequence
from typing import Any

from django import forms

from campaigns.models import Member
from characters.models import Character
from pages.editing import EditingForm
from pages.forms import Form, LineField, PickMany, PickOne, ProseField, WholeNumber
from world.lore.forms import NamedLoreForm
from world.threads.models import FEWEST_SEGMENTS, MOST_SEGMENTS, Clock, Clue, Thread

_IN_A_LINE = "Whoever is given it reads this as it is typed."


def _cast(member: Member) -> list[Character]:
    columns = "name", "campaign", "is_npc", "state", "owner", "audience"
    return list(Character.objects.visible_to(member).only(*columns))


def _marked(row: Character | Thread) -> str:
    return f"{row} (secret)" if row.secrecy else str(row)


def _about(cast: list[Character]) -> PickOne:
    return PickOne(cast, label="About", blank="Nobody", name_of=_marked, required=False)


class ThreadForm(NamedLoreForm):
    field_order = ["name", "segments", "shows_clock", "text", "gm_text"]

    segments = forms.TypedChoiceField(
        label="Clock",
        coerce=int,
        choices=[
            (0, "None"),
            *((n, f"{n} segments") for n in range(FEWEST_SEGMENTS, MOST_SEGMENTS + 1)),
        ],
        help_text="It fills as the plot moves on.",
    )
    shows_clock = forms.BooleanField(
        label="Players who know of the thread see its clock", required=False
    )

    def __init__(self, data: Any, gm: Member, thread: Thread | None) -> None:
        clock = Clock.objects.visible_to(gm).filter(thread=thread).first() if thread else None
        segments, shows = (clock.segments, not clock.secrecy) if clock else (0, False)
        super().__init__(data, gm, thread, segments=segments, shows_clock=shows)


class ClueForm(EditingForm):
    name = LineField(label="The clue, in a line", help_text=_IN_A_LINE)
    text = ProseField(
        label="More, for those who learn it",
        help_text="Markdown works. Type @ and a name to link to it.",
    )
    gm_text = ProseField(label="For your eyes only")

    def __init__(self, data: Any, gm: Member, **initial: Any) -> None:
        super().__init__(data, initial=initial)
        self.fields["thread"] = PickOne(list(Thread.objects.visible_to(gm)), blank="Choose…")
        self.fields["person"] = _about(_cast(gm))
        self.order_fields(["name", "thread", "person"])


class GiveForm(Form):
    """Each clue is a button that sends it. Any other button gives the one that was typed."""

    use_required_attribute = False
    folded = ("teller", "npc")

    name = LineField(label="The clue, in a line", help_text=_IN_A_LINE, required=False)
    new_thread = LineField(label="Or a new, secret thread", required=False)

    def __init__(
        self,
        data: Any,
        gm: Member,
        clues: Sequence[Clue],
        threads: Sequence[Thread],
        **initial: Any,
    ) -> None:
        super().__init__(data, initial=initial)
        cast = _cast(gm)
        party = [each for each in cast if each.is_active and not each.is_npc]
        npcs = [each for each in cast if each.is_active and each.is_npc]
        self.fields["to"] = PickMany(party, label="Who learns it", required=False)
        self.fields["teller"] = PickOne(
            cast, label="From", blank="Nobody in particular", name_of=_marked, required=False
        )
        self.fields["npc"] = PickOne(npcs, label="An NPC learns it too", blank="No", required=False)
        self.fields["clue"] = PickOne(clues, required=False)
        self.fields["thread"] = PickOne(threads, blank="Choose…", required=False)
        self.fields["person"] = _about(cast)
        if not threads:
            self.fields["new_thread"].label = "Its thread"

    def clean(self) -> None:
        typed = self.cleaned_data
        if "clue" in self.errors:
            self.add_error(None, "That clue has been removed since this page was opened.")
        elif not typed["clue"] and typed.get("name") == "":
            self.add_error("name", "Write the clue, or tap one that is ready.")


class CellForm(Form):
    """A cell of the grid, which names a clue and a character."""

    cell = forms.RegexField(r"^[0-9]{1,18}-[0-9]{1,18}$")


class StepsForm(Form):
    steps = WholeNumber("Steps", -MOST_SEGMENTS, MOST_SEGMENTS, required=True)


class PassForm(Form):
    folded = ("npc",)

    def __init__(self, data: Any, member: Member, knowers: Sequence[Character]) -> None:
        super().__init__(data, initial={"teller": knowers[0]})
        cast = [each for each in _cast(member) if each.is_active and [each] != list(knowers)]
        self.fields["teller"] = PickOne(knowers, label="Who tells it")
        if not knowers[1:]:
            self.fields["teller"].widget = forms.HiddenInput()
        party = [each for each in cast if not each.is_npc]
        self.fields["to"] = PickMany(party, label="Tell", required=False)
        if npcs := [each for each in cast if each.is_npc]:
            self.fields["npc"] = PickOne(
                npcs, label="Tell someone else", blank="No", required=False
            )

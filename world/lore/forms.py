from typing import Any

from campaigns.audiences import GM_ONLY
from campaigns.forms import AudienceForm
from campaigns.models import Member
from pages.forms import LineField, ProseField
from world.lore.models import NamedLore


class NamedLoreForm(AudienceForm):
    """A new one is the GM's alone unless she says otherwise."""

    name = LineField()
    text = ProseField(
        label="What is known of it", help_text="Markdown works. Type @ and a name to link to it."
    )
    gm_text = ProseField(label="For your eyes only")

    def __init__(self, data: Any, member: Member, row: NamedLore | None, **initial: Any) -> None:
        stored = {f.name: f.value_from_object(row) for f in row._meta.fields} if row else {}
        super().__init__(data, member, initial={"audience": GM_ONLY} | initial | stored)

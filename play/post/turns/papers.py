"""A published turn's gazette and reports, for one reader."""

import re
from dataclasses import dataclass

from campaigns.models import Member
from play.post.board import leads
from play.post.models import Turn
from play.stored import unpack
from rules.clans.turn.reports import Paper, Section
from rules.clans.world import World


@dataclass(frozen=True)
class Edition:
    key: str
    title: str
    sections: tuple[Section, ...]
    # What it says when it has nothing to say.
    nothing: str

    @property
    def markdown(self) -> str:
        parts = [f"# {_escaped(self.title)}"]
        for section in self.sections:
            parts.append(f"## {section.heading}")
            for each in section.paragraphs:
                parts.append(
                    _escaped(each.text) + (f" *({_escaped(each.rolls)})*" if each.rolls else "")
                )
        return "\n\n".join(parts if self.sections else [*parts, self.nothing]) + "\n"


def _escaped(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>#|~])", r"\\\1", text)


def gazette_of(turn: Turn) -> Edition:
    sections = unpack(Paper, turn.gazette).sections
    return Edition("gazette", f"The gazette of {turn}", sections, "The Empire was quiet.")


def reports_for(member: Member, world: World, turn: Turn) -> list[Edition]:
    """A clan's reports belong to whoever leads it now."""
    return [
        Edition(
            f"report-{clan.id}",
            f"{turn}: report to {clan}",
            unpack(Paper, turn.reports[str(clan.id)]).sections,
            "There is nothing to report.",
        )
        for clan in world.clans.values()
        if leads(member, clan) and str(clan.id) in turn.reports
    ]

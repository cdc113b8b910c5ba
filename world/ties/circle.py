"""The ties of one person or faction, gathered by who is at the other end."""

from dataclasses import dataclass, field

from campaigns.factions.models import Faction
from campaigns.models import Member
from characters.favors.models import Party
from rules.words import folded
from world.ties.reading import ENTERED, KnownTie, ties_of
from world.ties.words import answer_to


@dataclass
class Neighbour:
    party: Party
    ties: list[KnownTie] = field(default_factory=list)

    @property
    def in_brief(self) -> list[KnownTie]:
        """Each thing is said once. Beside an equally open "lord", "vassal" goes unsaid."""
        outward = [tie for tie in self.ties if tie.target == self.party]
        implied = {(answer_to(t.word), t.secrecy) for t in outward if t.verb == "is"}
        inward = [
            tie
            for tie in self.ties
            if tie.source == self.party and (tie.word, tie.secrecy) not in implied
        ]
        return list({(str(tie), tie.secrecy): tie for tie in (*outward, *inward)}.values())


def circle_of(member: Member, subject: Party) -> list[Neighbour]:
    """By name, and those whom only a ledger ties to the subject come last."""
    found: dict[Party, Neighbour] = {}
    for tie in ties_of(member, subject):
        other = tie.target if tie.source == subject else tie.source
        found.setdefault(other, Neighbour(other)).ties.append(tie)
    return sorted(
        found.values(), key=lambda each: (each.ties[0].kind != ENTERED, folded(each.party.name))
    )


def web_url(party: Party, page: str = "") -> str:
    """`page` is "-new" for the form that adds a tie."""
    sort = "faction" if isinstance(party, Faction) else "person"
    return party.campaign.url(f"tie-{sort}{page}", party.pk)

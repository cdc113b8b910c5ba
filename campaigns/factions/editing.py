from collections.abc import Sequence

from campaigns.audiences import EVERYONE
from campaigns.chronicle.kinds import TABLE
from campaigns.chronicle.revealing import veil, veil_by_all
from campaigns.chronicle.writing import writing
from campaigns.factions.models import Faction
from campaigns.models import Member
from rules.refusal import Refusal
from rules.words import folded, sentence


def save_faction(
    faction: Faction | None,
    *,
    name: str,
    kind: str,
    by: Member,
    parent: Faction | None = None,
    opposed: Sequence[Faction] = (),
    audience: str = EVERYONE,
) -> Faction:
    with writing(by, as_gm=True) as writer:
        faction = faction or Faction(campaign=writer.campaign)
        others = by.campaign.factions.exclude(pk=faction.pk).values_list("name", flat=True)
        if folded(name) in map(folded, others):
            raise Refusal(f"There is already a faction called {name}.", field="name")
        if parent and faction in Faction.objects.get(pk=parent.pk).lineage():
            raise Refusal(f"{parent} is already part of {faction}.", field="parent")
        verb = "changed" if faction.pk else "added"
        if faction.pk and name != faction.name:
            faction.former_names = [*faction.former_names, faction.name]
        faction.name, faction.kind, faction.parent, faction.audience = name, kind, parent, audience
        faction.save()
        faction.opposed.set(opposed)
        veil(faction.entries.all(), "faction", audience)
        veil_by_all(faction.entries.all(), "faction", "factions")
        told = sentence(f"{by} {verb} the faction {name}")
        writer.add(TABLE, told, audience=audience, about=[faction])
        return faction

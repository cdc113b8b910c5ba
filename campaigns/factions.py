from campaigns.chronicle.kinds import TABLE
from campaigns.chronicle.writing import writing
from campaigns.models import Faction, Member
from rules.refusal import Refusal
from rules.words import folded, sentence


def save_faction(faction: Faction | None, *, name: str, kind: str, by: Member) -> Faction:
    with writing(by, as_gm=True) as page:
        faction = faction or Faction(campaign=by.campaign)
        others = by.campaign.factions.exclude(pk=faction.pk).values_list("name", flat=True)
        if folded(name) in map(folded, others):
            raise Refusal(f"There is already a faction called {name}.", field="name")
        verb = "changed" if faction.pk else "added"
        faction.name, faction.kind = name, kind
        faction.save()
        page.add(TABLE, sentence(f"{by} {verb} the faction {name}"), audience=faction.audience)
        return faction

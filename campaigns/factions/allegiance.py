"""How factions stand to one another, as far as one member knows."""

from collections.abc import Iterable

from campaigns.factions.models import Faction, factions_known_to
from campaigns.models import Member
from rules.words import folded


class Allegiances:
    def __init__(self, member: Member) -> None:
        self.known = {faction.pk: faction for faction in factions_known_to(member)}

    def named(self, names: Iterable[str]) -> set[int]:
        """A sheet says "Crane" or "Doji" for the Crane Clan or the Doji family."""
        wanted = {f"{folded(name)}{tail}" for name in names for tail in ("", " clan", " family")}
        return {pk for pk, faction in self.known.items() if folded(faction.name) in wanted}

    def with_parents(self, ids: Iterable[int | None]) -> frozenset[int]:
        found: set[int] = set()
        for pk in ids:
            while pk is not None and pk in self.known and pk not in found:
                found.add(pk)
                pk = self.known[pk].parent_id
        return frozenset(found)

    def opposed_to(self, ids: Iterable[int]) -> frozenset[int]:
        """A clan's quarrel is also that of its families."""
        pairs = Faction.opposed.through.objects.filter(from_faction__in=ids)
        rivals = set(pairs.values_list("to_faction", flat=True))
        return frozenset(pk for pk in self.known if self.with_parents([pk]) & rivals)

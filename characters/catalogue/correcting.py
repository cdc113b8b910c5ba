"""The GM puts effects of her own in place of an entry's, for her campaign alone."""

from typing import Any

from campaigns.catalogue.models import restamp
from campaigns.chronicle.kinds import TABLE, Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Campaign, Member
from characters.abilities.editing import check_effects
from characters.stored import ability_as_data
from rules.effects.stored import effects_as_data, readable_effects
from rules.refusal import Refusal
from rules.words import sentence

CORRECTION = Kind("correction", TABLE.heading)


def correct(key: str, *, effects: list[Any] | None, by: Member) -> Entry:
    """With `effects` None, the entry goes back to its own."""
    with writing(by, as_gm=True) as writer:
        campaign, rules = writer.campaign, writer.campaign.rules
        if not (rules.catalogue and (entry := rules.catalogue.entry(key))):
            raise Refusal("That is no longer in the catalogue.")
        own = rules.catalogue.uncorrected(entry.sort)[key].effects
        wanted = own if effects is None else readable_effects(effects)
        old, new = _stored(campaign, key), None if wanted == own else effects_as_data(wanted)
        if old is None and new is None:
            raise Refusal(f"{entry.name} is already as the catalogue has it.")
        ability = entry.model_copy(update={"effects": wanted}).as_ability()
        before = ability_as_data(entry.as_ability())
        check_effects(rules, rules.sheets.new_sheet(""), ability, before)
        _put(campaign, key, new)
        did = f"put {entry.name} back" if new is None else f"corrected {entry.name}"
        told = sentence(f"{by} {did}: {rules.effects.says(ability) or 'it has no effect'}")
        return writer.add(CORRECTION, told, key=key, name=entry.name, old=old, new=new)


def _stored(campaign: Campaign, key: str) -> Any:
    return campaign.corrections.filter(key=key).values_list("effects", flat=True).first()


def _put(campaign: Campaign, key: str, effects: Any) -> None:
    campaign.corrections.filter(key=key).delete()
    if effects is not None:
        campaign.corrections.create(key=key, effects=effects)
    restamp(campaign)


def _swap(entry: Entry, writer: Writer, was: str, becomes: str) -> None:
    if _stored(writer.campaign, entry.data["key"]) != entry.data[was]:
        raise Refusal(f"{entry.data['name']} has been corrected again since.")
    _put(writer.campaign, entry.data["key"], entry.data[becomes])


@CORRECTION.undone_by
def _put_back(entry: Entry, writer: Writer) -> None:
    _swap(entry, writer, "new", "old")
    writer.reverse(entry)


@CORRECTION.redone_by
def _correct_again(entry: Entry, writer: Writer) -> None:
    _swap(entry, writer, "old", "new")
    writer.restore(entry)

"""No pack's row is ever deleted, since sheets may depend on it. It is only marked as removed.

So an entry knows a pack by its place among the campaign's, which an archive keeps too.
"""

from collections.abc import Sequence

from campaigns.catalogue.models import Pack, restamp
from campaigns.chronicle.kinds import TABLE, Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Campaign, Member
from exchange.formats.l5rcm_pack import PackFile
from exchange.packs.previews import MOST_PACKS, catalogue_in, is_the_same, must_fit
from rules.refusal import Refusal
from rules.words import listed, sentence

SHELVED = Kind("packs", TABLE.heading)


def packs_of(campaign: Campaign) -> list[Pack]:
    return list(campaign.packs.order_by("pk"))


def add_packs(files: Sequence[PackFile], *, by: Member) -> Entry:
    """Each takes the place of any other version of itself."""
    with writing(by, as_gm=True) as writer:
        catalogue_in(writer.campaign.rules)
        held = packs_of(writer.campaign)
        must_fit(files, held)
        present = {pack.key: pack for pack in held if not pack.is_removed}
        put_in, taken_out, told = [], [], []
        for file in files:
            pack = next((each for each in held if is_the_same(each, file)), None)
            if pack and not pack.is_removed:
                continue
            if not pack:
                held.append(pack := _stored(writer.campaign, file))
            put_in.append(held.index(pack))
            told.append(_called(pack))
            if earlier := present.get(pack.key):
                taken_out.append(held.index(earlier))
                told[-1] += f" (in place of {earlier.version or 'an earlier version'})"
        if not put_in:
            raise Refusal(f"The campaign has {listed(f.manifest.name for f in files)} already.")
        _swap(writer.campaign, held, put_in, taken_out)
        text = sentence(f"{by} added the data pack{'s' if told[1:] else ''} {listed(told)}")
        return writer.add(SHELVED, text, put_in=put_in, taken_out=taken_out)


def remove_pack(place: int, *, by: Member) -> Entry:
    with writing(by, as_gm=True) as writer:
        held = packs_of(writer.campaign)
        _swap(writer.campaign, held, [], [place])
        text = sentence(f"{by} removed the data pack {_called(held[place])}")
        return writer.add(SHELVED, text, put_in=[], taken_out=[place])


@SHELVED.undone_by
def _put_back(entry: Entry, writer: Writer) -> None:
    held = packs_of(writer.campaign)
    _swap(writer.campaign, held, entry.data["taken_out"], entry.data["put_in"])
    writer.reverse(entry)


@SHELVED.redone_by
def _change_again(entry: Entry, writer: Writer) -> None:
    held = packs_of(writer.campaign)
    _swap(writer.campaign, held, entry.data["put_in"], entry.data["taken_out"])
    writer.restore(entry)


def _stored(campaign: Campaign, file: PackFile) -> Pack:
    name, version, key = file.manifest.name, file.manifest.version, file.records.key
    return campaign.packs.create(
        key=key, name=name, version=version, records=file.stored, is_removed=True
    )


def _swap(
    campaign: Campaign, held: Sequence[Pack], put_in: Sequence[int], taken_out: Sequence[int]
) -> None:
    if not all(place in range(len(held)) for place in (*put_in, *taken_out)):
        raise Refusal("The campaign has no such pack.")
    present = {place for place, pack in enumerate(held) if not pack.is_removed}
    if gone := sorted(set(taken_out) - present):
        raise Refusal(f"{_called(held[gone[0]])} has been removed or replaced since.")
    staying = {held[place].key: held[place] for place in present - set(taken_out)}
    for place in put_in:
        if rival := staying.get(held[place].key):
            raise Refusal(f"{_called(rival)} has been added since. Remove that first.")
    if put_in and len(staying) + len(put_in) > MOST_PACKS:
        raise Refusal(f"A campaign has at most {MOST_PACKS} packs. Remove one first.")
    for places, is_removed in ((put_in, False), (taken_out, True)):
        ids = [held[place].pk for place in places]
        campaign.packs.filter(pk__in=ids).update(is_removed=is_removed)
    restamp(campaign)


def _called(pack: Pack) -> str:
    return f"{pack.name} {pack.version}".strip()

"""Changing, hiding, adding and removing deeds. Each is kept by a key that outlives its name."""

from collections.abc import Sequence
from dataclasses import replace

from campaigns.additions import MOST_ADDITIONS
from campaigns.chronicle.kinds import TABLE, Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Campaign, Member
from rules.awards import AwardRules
from rules.deed_edits import DEED, DeedEdit
from rules.deeds import Deed
from rules.questions import Answers
from rules.refusal import Refusal
from rules.words import folded, quoted, sentence

EDITED = Kind("deed_edited", TABLE.heading)


def editable(awards: AwardRules) -> dict[str, Deed]:
    removed = {key for key, edit in awards.edits.items() if edit.is_removed}
    return {key: deed for key, deed in awards.deeds.items() if deed.scale and key not in removed}


def add_deed(
    scale: str, *, by: Member, name: str, pips: Sequence[int], is_hidden: bool = False
) -> Entry:
    """`pips` are one figure, or one for each Rank from 0."""
    with writing(by, as_gm=True) as writer:
        campaign, awards = writer.campaign, writer.campaign.rules.awards
        if scale not in awards.scales:
            raise Refusal(f"{campaign.rules.name} has no such scale.")
        # A removed deed is still counted, so no key is used twice.
        key = f"own-{len(awards.edits.keys() - awards.printed.keys()) + 1}"
        new = DeedEdit(key, name, scale, _shortest(pips), is_hidden)
        # Undoing this only removes it, since by then a jot may name it.
        return _write(writer, replace(new, is_removed=True), new, "added")


def change_deed(
    key: str, *, by: Member, name: str, pips: Sequence[int], is_hidden: bool = False
) -> Entry | None:
    """With no `pips`, a printed deed has its printed price. None if nothing has changed."""
    with writing(by, as_gm=True) as writer:
        awards = writer.campaign.rules.awards
        old, printed = _as_it_stands(awards, key), awards.printed.get(key)
        is_printed_price = printed and _shortest(pips) == _shortest(printed.pips)
        own_pips = () if is_printed_price else _shortest(pips)
        new = replace(old, name=name, pips=own_pips, is_hidden=is_hidden)
        return _write(writer, old, new, "changed") if new != old else None


def restore_deed(key: str, *, by: Member) -> Entry | None:
    with writing(by, as_gm=True) as writer:
        awards = writer.campaign.rules.awards
        old = _as_it_stands(awards, key)
        if key not in awards.printed:
            raise Refusal(f"{quoted(old.name)} is your own, so it has no original.")
        new = _untouched(awards.printed[key])
        return _write(writer, old, new, "put back") if new != old else None


def remove_deed(key: str, *, by: Member) -> Entry:
    with writing(by, as_gm=True) as writer:
        old = _as_it_stands(writer.campaign.rules.awards, key)
        if key in writer.campaign.rules.awards.printed:
            raise Refusal(f"{quoted(old.name)} comes with the ruleset. Hide it instead.")
        return _write(writer, old, replace(old, is_removed=True), "removed")


def _shortest(pips: Sequence[int]) -> tuple[int, ...]:
    return tuple(pips[:1] if len(set(pips)) == 1 else pips)


def _untouched(printed: Deed) -> DeedEdit:
    return DeedEdit(printed.key, printed.name, printed.scale)


def _as_it_stands(awards: AwardRules, key: str) -> DeedEdit:
    if key not in editable(awards):
        raise Refusal("That deed has been removed since this page was opened.")
    return awards.edits.get(key) or _untouched(awards.printed[key])


def _write(writer: Writer, old: DeedEdit, new: DeedEdit, verb: str) -> Entry:
    awards = writer.campaign.rules.awards
    _store(writer.campaign, new)
    formerly = f"{quoted(old.name)}, now " if old.name != new.name else ""
    told = f"{writer.author} {verb} the {awards.scales[new.scale].name} deed {formerly}"
    told += quoted(new.name)
    if not new.is_removed:
        told += f": {'hidden' if new.is_hidden else awards.edited(new).how}"
    return writer.add(EDITED, sentence(told), old=old.as_stored(), new=new.as_stored())


def _store(campaign: Campaign, new: DeedEdit) -> None:
    awards = campaign.rules.awards
    if not new.is_removed:
        _check(awards, new)
    edits, printed = awards.edits | {new.key: new}, awards.printed.get(new.key)
    if printed and new == _untouched(printed):
        del edits[new.key]
    in_order = sorted(edits.values(), key=lambda each: (folded(each.name), each.key))
    campaign.additions = campaign.additions | {DEED: [each.as_stored() for each in in_order]}
    campaign.save(update_fields=["additions"])


def _check(awards: AwardRules, new: DeedEdit) -> None:
    others = [deed for key, deed in editable(awards).items() if key != new.key]
    if any(each.scale == new.scale and folded(each.name) == folded(new.name) for each in others):
        scale = awards.scales[new.scale].name
        raise Refusal(f"{scale} already has a deed called {quoted(new.name)}.", field="name")
    if len(new.pips) not in (0, 1, len(awards.ranks(new.scale))):
        raise Refusal("Give one figure, or one for each Rank.")
    if new.key not in awards.printed:
        if not new.pips:
            raise Refusal("Say how many pips it is worth.", field="rank0")
        if sum(each.key not in awards.printed for each in others) >= MOST_ADDITIONS:
            raise Refusal(f"A table adds at most {MOST_ADDITIONS} deeds.")


def _swap(campaign: Campaign, expected: Answers, wanted: Answers, otherwise: str) -> None:
    awards, was = campaign.rules.awards, DeedEdit.read(expected)
    printed = awards.printed.get(was.key)
    if (awards.edits.get(was.key) or (printed and _untouched(printed))) != was:
        raise Refusal(f"{quoted(was.name)} has been changed or removed since{otherwise}")
    _store(campaign, DeedEdit.read(wanted))


@EDITED.undone_by
def _put_back(entry: Entry, writer: Writer) -> None:
    _swap(writer.campaign, entry.data["new"], entry.data["old"], ". Undo that first.")
    writer.reverse(entry)


@EDITED.redone_by
def _edit_again(entry: Entry, writer: Writer) -> None:
    _swap(writer.campaign, entry.data["old"], entry.data["new"], " this was undone.")
    writer.restore(entry)

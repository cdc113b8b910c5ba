"""Granting, using, passing on and ending Favors, Blackmail and debts."""

from collections.abc import Iterator

from campaigns.audiences import EVERYONE, narrowest, widest
from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.undoing import is_undone
from campaigns.chronicle.writing import Writer
from campaigns.factions.allegiance import Allegiances
from campaigns.factions.models import Faction
from campaigns.models import Member
from characters.favors.models import Obligation, Party
from characters.models import Character
from characters.writing import changing
from rules.refusal import Refusal
from rules.words import because, sentence


def _spending_of(grant: Entry) -> Iterator[Entry]:
    held = Obligation.objects.get(granted_in=grant)
    if held.ended_in:
        yield held.ended_in
    yield from held.uses.filter(reversal=None).order_by("-number")


HEADING = "Favors and Blackmail"
GRANTED = Kind(
    "favor_granted", HEADING, indivisible=True, spender=_spending_of, echoes=_spending_of
)
EXPLAINED = Kind(
    "favor_explained",
    HEADING,
    at_most=lambda entry: Obligation.objects.get(explained_in=entry).character.private_audience,
)
USED = Kind("favor_used", HEADING, indivisible=True)
ENDED = Kind("favor_ended", HEADING, indivisible=True)

# The fate of one whose granting is undone.
UNDONE = "Undone"
ENDINGS = {
    "favor": ("called in", "Spent"),
    "blackmail": ("gave up", "Ended"),
    "debt": ("repaid", "Repaid"),
}
# The kinds of faction that are too narrow under each choice of the house rule.
TOO_NARROW = {"family": {"person"}, "clan": {"person", "family"}}


def record_grant(
    writer: Writer, character: Character, kind: str, other: Party, reason: str, audience: str
) -> Obligation:
    """`other` is a faction or one person, such as an NPC."""
    held = Obligation(character=character, kind=kind, reason=reason)
    other = in_scope(other, writer.author)
    if other == character:
        raise Refusal(f"{character} cannot be both parties to it.", field="faction")
    if isinstance(other, Character):
        held.person = other
    else:
        held.faction = other
    verb = "took on" if kind == Obligation.Kind.DEBT else "gained"
    return _open(writer, held, f"{character} {verb} {held}", audience)


def in_scope(party: Party, member: Member) -> Party:
    narrow = TOO_NARROW.get(str(member.campaign.rules.house.get("favor_scope")))
    if not narrow:
        return party
    faction = open_faction_of(party, member) if isinstance(party, Character) else party
    lineage = faction.lineage() if faction else []
    return next((each for each in lineage if each.kind not in narrow), party)


def open_faction_of(character: Character, member: Member) -> Faction | None:
    """The narrowest faction that the whole table knows him by."""
    known = Allegiances(member)
    details = [character.details.get(each.key, "") for each in member.campaign.rules.details]
    named = (pk for name in (character.name, *reversed(details)) for pk in known.named([name]))
    found = (known.known[pk] for pk in (character.faction_id, *named) if pk in known.known)
    return next((each for each in found if not each.secrecy), None)


def end(held: Obligation, *, by: Member, how: str = "", audience: str = EVERYONE) -> Entry:
    with changing(held.character, by, as_gm=held.kind == Obligation.Kind.DEBT) as writer:
        return record_end(writer, held, audience, how)


def record_end(writer: Writer, held: Obligation, audience: str, how: str = "") -> Entry:
    verb, fate = ENDINGS[held.kind]
    told = f"{held.character} {verb} {held}" + (f": {how}" if how else "")
    return _close(writer, held, told, fate, audience)


def record_use(writer: Writer, held: Obligation, audience: str) -> Entry:
    """Blackmail can be used once in a game session. The roll has checked that it is unused."""
    entry = _tell_of(writer, held, USED, sentence(f"{held.character} leaned on {held}"), audience)
    held.uses.add(entry)
    return entry


def pass_on(held: Obligation, *, to: Character, by: Member) -> Obligation:
    with changing(held.character, by) as writer:
        if held.kind != Obligation.Kind.FAVOR:
            raise Refusal("Only a Favor can be passed on.")
        readers = narrowest(widest(held.granted_in.meant_for, to.private_audience), to.audience)
        passing = _close(
            writer, held, f"{held.character} passed {held} to {to}", "Passed on", readers
        )
        to.entries.add(passing)
        reason = f"Passed on by {held.character}"
        passed = Obligation(
            character=to, faction=held.faction, person=held.person, kind=held.kind, reason=reason
        )
        with writer.because_of(passing):
            return _open(writer, passed, f"{to} now holds {passed}", readers)


def _open(writer: Writer, held: Obligation, told: str, audience: str) -> Obligation:
    character, other = held.character, held.other
    readers = narrowest(audience, character.numbers_audience)
    other.refresh_from_db(fields=["audience"])
    veils = {"faction" if held.faction else "character": other.audience}
    is_secret = held.kind == Obligation.Kind.BLACKMAIL
    told = sentence(told if is_secret else told + because(held.reason))
    held.granted_in = writer.add(
        GRANTED, told, audience=readers, veils=veils, about=[character, other]
    )
    held.explained_in = held.granted_in
    if is_secret:
        with writer.because_of(held.granted_in):
            held.explained_in = writer.add(
                EXPLAINED,
                sentence(f"What {character} knows of {other.in_prose}: {held.reason}"),
                audience=narrowest(readers, character.private_audience),
                veils=veils,
                about=[character, other],
            )
    held.save()
    return held


def _close(writer: Writer, held: Obligation, told: str, fate: str, audience: str) -> Entry:
    held.refresh_from_db(fields=["ended_in", "fate"])
    if held.ended_in_id:
        raise Refusal(f"That {held.get_kind_display()} is already {held.fate.lower()}.")
    entry = _tell_of(writer, held, ENDED, sentence(told), audience)
    held.ended_in, held.fate = entry, fate
    held.save(update_fields=["ended_in", "fate"])
    return entry


def _tell_of(writer: Writer, held: Obligation, kind: Kind, told: str, audience: str) -> Entry:
    """An obligation's later entries are secret for as long as the entry that granted it is."""
    granting = Entry.objects.get(pk=held.granted_in_id)
    veils = granting.veils | {GRANTED.key: granting.meant_for}
    return writer.add(
        kind, told, audience=audience, veils=veils, about=[held.character, held.other]
    )


@GRANTED.undone_by
def _withdraw(entry: Entry, writer: Writer) -> None:
    held = Obligation.objects.get(granted_in=entry)
    outcome = f"It was already {held.fate.lower()}, and that stands." if held.fate else ""
    reversal = writer.reverse(entry, outcome, about=[held.character, held.other])
    if not held.fate:
        held.ended_in, held.fate = reversal, UNDONE
        held.save(update_fields=["ended_in", "fate"])


@ENDED.undone_by
def _restore(entry: Entry, writer: Writer) -> None:
    held = entry.ended.get()
    about = [held.character, held.other]
    reversal = writer.reverse(entry, about=about, granted=held.granted_in.number, fate=held.fate)
    held.ended_in, held.fate = (reversal, UNDONE) if is_undone(held.granted_in) else (None, "")
    held.save(update_fields=["ended_in", "fate"])


@USED.undone_by
def _rest(entry: Entry, writer: Writer) -> None:
    writer.reverse(entry, about=[*entry.characters.all(), *entry.factions.all()])


@GRANTED.redone_by
def _grant_again(entry: Entry, writer: Writer) -> None:
    """It is the same one, so if its spending was let stand, it stays spent."""
    held = Obligation.objects.get(granted_in=entry)
    if held.fate == UNDONE:
        held.ended_in, held.fate = None, ""
        held.save(update_fields=["ended_in", "fate"])
    writer.restore(entry, about=[held.character, held.other])


@ENDED.redone_by
def _end_again(entry: Entry, writer: Writer) -> None:
    granted = writer.campaign.entries.get(number=entry.kept_for_redo("granted"))
    held = Obligation.objects.get(granted_in=granted)
    if held.ended_in_id not in (None, entry.reversal_id):
        raise Refusal(f"That {held.get_kind_display()} has since been {held.fate.lower()}.")
    held.ended_in, held.fate = entry, entry.kept_for_redo("fate")
    held.save(update_fields=["ended_in", "fate"])
    writer.restore(entry, about=[held.character, held.other])


@USED.redone_by
def _lean_again(entry: Entry, writer: Writer) -> None:
    writer.restore(entry, about=[*entry.characters.all(), *entry.factions.all()])

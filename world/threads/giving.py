"""Giving a clue, passing it on, and making Blackmail of it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.core.exceptions import PermissionDenied

from campaigns.audiences import GM_ONLY, NOBODY, of_holder
from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Member
from characters.favors.ledger import record_grant
from characters.favors.models import Obligation
from characters.models import Character
from rules.refusal import Refusal
from rules.words import listed, quoted, sentence
from world.lore import keeping
from world.threads.models import Clue, Learning


def _use_made_of(learned: Entry) -> Iterator[Entry]:
    """Undoing a giving asks the GM whether these go with it."""
    learning = learned.learnings.get()
    passings = Entry.objects.filter(kind=learned.kind, learnings__passed_from=learning)
    yield from passings.filter(reversal=None).order_by("-number")
    if learning.blackmail:
        yield learning.blackmail.granted_in


LEARNED = keeping.undoable(Kind("clue_learned", "Clues", spender=_use_made_of))
# The cause of several characters' learning, by which the GM takes it back from them all.
SHARED = Kind(
    "clue_shared",
    "Clues",
    undoer=lambda entry, writer: writer.reverse(entry),
    redoer=lambda entry, writer: writer.restore(entry),
)


def give_clue(
    clue: Clue,
    *,
    to: Sequence[Character],
    by: Member,
    teller: Character | None = None,
    how: str = "",
    occasion: Entry | None = None,
) -> list[Character]:
    """Returns those to whom it is news. `occasion` is the entry of the roll or scene in `how`."""
    with writing(by, as_gm=True) as writer:
        keeping.fresh(writer, clue)
        if how not in ("", *Learning.How.values) or bool(how) != bool(occasion):
            raise Refusal("A clue's occasion is a roll or a scene, with its entry.")
        if occasion and occasion.campaign_id != by.campaign_id:
            raise PermissionDenied("That is in another campaign.")
        chosen = _as_they_are(to, by)
        teller = _as_they_are([teller], by)[0] if teller else None
        if teller and chosen == [teller]:
            raise Refusal(f"{teller} cannot be both the teller and the one told.", field="teller")
        chosen = [each for each in chosen if each != teller]
        knowers = set(_learnings(clue).values_list("character", flat=True))
        learners = [each for each in chosen if each.pk not in knowers]
        if not learners:
            raise Refusal(f"That is already known to {listed(map(str, chosen))}.", field="to")
        _tell(writer, clue, learners, teller, how=how, occasion=occasion)
        return learners


def pass_on(clue: Clue, *, teller: Character, to: Sequence[Character], by: Member) -> None:
    """It goes the same way whether or not they knew it, since that is their secret."""
    with writing(by) as writer:
        (teller,) = _as_they_are([teller], by)
        teller.must_be_played_by(by)
        teller.must_be_active()
        if not _learnings(clue).filter(character=teller).exists():
            raise Refusal(f"{teller} does not know that clue.")
        keeping.fresh(writer, clue)
        chosen = [each for each in _as_they_are(to, by) if each != teller]
        if not chosen:
            raise Refusal(f"Choose someone other than {teller}.", field="to")
        passings = _learnings(clue).filter(passed_from__character=teller)
        told = set(passings.values_list("character", flat=True))
        hearers = [each for each in chosen if each.pk not in told]
        if not hearers:
            raise Refusal(f"{teller} has already told {listed(map(str, chosen))}.", field="to")
        _tell(writer, clue, hearers, teller)


def make_blackmail(clue: Clue, *, holder: Character, by: Member) -> Obligation:
    """Only the holder's player and the GM learn of it."""
    with writing(by, as_gm=True) as writer:
        keeping.fresh(writer, clue)
        (holder,) = _as_they_are([holder], by)
        own = _learnings(clue).filter(character=holder)
        if not clue.person:
            raise Refusal("That clue is about nobody. Edit it to say whom it is about.")
        if not (learning := own.first()):
            raise Refusal(f"{holder} does not know that clue.")
        if own.filter(blackmail__isnull=False, blackmail__ended_in=None).exists():
            raise Refusal(f"{holder} already holds that as Blackmail.")
        learning.blackmail = held = record_grant(
            writer, holder, Obligation.Kind.BLACKMAIL, clue.person, clue.name, learning.audience
        )
        learning.save(update_fields=["blackmail"])
        # It quotes the clue, so it must go out of sight if the clue is taken back.
        learning.entries.add(held.explained_in)
        return held


def mark_as_read(member: Member, clue: Clue | None = None) -> None:
    """A GM who looks, even through his eyes, reads nothing for a player."""
    if not (member.is_gm or member.is_borrowed):
        unread = Learning.objects.visible_to(member).filter(is_unread=True)
        if ids := list((unread.filter(clue=clue) if clue else unread).values_list("pk", flat=True)):
            Learning.objects.filter(pk__in=ids).update(is_unread=False)


def _learnings(clue: Clue) -> Any:
    return Learning.objects.filter(clue=clue, is_removed=False)


def _as_they_are(characters: Iterable[Character], by: Member) -> list[Character]:
    """Read again under the lock, since one may have changed hands."""
    ids = {each.pk for each in characters}
    if not ids:
        raise Refusal("Choose who learns it.", field="to")
    found = list(Character.objects.visible_to(by).filter(pk__in=ids).select_related("owner"))
    if len(found) < len(ids):
        raise Refusal("That character is not in this campaign.", field="to")
    return found


def _tell(
    writer: Writer, clue: Clue, learners: list[Character], teller: Character | None, **how: Any
) -> None:
    words, shared = quoted(sentence(clue.name)), None
    if learners[1:]:
        who = listed(map(str, learners))
        told = f"{teller} told {who}" if teller else f"{writer.author} gave a clue to {who}"
        shared = writer.add(SHARED, f"{told}: {words}", audience=GM_ONLY)
    passed_from = _learnings(clue).filter(character=teller).first() if teller else None
    # An entry that named a secret teller would be kept from the very player whom it is for.
    named = [teller] if teller and not teller.secrecy else []
    with writer.because_of(shared):
        for each in learners:
            # Not `private_audience`, because what an NPC knows does wait for a player.
            audience = of_holder(each.holding, each.owner.seat if each.owner else NOBODY)
            source = f" from {teller}" if named else ""
            keeping.keep(
                writer,
                Learning(campaign=writer.campaign, clue=clue, character=each),
                f"{each} learned a clue{source}: {words}",
                kind=LEARNED,
                told_to=audience,
                about=[each, *named],
                audience=audience,
                game_session=writer.game_session,
                teller=teller,
                passed_from=passed_from,
                **how,
            )

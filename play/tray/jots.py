"""Deeds noted during play, by the GM, a player or a roll, to be priced later."""

from collections.abc import Mapping

from django.db.models import QuerySet

from campaigns.audiences import GM_ONLY
from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Member
from characters.models import Character
from play.tray.models import Jot
from rules.deeds import Case, with_sign
from rules.questions import Answer, defaults
from rules.refusal import Refusal
from rules.words import quoted, sentence

JOTTED = Kind("jot", "The tray")
# A scene's ending proposed it.
PROPOSED = Kind("proposed", "The tray")
DROPPED = Kind("jot_dropped", "The tray")


def waiting_jots(gm: Member) -> QuerySet[Jot]:
    gm.must_be_gm()
    waiting = Jot.objects.filter(character__campaign=gm.campaign_id, settled_in=None)
    standing = waiting.filter(noted_in__reversal=None).select_related("noted_in", "character")
    return standing.order_by("pk")


def worth_of(jot: Jot, gm: Member) -> str:
    """Such as "+3 Glory", by the table and the sheet as they are now."""
    rules = gm.campaign.rules
    if not (deed := rules.awards.deeds.get(jot.deed)):
        return ""
    # Every jot is in her campaign, so this saves a query for each.
    jot.character.campaign = gm.campaign
    try:
        priced = list(deed.price(Case(jot.character.sheet, defaults(deed.questions) | jot.answers)))
    except Refusal:
        return ""
    pips = (each for each in priced if each.kind == "pips")
    return ", ".join(f"{with_sign(each.amount)} {rules.scales[each.key].name}" for each in pips)


def jot_deed(character: Character, *, by: Member, deed: str = "", words: str = "") -> Jot:
    """Only the GM sees her own jot. A player's nomination is seen by him and the GM."""
    with writing(by) as writer:
        by.must_play()
        if not deed and not words:
            raise Refusal("Pick a deed, or say what happened.", field="words")
        verb = "noted" if by.is_gm else "nominated"
        return put_in_tray(
            writer, character, f"{by} {verb} {character}", deed, words, {}, by.audience
        )


def put_in_tray(
    writer: Writer,
    character: Character,
    lead: str,
    deed: str,
    words: str,
    answers: Mapping[str, Answer],
    audience: str = GM_ONLY,
    kind: Kind = JOTTED,
) -> Jot:
    what = ", ".join(filter(None, [deed and writer.campaign.rules.awards.deeds[deed].name, words]))
    entry = writer.add(kind, sentence(f"{lead}: {what}"), audience=audience, about=[character])
    return Jot.objects.create(
        character=character, deed=deed, words=words, answers=answers, noted_in=entry
    )


def drop_jot(jot: Jot, *, by: Member) -> None:
    with writing(by, as_gm=True) as writer:
        if waiting_jots(by).filter(pk=jot.pk).exists():
            told = f"{by} let it pass: {quoted(jot.noted_in.text)}"
            jot.settled_in = writer.add(DROPPED, told, audience=GM_ONLY, about=[jot.character])
            jot.save(update_fields=["settled_in"])


@JOTTED.undone_by
@PROPOSED.undone_by
def _withdraw(entry: Entry, writer: Writer) -> None:
    reversal = writer.reverse(entry, about=entry.characters.all())
    Jot.objects.filter(noted_in=entry, settled_in=None).update(settled_in=reversal)


@DROPPED.undone_by
def _put_back(entry: Entry, writer: Writer) -> None:
    jot = entry.settled_jots.get().noted_in.number
    entry.settled_jots.update(settled_in=None)
    writer.reverse(entry, about=entry.characters.all(), jot=jot)


@JOTTED.redone_by
@PROPOSED.redone_by
def _note_again(entry: Entry, writer: Writer) -> None:
    Jot.objects.filter(noted_in=entry, settled_in=entry.undoing).update(settled_in=None)
    writer.restore(entry, about=entry.characters.all())


@DROPPED.redone_by
def _drop_again(entry: Entry, writer: Writer) -> None:
    jot = waiting_jots(writer.author).filter(noted_in__number=entry.kept_for_redo("jot"))
    if not jot.update(settled_in=entry):
        raise Refusal("That deed is no longer in the tray.")
    writer.restore(entry, about=entry.characters.all())

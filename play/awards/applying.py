"""Writing awards and debriefs: every award on the slate, or none."""

from collections.abc import Iterable, Sequence

from campaigns import schedule
from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.redoing import let_stand_again, undone_with
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Member
from campaigns.sessions.models import GameSession
from characters.models import Character
from play.awards import sources
from play.awards.awards import Award
from play.awards.debriefs import DEBRIEF, last_debrief, standing_debrief
from play.awards.developments import Development, is_a_development
from play.awards.merging import LINES, line_of
from play.awards.models import Receipt, Source, Worksheet
from play.awards.slate import Slate, party_of
from play.lasting.changing import end_with_the_session
from play.tray.jots import PROPOSED
from rules.refusal import Refusal
from rules.words import quoted

AWARD = Kind("award", "The tray")


def apply_award(
    awards: Sequence[Award], *, by: Member, session: GameSession | None = None
) -> Entry:
    """With a `session`, the award is filed under it, however long ago it was."""
    with writing(by, as_gm=True) as writer:
        session = session or writer.game_session
        slate = _priced(Slate(by, session), awards)
        if not any(books.changes for books in slate.books):
            raise Refusal("There is nothing to award yet. Add a line, and choose who it is for.")
        told = f"{by} made an award" + (f" for Session {session.number}." if session else ".")
        entry = writer.add(AWARD, told, audience=GM_ONLY, game_session=session, late=True)
        _write(writer, slate, entry)
        # Players at the table see it in the feed. Those who have gone home need telling.
        if session and not session.is_playing:
            _make_out_receipts(entry, [books.character for books in slate.books if books.changes])
        return entry


def apply_debrief(
    session: GameSession,
    awards: Sequence[Award],
    *,
    by: Member,
    details: schedule.SessionDetails | None = None,
    developments: Sequence[Development] = (),
) -> Entry:
    """End the game session if it is in play, with its recap and other `details`, and award."""
    with writing(by, as_gm=True) as writer:
        session.refresh_from_db()
        if session.is_planned or standing_debrief(session):
            raise Refusal(f"Session {session.number} is not waiting for a debrief.")
        slate = _priced(Slate(by, session, closes=True), awards)
        schedule.revise_session(writer, session, details or {})
        if was_playing := session.is_playing:
            schedule.close_session(writer, session)
        if entry := slate.reopens:
            _give_again(writer, slate, entry)
        else:
            told = f"{by} closed the books on Session {session.number}."
            entry = writer.add(DEBRIEF, told, audience=EVERYONE, game_session=session, late=True)
        _write(writer, slate, entry)
        with writer.because_of(entry):
            for each in developments:
                each.write(by)
        if was_playing:
            end_with_the_session(writer)
        # Whoever missed the evening is told of it too, though nothing of his changed.
        _make_out_receipts(entry, [books.character for books in slate.books])
        return entry


def _priced(slate: Slate, awards: Sequence[Award]) -> Slate:
    for refusal in slate.enter(awards).values():
        raise refusal
    return slate


def _give_again(writer: Writer, slate: Slate, debrief: Entry) -> None:
    """Redo the undone debrief, except for the gifts that were removed or corrected."""
    undoing, left_out = debrief.undoing, slate.gifts.keys() - slate.redone
    # The page offers its clocks and attitudes again, and they are written afresh.
    left_out |= {each.number for each in undone_with(debrief) if is_a_development(each)}
    let_stand_again(debrief, writer, left_out)
    sources.put_back(debrief, undoing)
    sources.take(debrief, slate.claimed)
    for books in slate.books:
        # The redo has moved his figures since the slate read them.
        books.character.reload()


def _write(writer: Writer, slate: Slate, entry: Entry) -> None:
    if slate.taken:
        sources.take(entry, slate.taken)
    with writer.because_of(entry):
        for change in (each for books in slate.books for each in books.changes):
            before = writer.campaign.last_entry
            if change.write:
                change.write(writer)
            if change.sources:
                Source.objects.bulk_create(
                    Source(waited_in=source, given_in=effect)
                    for source in writer.campaign.entries.filter(number__in=change.sources)
                    for effect in entry.effects.filter(number__gt=before)
                )


def _make_out_receipts(entry: Entry, characters: Iterable[Character]) -> None:
    entry.receipts.all().delete()
    Receipt.objects.bulk_create(
        Receipt(member=each.owner, character=each, entry=entry)
        for each in characters
        if each.owner and not each.owner.is_gm
    )


@AWARD.undone_by
def _take_back(entry: Entry, writer: Writer) -> None:
    sources.put_back(entry, writer.reverse(entry, taken=sources.taken_by(entry)))


@AWARD.redone_by
def _restore(entry: Entry, writer: Writer) -> None:
    sources.take(entry, entry.undoing.data.get("taken", ()))
    writer.restore(entry)


@DEBRIEF.undone_by
def _reopen(entry: Entry, writer: Writer) -> None:
    _take_back(entry, writer)
    _make_out_receipts(entry, party_of(entry.game_session, writer.author, entry))
    # It opens again with what it gave, and not with lines that were typed at any other time.
    for worksheet in Worksheet.objects.filter(game_session=entry.game_session):
        worksheet.typed = {
            n: v for n, v in worksheet.typed.items() if n != LINES and not line_of(n)
        }
        worksheet.save(update_fields=["typed"])


@DEBRIEF.redone_by
def _close_again(entry: Entry, writer: Writer) -> None:
    if entry.game_session and last_debrief(entry.game_session) != entry:
        raise Refusal("A later debrief of that game session has taken its place.")
    _restore(entry, writer)
    _make_out_receipts(entry, party_of(entry.game_session, writer.author, entry))


def _take_from_the_tray_again(effect: Entry, writer: Writer) -> None:
    if sources.taken_elsewhere(effect):
        raise Refusal(f"{quoted(effect.text)} {sources.TAKEN}")
    if effect.cause:
        sources.take(effect.cause, sources.behind([effect]))


AWARD.readmits = DEBRIEF.readmits = _take_from_the_tray_again
# Otherwise an ending that is undone and played again would give its Glory twice.
PROPOSED.spender = sources.given_for

from typing import Any

from django.core.exceptions import PermissionDenied

from campaigns.audiences import EVERYONE, GM_ONLY, covers, narrowest
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Member
from characters.favors.models import Party
from characters.notes.mentions import Directory
from pages.forms import LONGEST_PROSE
from pages.markdown import must_be_drawable
from rules.refusal import Refusal
from world.lore import keeping
from world.ties.models import Tie, end
from world.ties.words import LONGEST_WORD, answer_to, tidied


def save_tie(
    tie: Tie | None,
    *,
    by: Member,
    source: Party | None = None,
    target: Party | None = None,
    word: str | None = None,
    note: str | None = None,
    audience: str | None = None,
) -> Tie:
    """One direction. A new tie needs its ends and its word, and an old one keeps its ends.

    Whatever is left out stays as it is. A new tie is the GM's alone.
    """
    with writing(by, as_gm=True) as writer:
        tie = tie or _begun(writer, source, target)
        keeping.fresh(writer, tie)
        _write(writer, tie, word, note, audience)
        return tie


def tie_both_ways(
    source: Party,
    target: Party,
    *,
    word: str,
    by: Member,
    word_back: str = "",
    note: str = "",
    audience: str = GM_ONLY,
) -> tuple[Tie, Tie]:
    """Two ties, which one undo takes back. The note is the first one's.

    If the way back is there already, it stays as it is.
    """
    with writing(by, as_gm=True) as writer:
        there = _begun(writer, source, target)
        written = _write(writer, there, word, note, audience)
        word_back = _checked_word(word_back.strip() or answer_to(there.word), by, "word_back")
        if standing := Tie.objects.between(target, source, word_back):
            return there, standing[0]
        with writer.because_of(written):
            back = save_tie(
                None, source=target, target=source, word=word_back, audience=audience, by=by
            )
        return there, back


def reveal_tie(tie: Tie, *, by: Member) -> Tie:
    return save_tie(tie, audience=EVERYONE, by=by)


def remove_tie(tie: Tie, *, by: Member) -> None:
    """The other direction stays."""
    with writing(by, as_gm=True) as writer:
        keeping.fresh(writer, tie)
        told = f"{by} removed a tie: {tie.in_prose}"
        keeping.keep(writer, tie, told, about=[tie.source, tie.target], is_removed=True)


def _begun(writer: Writer, source: Party | None, target: Party | None) -> Tie:
    if not source or not target:
        raise Refusal("A tie needs someone at each end.", field="target")
    ends = end("source", _as_it_stands(writer, source))
    return Tie(campaign=writer.campaign, **ends, **end("target", _as_it_stands(writer, target)))


def _as_it_stands(writer: Writer, party: Party) -> Party:
    """It may have been hidden, renamed or deleted since it was read."""
    if party.campaign_id != writer.campaign.pk:
        raise PermissionDenied("That is in another campaign.")
    found: Party | None = type(party).objects.within(writer.campaign).filter(pk=party.pk).first()
    if not found:
        raise Refusal(f"{party} is no longer in this campaign.", field="target")
    return found


def _write(
    writer: Writer, tie: Tie, word: str | None, note: str | None, audience: str | None
) -> Entry | None:
    by, is_new, ends = writer.author, not tie.pk, [tie.source, tie.target]
    audience = tie.audience if audience is None else audience
    fields: dict[str, Any] = {"audience": narrowest(tie.audience, audience)}
    if is_new or word not in (None, tie.word):
        fields["word"] = _checked_word(word or "", by, "word")
    if note is not None:
        fields["note"] = _checked_note(note)
    worded = Tie(
        word=fields.get("word", tie.word), **end("source", ends[0]), **end("target", ends[1])
    )
    told = f"{by} {'wrote' if is_new else 'revised'} a tie: {worded.in_prose}"
    written = keeping.keep(writer, tie, told, about=ends, **fields)
    if not covers(tie.audience, audience):
        # Someone who meets one of its ends later is not told of it as if he had been there.
        told_to = narrowest(audience, *(each.audience for each in ends))
        with writer.because_of(written):
            keeping.keep(
                writer,
                tie,
                f"It became known that {tie.in_prose}",
                kind=keeping.HAPPENED,
                told_to=told_to,
                about=ends,
                audience=audience,
            )
    return written


def _checked_word(word: str, by: Member, field: str) -> str:
    word = tidied(word)
    if not word or "\0" in word:
        raise Refusal("A tie needs a word, such as lord, kin or rival.", field=field)
    if len(word) > LONGEST_WORD:
        raise Refusal(f"A tie's word can be at most {LONGEST_WORD} characters.", field=field)
    if "@" in word and (mention := Directory(by).first_secret_in(word)):
        raise Refusal(f"{mention} is a secret. Put it in the note, which hides it.", field=field)
    return word


def _checked_note(note: str) -> str:
    if "\0" in note:
        raise Refusal("A note cannot hold a null character.", field="note")
    if len(note) > LONGEST_PROSE:
        raise Refusal(f"A note can be at most {LONGEST_PROSE:,} characters.", field="note")
    must_be_drawable(note)
    return note

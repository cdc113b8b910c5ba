"""Glory and Infamy move only once a deed is known. Until then the award is held."""

from django.db.models import Q, QuerySet

from campaigns.audiences import GM_ONLY
from campaigns.chronicle.kinds import UNDO, Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer
from campaigns.models import Member
from characters.models import Character
from characters.pips.adjusting import award_pips
from characters.pips.models import HeldAward
from characters.writing import changing
from rules.refusal import Refusal
from rules.words import because

HELD = Kind("held", "Standing", spender=lambda entry: Entry.objects.filter(released__held_in=entry))
SETTLED = Kind("held_settled", "Standing", indivisible=True)


def held_awards(gm: Member) -> QuerySet[HeldAward]:
    gm.must_be_gm()
    waiting = HeldAward.objects.filter(character__campaign=gm.campaign_id, settled_in=None)
    return waiting.select_related("held_in").order_by("pk")


def hold_fame(
    writer: Writer, character: Character, scale: str, pips: int, reason: str, audience: str
) -> HeldAward:
    held = HeldAward(character=character, scale=scale, pips=pips, reason=reason, meant_for=audience)
    told = f"Held until it is known: {_in_words(held)}."
    held.held_in = writer.add(HELD, told, audience=GM_ONLY, about=[character])
    held.save()
    return held


def settle(held: HeldAward, *, release: bool, by: Member) -> None:
    character = held.character
    with changing(character, by, as_gm=True) as writer:
        if HeldAward.objects.exclude(settled_in=None).filter(pk=held.pk).exists():
            raise Refusal("That award has already been released or dropped.")
        told = f"{by} {'released' if release else 'dropped'} {_in_words(held)}."
        held.settled_in = writer.add(SETTLED, told, audience=GM_ONLY, about=[character])
        held.save(update_fields=["settled_in"])
        if release:
            with writer.because_of(held.settled_in):
                award_pips(writer, character, held.scale, held.pips, held.reason, held.meant_for)


def _in_words(held: HeldAward) -> str:
    scale = held.character.rules.scales[held.scale]
    return f"{held.pips:+} {scale.name} to {held.character}{because(held.reason)}"


@HELD.undone_by
def _forget(entry: Entry, writer: Writer) -> None:
    reversal = writer.reverse(entry, about=entry.characters.all())
    HeldAward.objects.filter(held_in=entry, settled_in=None).update(settled_in=reversal)


@HELD.redone_by
def _remember(entry: Entry, writer: Writer) -> None:
    # If it had been released, and that was let stand, it is not held a second time.
    forgotten = HeldAward.objects.filter(held_in=entry, settled_in__kind=UNDO.key)
    forgotten.update(settled_in=None)
    writer.restore(entry, about=entry.characters.all())


@SETTLED.redone_by
def _settle_again(entry: Entry, writer: Writer) -> None:
    held = HeldAward.objects.filter(
        held_in__campaign=writer.campaign, held_in__number=entry.kept_for_redo("held")
    )
    # One whose holding alone is undone had been let stand.
    if not held.filter(Q(settled_in=None) | Q(settled_in=entry.undoing)).update(settled_in=entry):
        raise Refusal("That fame has since been released, dropped or undone.")
    writer.restore(entry, about=entry.characters.all())


@SETTLED.undone_by
def _hold_again(entry: Entry, writer: Writer) -> None:
    held = entry.released.get().held_in.number
    hold_again(entry, writer.reverse(entry, about=entry.characters.all(), held=held))


def hold_again(entry: Entry, reversal: Entry) -> None:
    """What an undone entry had settled waits once more, unless its holding is undone too."""
    entry.released.exclude(held_in__reversal=None).update(settled_in=reversal)
    entry.released.update(settled_in=None)

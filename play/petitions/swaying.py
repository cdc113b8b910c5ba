"""Winning influence with a person: by a roll, a Favor, Blackmail or the GM's own word."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from django.core.exceptions import PermissionDenied

from campaigns.audiences import EVERYONE, GM_ONLY, narrowest
from campaigns.chronicle.models import Entry
from campaigns.chronicle.revealing import veil
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Guarded, Member
from characters.favors import ledger
from characters.favors.models import Obligation
from characters.writing import changing
from pages.forms import LONGEST_REASON
from play.petitions.editing import still_open
from play.petitions.means import Hand, Means
from play.petitions.models import Backer, Listener, Side, Sway
from play.rolling.aiming import aimed
from play.rolling.rolls import audience_for, resolve, throw
from rules import petitions
from rules.dice.sources import SECURE_DICE, DiceSource
from rules.refusal import Refusal
from rules.rolling.rolls import Attempt
from rules.words import because
from world.lore import keeping

LARGEST_ADJUSTMENT = 100


def at_his_tn(attempt: Attempt, listener: Listener) -> Attempt:
    """Whatever else was declared, it is a plain roll against the TN that the GM set."""
    return replace(
        attempt, tn=listener.tn, hides_tn=listener.hides_tn, contested=False, purpose="", level=0
    )


def why_no_roll(hand: Hand, listener: Listener) -> str:
    if hand.tries_left:
        return ""
    return (
        f"{hand.backer} has no more tries at {listener} in this game session. "
        "The GM can allow another."
    )


def roll_to_sway(
    listener: Listener,
    backer: Backer,
    attempt: Attempt,
    *,
    by: Member,
    seen_by: str = "everyone",
    shown: str = "",
    faces: str = "",
    dice: DiceSource = SECURE_DICE,
) -> Entry:
    """Returns the roll's entry. The other arguments are those of `make_roll`."""
    character = backer.character
    with changing(character, by) as writer:
        if why := why_no_roll(_hand(writer, listener, backer), listener):
            raise Refusal(why)
        attempt = aimed(character, at_his_tn(attempt, listener), listener.character, by)
        roll = throw(writer, character, attempt, dice, shown, faces)
        readers = _readers(listener, backer, audience_for(seen_by, by, character))
        rolled = resolve(writer, roll, attempt, readers, listener.character)
        house = writer.campaign.rules.house
        with writer.because_of(rolled):
            _record(
                writer,
                listener,
                backer,
                f"{backer} sought to sway {listener} toward {_cause(backer.side)}",
                rolled.meant_for,
                means=Sway.Means.ROLL,
                roll=roll,
                amount=house[petitions.SUCCESS.key],
                for_each_raise=house[petitions.RAISE.key],
            )
        return rolled


def pull_lever(
    listener: Listener, backer: Backer, held: Obligation, *, by: Member, in_secret: bool = False
) -> Entry:
    """A Favor is spent. Blackmail is kept, but is used up for this game session."""
    character = backer.character
    with changing(character, by) as writer:
        levers = _hand(writer, listener, backer).levers
        if not (lever := next((each for each in levers if each.held == held), None)):
            raise Refusal(
                f"{backer} cannot use that on {listener}. It is spent, or has been used in this "
                "game session, or does not bear on that person."
            )
        held = lever.held
        readers = _readers(listener, backer, character.private_audience if in_secret else EVERYONE)
        is_favor = held.kind == Obligation.Kind.FAVOR
        spent = (ledger.record_end if is_favor else ledger.record_use)(writer, held, readers)
        told = f"{backer} pressed {listener} toward {_cause(backer.side)}"
        with writer.because_of(spent):
            _record(
                writer, listener, backer, told, spent.meant_for, means=held.kind, amount=lever.worth
            )
        _follow_the_ledger([spent])
        return spent


def adjust_influence(
    listener: Listener,
    *,
    side: Side,
    amount: int,
    by: Member,
    reason: str = "",
    in_secret: bool = False,
) -> Entry:
    with writing(by, as_gm=True) as writer:
        still_open(writer, listener.petition, listener, side)
        if not 0 < abs(amount) <= LARGEST_ADJUSTMENT:
            ends = f"from -{LARGEST_ADJUSTMENT} to {LARGEST_ADJUSTMENT}"
            raise Refusal(f"Give an amount {ends}, other than 0.", field="amount")
        if len(reason) > LONGEST_REASON:
            raise Refusal(f"This can be at most {LONGEST_REASON} characters.", field="reason")
        moved = f"{'gained' if amount > 0 else 'lost'} {abs(amount)} influence with {listener}"
        told = f"{_cause(side)} {moved}{because(reason)}"
        fields = {"means": Sway.Means.RULING, "side": side, "amount": amount, "reason": reason}
        return _record(writer, listener, None, told, GM_ONLY if in_secret else EVERYONE, **fields)


def allow_another_try(listener: Listener, backer: Backer, *, by: Member) -> None:
    """It does nothing while he still has a try, so two tabs allow only one."""
    with writing(by, as_gm=True) as writer:
        if not _hand(writer, listener, backer).tries_left:
            told = f"{backer} may try again to sway {listener} toward {_cause(backer.side)}"
            readers = backer.character.private_audience
            _record(writer, listener, backer, told, readers, means=Sway.Means.LEAVE)


def _hand(writer: Writer, listener: Listener, backer: Backer) -> Hand:
    still_open(writer, listener.petition, listener, backer)
    keeping.fresh(writer, backer.side)
    if not all(writer.author.sees(each.audience) for each in _subjects(listener, backer)):
        raise PermissionDenied("That is not part of a petition that you know of.")
    for each in (listener.character, backer.character):
        each.campaign = writer.campaign
        each.must_be_active()
    if not (hands := Means(writer.author, [backer]).against(listener)):
        raise Refusal(f"{backer} must be swayed by someone else.")
    return hands[0]


def _subjects(listener: Listener, backer: Backer | None) -> list[Guarded]:
    whom = [listener.petition, listener, listener.character]
    return [*whom, backer, backer.character] if backer else [*whom]


def _readers(listener: Listener, backer: Backer, chosen: str) -> str:
    """Dice or a Favor that everyone saw would give a secret backer or a hidden person away."""
    return narrowest(chosen, *(each.audience for each in _subjects(listener, backer)))


def _cause(side: Side) -> str:
    return f"“{side}”"


def _record(
    writer: Writer,
    listener: Listener,
    backer: Backer | None,
    told: str,
    told_to: str,
    **fields: Any,
) -> Entry:
    sway = Sway(
        campaign=writer.campaign,
        audience=EVERYONE,
        petition=listener.petition,
        listener=listener,
        backer=backer,
        **({"side": backer.side} if backer else {}) | fields,
    )
    about = _subjects(listener, backer)
    entry = keeping.keep(writer, sway, told, kind=keeping.HAPPENED, told_to=told_to, about=about)
    assert entry
    sway.made_in = entry
    sway.save(update_fields=["made_in"])
    return entry


def _follow_the_ledger(spendings: Iterable[Entry]) -> None:
    """What a Favor or Blackmail won is as secret as its spending, now and if that changes."""
    for spent in spendings:
        veil(spent.effects.filter(kind=keeping.HAPPENED.key), "ledger", spent.audience)


ledger.ENDED.when_reshared = ledger.USED.when_reshared = _follow_the_ledger

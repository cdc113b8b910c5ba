"""Writing a letter, and what the GM then does with it."""

from typing import Any

from campaigns.audiences import GM_ONLY, covers, widest
from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Member
from characters.models import Character
from characters.writing import changing
from pages.forms import LONGEST_PROSE
from pages.markdown import must_be_drawable
from play.letters.models import Letter
from play.rolling.rolls import make_roll
from rules.dice.sources import SECURE_DICE, DiceSource
from rules.refusal import Refusal
from rules.rolling.rolls import Attempt
from rules.sheets.sheet import Skill
from world.lore import keeping

LETTER = keeping.undoable(Kind("letter", "Letters"))


def calligraphy_of(character: Character) -> Skill | None:
    """None if neither his sheet nor the ruleset has the skill."""
    return character.rules.sheets.find_skill("Calligraphy", character.sheet)


def write_letter(
    *,
    sender: Character,
    addressee: Character,
    text: str,
    by: Member,
    with_roll: bool = False,
    dice: DiceSource = SECURE_DICE,
) -> Letter:
    with changing(sender, by) as writer:
        sender.must_be_active()
        if not Character.objects.visible_to(by).filter(pk=addressee.pk).exists():
            raise Refusal("That is no longer one of the choices.", field="addressee")
        if addressee == sender:
            raise Refusal(f"Choose someone other than {sender}.", field="addressee")
        _must_be_readable(text)
        addressee.reload()
        letter = Letter(campaign=writer.campaign, sender=sender, addressee=addressee, text=text)
        entry = _keep(writer, letter, f"{sender} wrote a letter to {addressee}", [sender])
        if with_roll:
            with writer.because_of(entry):
                letter.roll = _roll_calligraphy(sender, by, dice).rolls.get()
            letter.save(update_fields=["roll"])
        return letter


def deliver(letter: Letter, *, by: Member) -> None:
    with writing(by, as_gm=True) as writer:
        _still_on_the_road(writer, letter)
        # The words are the same whether or not it was read on the way.
        told = f"A letter from {letter.sender} reached {letter.addressee}"
        _keep(writer, letter, told, [letter.sender, letter.addressee], is_delivered=True)


def intercept(
    letter: Letter, *, by: Member, taker: Character | None = None, goes_on: bool = False
) -> None:
    """Only the taker's player, if he has one, reads the letter and learns that it was taken."""
    with writing(by, as_gm=True) as writer:
        _still_on_the_road(writer, letter)
        if letter.is_intercepted:
            raise Refusal("That letter has already been intercepted.")
        if taker:
            if taker.campaign_id != letter.campaign_id or taker in (
                letter.sender,
                letter.addressee,
            ):
                raise Refusal("Choose someone other than its writer or its reader.", field="taker")
            taker.reload()
        told = (
            f"{taker or 'Someone'} intercepted a letter from {letter.sender} to {letter.addressee}"
        )
        _keep(writer, letter, told, [taker] if taker else [], is_intercepted=True, taker=taker)
        if goes_on:
            # Not an effect of the taking, since the delivery's readers must find no trace of that.
            deliver(letter, by=by)


def answer(letter: Letter, *, text: str, by: Member) -> Letter:
    """As the NPC to whom it was written. It is delivered first, if it has not been."""
    with writing(by, as_gm=True) as writer:
        keeping.fresh(writer, letter)
        npc, asker = letter.addressee, letter.sender
        if not npc.is_npc:
            raise Refusal(f"{npc} is a player's character. Deliver the letter instead.")
        if letter.replies.filter(is_removed=False).exists():
            raise Refusal("That letter has already been answered.")
        _must_be_readable(text)
        if not letter.is_delivered:
            deliver(letter, by=by)
        reply = Letter(
            campaign=writer.campaign,
            sender=npc,
            addressee=asker,
            text=text,
            answers=letter,
            is_delivered=True,
        )
        _keep(writer, reply, f"{npc} answered a letter from {asker}", [npc, asker])
        return reply


def _keep(
    writer: Writer, letter: Letter, told: str, readers: list[Character], **fields: Any
) -> Entry | None:
    """The players of `readers` are told, and can read the letter from now on."""
    ends = [letter.sender, letter.addressee]
    for reader in readers:
        for end in ends:
            if reader.owner_id and not covers(end.audience, reader.private_audience):
                raise Refusal(f"Whoever plays {reader} does not know of {end}. Reveal {end} first.")
    told_to = widest(GM_ONLY, *(each.private_audience for each in readers))
    return keeping.keep(
        writer,
        letter,
        told,
        kind=LETTER,
        told_to=told_to,
        about=[*ends, *readers],
        audience=widest(letter.audience, told_to),
        **fields,
    )


def _still_on_the_road(writer: Writer, letter: Letter) -> None:
    keeping.fresh(writer, letter)
    if letter.is_delivered:
        raise Refusal("That letter has already been delivered.")


def _roll_calligraphy(sender: Character, by: Member, dice: DiceSource) -> Entry:
    if not (skill := calligraphy_of(sender)):
        raise Refusal(f"{sender} has no Calligraphy to roll.", field="with_roll")
    # Dice that the whole table saw would tell the addressee that a letter exists.
    return make_roll(sender, Attempt(skill.trait, skill.name), by=by, seen_by="private", dice=dice)


def _must_be_readable(text: str) -> None:
    if not text.strip() or len(text) > LONGEST_PROSE or "\0" in text:
        raise Refusal(f"A letter is from 1 to {LONGEST_PROSE:,} plain characters.", field="text")
    must_be_drawable(text)

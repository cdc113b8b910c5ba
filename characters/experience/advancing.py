"""Where the rules price advancement: starting XP, what is bought besides Ranks, and refunds."""

from dataclasses import replace
from typing import Any

from django.db.models import QuerySet, Sum

from campaigns.audiences import GM_ONLY
from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.undoing import take_back
from campaigns.chronicle.writing import Writer
from campaigns.models import Member
from campaigns.sessions.models import latest_started
from characters.abilities.editing import ABILITY, save_ability
from characters.experience.ledger import SPENT, book, check_funds, spend_xp
from characters.experience.models import XpChange
from characters.figures.movements import MONEY
from characters.models import Character
from characters.review import pending
from characters.sheet.editing import moved_by
from characters.sheet.emphases import add_emphasis, check_emphasis, room_at
from characters.sheet.skills import add_skill, skill_named, use_in_words
from characters.writing import changing
from rules.effects.vocabulary import FigureModifier, Grant
from rules.refusal import Refusal
from rules.sheets.advancement import ADVANTAGE, DISADVANTAGE, Advancement
from rules.sheets.sheet import Ability, Sheet
from rules.words import sentence

STARTING = Kind("xp_start", "Experience")


def prices_for(character: Character) -> Advancement:
    if not character.rules.advancement:
        raise Refusal(f"{character.rules.name} has no prices of its own.")
    return character.rules.advancement


def give_starting_xp(character: Character, *, by: Member) -> None:
    with changing(character, by) as writer:
        amount = prices_for(character).starting_xp
        told = f"{character} began with {amount} XP to spend."
        entry = writer.add(STARTING, told, audience=character.numbers_audience, about=[character])
        book(character, amount, "At the start", entry)


def charge_at_the_start(writer: Writer, character: Character, what: str, xp: int) -> None:
    """For something that is part of how he was made, and so cannot be refunded."""
    told = f"{character} paid {xp} XP for {what}."
    entry = writer.add(STARTING, told, audience=character.numbers_audience, about=[character])
    book(character, -xp, what, entry)


def is_in_play(character: Character) -> bool:
    """Creation lasts from a character's starting XP until a game session next starts."""
    now = latest_started(character.campaign)
    return not character.xp_changes.filter(
        entry__kind=STARTING.key, entry__game_session=now
    ).exists()


def standing_purchases(character: Character) -> QuerySet[XpChange]:
    return character.xp_changes.filter(entry__kind=SPENT.key, entry__reversal=None)


def xp_left_in_disadvantages(character: Character) -> int:
    """One that is kept from his player does not count, or the figure would give it away."""
    taken = standing_purchases(character).filter(amount__gt=0)
    if character.private_audience != GM_ONLY:
        taken = taken.exclude(entry__audience=GM_ONLY)
    given = taken.aggregate(xp=Sum("amount", default=0))["xp"]
    return max(prices_for(character).disadvantage_cap - int(given), 0)


def buy_skill(character: Character, *, name: str, by: Member, trait: str = "") -> Entry:
    """The first Rank of a listed skill, or of one that is in no list."""
    with changing(character, by) as writer:
        known = skill_named(character, name, trait)
        if known.rank:
            raise Refusal(f"{character} already has {known.name} {known.rank}.", field="name")
        key, usual = f"skills.{known.name}", prices_for(character).skill_price(1)
        cost = character.rules.effects.xp_price(character.sheet, usual, skill=known.name)
        check_funds(character, cost)
        if pending.must_wait(by):
            use = use_in_words(character, replace(known, trait=trait or known.trait))
            wish, terms = f"{known.name} 1, {use}, for {cost} XP", {"name": name, "trait": trait}
            return pending.ask(writer, character, "buy_skill", wish, key, cost, before="0", **terms)
        add_skill(character, name=name, rank=0, trait=trait, by=by)
        return spend_xp(character, key=key, by=by)


def buy_emphasis(character: Character, *, skill: str, name: str, by: Member) -> Entry:
    with changing(character, by) as writer:
        cost = prices_for(character).emphasis_price(check_emphasis(character, skill, name))
        check_funds(character, cost)
        what = f"the emphasis {name} in {skill}"
        if pending.must_wait(by):
            wish = f"{what} for {cost} XP"
            return pending.ask(
                writer, character, "buy_emphasis", wish, what, cost, skill=skill, name=name
            )
        with writer.because_of(
            entry := _pay(writer, character, cost, what, skill=skill, name=name)
        ):
            add_emphasis(character, skill=skill, name=name, by=by)
        return entry


def buy_advantage(
    character: Character,
    *,
    name: str,
    cost: int,
    by: Member,
    sort: str = "",
    seen_by: str = "",
    in_play: bool | None = None,
) -> Entry:
    """`in_play` is for a request, which is priced as on the day it was made."""
    with changing(character, by) as writer:
        prices, what = prices_for(character), f"the advantage {name}"
        in_play = is_in_play(character) if in_play is None else in_play
        price = prices.advantage_price(cost, sort, in_play=in_play)
        check_funds(character, price)
        if pending.must_wait(by) or (prices.needs_consent(sort) and not by.is_gm):
            terms = {"name": name, "cost": cost, "sort": sort, "seen_by": seen_by}
            wish = f"{what} for {price} XP"
            return pending.ask(
                writer, character, "buy_advantage", wish, what, price, in_play=in_play, **terms
            )
        with writer.because_of(entry := _pay(writer, character, price, what, seen_by)):
            save_ability(character, name=name, kind=ADVANTAGE, seen_by=seen_by, by=by)
        return entry


def take_disadvantage(
    character: Character, *, name: str, worth: int, by: Member, seen_by: str = "private"
) -> Entry:
    """One that would pass the cap gives only what is left under it. In play it is the GM's gift."""
    with changing(character, by) as writer:
        gain, what = min(worth, xp_left_in_disadvantages(character)), f"the disadvantage {name}"
        if not gain:
            cap = prices_for(character).disadvantage_cap
            why = f"Disadvantages give at most {cap} XP in all. Add any more on the sheet."
            raise Refusal(why, field="worth")
        if pending.must_wait(by) or (is_in_play(character) and not by.is_gm):
            terms: dict[str, Any] = {"name": name, "worth": worth, "seen_by": seen_by}
            wish = f"{what} for {gain} XP"
            return pending.ask(writer, character, "take_disadvantage", wish, what, **terms)
        told = f"{character} took {what} for {gain} XP."
        entry = writer.add(SPENT, told, audience=character.audience_of(seen_by), about=[character])
        with writer.because_of(book(character, gain, what, entry)):
            save_ability(character, name=name, kind=DISADVANTAGE, seen_by=seen_by, by=by)
        return entry


def refund(character: Character, *, number: int, by: Member) -> Entry:
    """Take back the purchase that entry `number` made, if nothing later rests on it."""
    with changing(character, by) as writer:
        change = standing_purchases(character).filter(entry__number=number).first()
        if not change or not by.sees(change.entry.audience):
            raise Refusal("That purchase has already been refunded.")
        if why := bar_to_refund(character, change):
            raise Refusal(why)
        if pending.must_wait(by):
            wish = f"a refund of {change.reason}"
            subject, cost = f"refund {number}", max(change.amount, 0)
            return pending.ask(writer, character, "refund", wish, subject, cost, number=number)
        take_back(change.entry, writer)
        return change.entry.undoing


def bar_to_refund(character: Character, change: XpChange) -> str:
    bought = change.entry.data
    if change.amount > max(character.as_played().xp, 0):
        return f"Its {change.amount} XP have been spent. Refund something else first."
    if "catalogue" in bought:
        return _bar_to_giving_up(character, change)
    if within := character.sheet.skills.get(bought.get("skill", "")):
        price = prices_for(character).emphasis_price
        grows_dearer = price(within) > price(replace(within, emphases=()))
        if grows_dearer and bought["name"] in within.emphases[:-1]:
            return f"{within.emphases[-1]} was priced after it, so that goes first."
    if "rank" not in bought:
        return ""
    column, _, name = bought["raised"].partition(".")
    skill = character.sheet.skills.get(name) if column == "skills" else None
    now = character.traits[name] if column == "traits" else skill.rank if skill else 0
    if now > bought["rank"]:
        return f"Rank {now} rests on it, so that goes first."
    if now < bought["rank"]:
        return f"It has since been lowered to {now} by hand."
    if skill and len(skill.emphases) > room_at(character.rules, now - 1):
        return f"The emphasis {skill.emphases[-1]} rests on it, so that goes first."
    return ""


def _bar_to_giving_up(character: Character, change: XpChange) -> str:
    """For an entry of the catalogue. A secret that is kept from his player bars nothing."""
    gain = change.entry.effects.filter(kind=ABILITY.key).first()
    sheet, catalogue = character.sheet.knowing({"", "private"}), character.rules.catalogue
    own = next((a for a in sheet.abilities if gain and a.key == gain.data["key"]), None)
    if not (own and gain and catalogue and (entry := catalogue.entry(own.catalogue))):
        return ""
    if own.rank > gain.data["after"]["rank"]:
        return f"{own.name} rests on it, so that goes first."
    if any(isinstance(each, Grant) for each in own.effects):
        koku = sum(map(moved_by, gain.effects.filter(data__field=MONEY, reversal=None)))
        if koku > 0 and koku > character.as_played().koku:
            return "The koku that it gave have been spent."
    if cheaper := _last_made_cheaper(character, change, sheet, own):
        return f"It made {cheaper.reason} cheaper, so that goes first."
    return "" if gain.data["before"] else catalogue.learner(sheet).need_for(entry)


def _last_made_cheaper(
    character: Character, change: XpChange, sheet: Sheet, own: Ability
) -> XpChange | None:
    """The latest Rank that he has bought since `change`, at a price which that ability lowers."""
    if not any(isinstance(each, FigureModifier) for each in own.effects):
        return None
    without = replace(sheet, abilities=tuple(each for each in sheet.abilities if each != own))
    since = standing_purchases(character).filter(pk__gt=change.pk, entry__data__has_key="raised")
    price = character.rules.effects.xp_price
    for later in since.select_related("entry").order_by("-pk"):
        column, _, name = later.entry.data["raised"].partition(".")
        what, paid = {"trait" if column == "traits" else "skill": name}, -later.amount
        if price(sheet, paid, **what) < price(without, paid, **what):
            return later
    return None


def _pay(
    writer: Writer, character: Character, cost: int, what: str, seen_by: str = "", **bought: Any
) -> Entry:
    told = sentence(f"{character} spent {cost} XP on {what}")
    entry = writer.add(
        SPENT, told, audience=character.audience_of(seen_by), about=[character], **bought
    )
    return book(character, -cost, what, entry)

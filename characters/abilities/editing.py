import json
import secrets
from dataclasses import replace
from typing import Any, cast

from django.db.models import Q, QuerySet

from campaigns.audiences import narrowest
from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.revealing import conceal
from campaigns.chronicle.undoing import take_back
from campaigns.chronicle.writing import Writer
from campaigns.models import Member
from characters.abilities.following import FOLLOWED, as_given, as_listed, up_to_date
from characters.abilities.granting import give_grants
from characters.abilities.merging import Stored, changed, merged
from characters.figures.movements import MONEY
from characters.models import Character
from characters.pips.ledger import PIPS
from characters.review import pending
from characters.sheet.points import refund_points, spend_again, take_points
from characters.sheet.ranks import check_terms
from characters.stored import ability_as_data, as_ability
from characters.writing import changing
from rules.effects.faults import LONGEST_EFFECTS, MOST_EFFECTS
from rules.effects.stored import effects_as_data, readable_effects
from rules.refusal import Refusal
from rules.ruleset import Ruleset
from rules.sheets.advancement import DISADVANTAGE
from rules.sheets.sheet import Ability, Sheet
from rules.words import counted, sentence

ABILITY = Kind("ability", "Sheets")
MOST_ABILITIES = 200


def usual_secrecy(kind: str) -> str:
    return "private" if kind == DISADVANTAGE else ""


def new_ability_key() -> str:
    return f"ability-{secrets.token_hex(6)}"


def save_ability(
    character: Character,
    *,
    by: Member,
    key: str = "",
    seen_by: str | None = None,
    was: Stored | None = None,
    **fields: Any,
) -> Entry:
    """Add an ability, or with `key` rewrite one. `fields` are those of `Ability`.

    A request says what the ability `was`, so that approving it keeps what has changed since.
    """
    with changing(character, by) as writer:
        if was:
            wanted = was | fields | {"seen_by": seen_by}
            whole = merged(was, wanted, _own(character, key, by))
            seen_by = whole.pop("seen_by")
            fields = {name: value for name, value in whole.items() if name != "key"}
        entry = write_ability(writer, character, key, seen_by, fields)
        if entry.kind == ABILITY.key:
            give_grants(writer, character, entry)
        return entry


def write_ability(
    writer: Writer, character: Character, key: str, seen_by: str | None, fields: dict[str, Any]
) -> Entry:
    """`save_ability`, inside a write that has loaded the character."""
    by = writer.author
    before = _own(character, key, by) if key else None
    if not before and len(character.abilities) >= MOST_ABILITIES:
        raise Refusal(f"A sheet holds at most {MOST_ABILITIES} abilities.")
    if not before:
        fields = as_given(character, fields | {"seen_by": seen_by}, by)
        seen_by = fields.pop("seen_by")
    if not before and fields.get("catalogue"):
        fields = fields | as_listed(character, fields)
    ability = _written(key or new_ability_key(), fields)
    after = ability_as_data(ability)
    if seen_by is None:
        seen_by = before["seen_by"] if before else usual_secrecy(ability.kind)
    if before and before["kind"] != ability.kind and (sale := xp_given_for(character, key)):
        why = f"{before['name']} gave {sale.xp_change.amount} XP, so it stays a disadvantage."
        raise Refusal(why, field="kind")
    sheet = character.sheet_known_to(by)
    check_effects(character.rules, sheet, ability, before)
    others = (each for each in sheet.abilities if each.key != key)
    check_terms(character.rules, sheet, replace(sheet, abilities=(*others, ability)), by)
    effect = character.rules.effects.says(ability)
    what = f"the {ability.kind.lower()} {ability.name}" + (f" ({effect})" if effect else "")
    if pending.must_wait(by):
        wish = _wish(character, ability, what, before)
        asked = {name: after[name] for name in after.keys() - {"switched_on"}}
        terms = asked | {"key": key, "seen_by": seen_by, "was": before}
        return pending.ask(writer, character, "save_ability", wish, key or ability.name, **terms)
    after |= {"seen_by": seen_by, "switched_on": bool(before and before["switched_on"])}
    if before:
        _keep_its_history_to(character, key, seen_by)
    verb = "now has" if before else "gained"
    return _record(writer, character, before, after, f"{character} {verb} {what}")


def _written(key: str, fields: dict[str, Any]) -> Ability:
    """Its effects are dataclasses from a form, or JSON from a request that waited."""
    given = fields.get("effects", ())
    data = [each if isinstance(each, dict) else effects_as_data((each,))[0] for each in given]
    return Ability(key, **fields | {"effects": readable_effects(data)})


def check_effects(rules: Ruleset, sheet: Sheet, ability: Ability, before: Stored | None) -> None:
    """What it already had may stay, so that one faulty effect does not bar every other edit."""
    had = as_ability(before).effects if before else ()
    if len(ability.effects) > max(MOST_EFFECTS, len(had)):
        raise Refusal(f"An ability has at most {MOST_EFFECTS} effects. Divide it into two.")
    if len(json.dumps(effects_as_data(ability.effects))) > LONGEST_EFFECTS:
        raise Refusal(f"The effects of {ability.name} are too long. Divide it into two.")
    for place, effect in enumerate(ability.effects, 1):
        if effect not in had and (flaws := rules.effects.flaws(effect, sheet)):
            raise Refusal(f"Effect {place} of {ability.name} cannot work. {flaws[0].why}")


def _how_often(ability: Ability) -> str:
    limited = f", {counted(ability.uses, 'time')} a session"
    return {"always": "", "toggled": ", when chosen", "limited": limited}[ability.when]


def _wish(character: Character, ability: Ability, what: str, before: Stored | None) -> str:
    """All that bears on the numbers, since the GM decides by these words."""
    if not before:
        return what + _how_often(ability)
    old = as_ability(before)
    effect = character.rules.effects.says(old) or "no effect"
    return f"{what}{_how_often(ability)}; it was {old.name} ({effect}){_how_often(old)}"


def _keep_its_history_to(character: Character, key: str, seen_by: str) -> None:
    history = character.entries.filter(kind__in=(ABILITY.key, FOLLOWED.key), data__key=key)
    conceal(history, character.audience_of(seen_by))
    # The XP that was paid for it names it too.
    paid = character.entries.filter(effects__in=history, xp_change__isnull=False)
    conceal(paid, character.audience_of(seen_by))
    # So do the pips and the money that it gave.
    given = character.entries.filter(Q(kind=PIPS.key) | Q(data__field=MONEY), cause__in=history)
    conceal(given, character.audience_of(seen_by))


def xp_given_for(character: Character, key: str) -> Entry | None:
    """The entry in which he took that disadvantage for XP, if it still stands."""
    gained = character.entries.filter(kind=ABILITY.key, data__key=key)
    sales = character.entries.filter(effects__in=gained, kind="xp_spent", xp_change__amount__gt=0)
    return sales.filter(reversal=None).first()


def remove_ability(character: Character, *, key: str, by: Member, keeps_xp: bool = False) -> Entry:
    """A disadvantage takes its XP with it, unless the GM says that he `keeps_xp`."""
    with changing(character, by, as_gm=keeps_xp) as writer:
        before = _own(character, key, by)
        sale = None if keeps_xp else xp_given_for(character, key)
        xp = sale.xp_change.amount if sale else 0
        if not by.is_gm and xp > max(character.as_played().xp, 0):
            raise Refusal(
                f"{before['name']} gave {xp} XP, which have been spent. Refund something first."
            )
        if pending.must_wait(by):
            wish = f"to lose {before['name']}" + (f", and give back its {xp} XP" if xp else "")
            return pending.ask(writer, character, "remove_ability", wish, key, xp, key=key)
        if sale:
            take_back(sale, writer)
            character.reload()
            return sale.undoing
        return _record(
            writer, character, before, None, f"{character} no longer has {before['name']}"
        )


def switch_ability(character: Character, *, key: str, on: bool, by: Member) -> None:
    """While it is on it works without being chosen. A limited one spends a use to come on."""
    with changing(character, by) as writer:
        before = _own(character, key, by)
        if before["switched_on"] == on or (on and not as_ability(before).can_be_switched):
            return
        points = {key: 1} if on and before["when"] == "limited" else {}
        if points:
            take_points(character, key, 1)
        told = f"{character} {'is using' if on else 'stopped using'} {before['name']}"
        _record(writer, character, before, before | {"switched_on": on}, told, points=points)


def _own(character: Character, key: str, by: Member) -> Stored:
    for stored in character.abilities:
        if stored["key"] == key and by.sees(character.audience_of(stored["seen_by"])):
            return dict(stored)
    raise Refusal(f"That is no longer on {character}'s sheet.")


def _record(
    writer: Writer,
    character: Character,
    before: Stored | None,
    after: Stored | None,
    told: str,
    **data: Any,
) -> Entry:
    subject = after or before or {}
    _put(character, subject["key"], after)
    audience = narrowest(character.numbers_audience, character.audience_of(subject["seen_by"]))
    data |= {"key": subject["key"], "before": before, "after": after}
    return writer.add(ABILITY, sentence(told), audience=audience, about=[character], **data)


def _put(character: Character, key: str, stored: Stored | None) -> None:
    stored = stored and up_to_date(character, stored)
    by_key = {each["key"]: each for each in character.abilities} | {key: stored}
    character.abilities = [each for each in by_key.values() if each]
    character.save(update_fields=["abilities"])


def _stored(character: Character, key: str) -> Stored | None:
    return next((each for each in character.abilities if each["key"] == key), None)


@ABILITY.undone_by
def _restore(entry: Entry, writer: Writer) -> None:
    character, key = entry.characters.get(), entry.data["key"]
    was, before = _stored(character, key), entry.data["before"]
    history = character.entries.filter(kind=ABILITY.key, data__key=key).order_by("number")
    after = _left_by(entry, history, was)
    if before and not after and history[0].reversal_id:
        raise Refusal(f"Gaining {before['name']} has been undone since, so it cannot come back.")
    # What was bought goes whole when it is refunded, whatever has been written on it since.
    became = None if entry.cause_id and not before else changed(after, before, was)
    _put(character, key, became)
    refund_points(entry, writer, character)
    writer.reverse(entry, about=[character], was=was, became=became)
    if became:
        _keep_its_history_to(character, key, became["seen_by"])


def _left_by(entry: Entry, history: QuerySet[Entry], now: Stored | None) -> Stored | None:
    """Older entries stored only the state before them, so the next entry gives the one after."""
    if "after" in entry.data:
        return cast("Stored | None", entry.data["after"])
    following = history.filter(number__gt=entry.number).first()
    return following.data["before"] if following else now


@ABILITY.redone_by
def _change_again(entry: Entry, writer: Writer) -> None:
    character, key = entry.characters.get(), entry.data["key"]
    became, was = entry.kept_for_redo("became"), entry.kept_for_redo("was")
    _put(character, key, changed(became, was, _stored(character, key)))
    spend_again(entry, writer)

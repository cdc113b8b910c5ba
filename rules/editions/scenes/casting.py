"""Spells and other powers on one's Turn. A spell is rolled on the first of its actions."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from rules.dice.pools import MOST_DICE
from rules.editions import spells
from rules.editions.character import RINGS
from rules.editions.scenes.acting import Acting
from rules.editions.scenes.combat import fight
from rules.editions.scenes.concentration import lose_spell
from rules.editions.scenes.inquiry import About, Inquiry
from rules.editions.scenes.state import Action, Casting, Field, pick, targets
from rules.editions.switches import CANNOT, CAST_WELL, CASTING_TIME, SIMPLE_SPELLS
from rules.effects.lexicon import CASTS, ROLL, TRAIT
from rules.effects.vocabulary import Damage, Power
from rules.questions import Answers, Question
from rules.refusal import Refusal
from rules.rolling.rolls import Attempt, Plan, Result
from rules.scenes.effects.arena import arena_of
from rules.scenes.effects.chosen import complete, use_at_once
from rules.scenes.effects.offers import Offer, offers_to, plain_spells, roll_for, which_element
from rules.scenes.effects.triggers import occasion
from rules.scenes.effects.uses import Use
from rules.scenes.effects.using import judged
from rules.scenes.moves import TARGET, Given, Move
from rules.sheets.sheet import Ability
from rules.words import counted

HASTE = "haste"
_ANY_SPELL = (
    Question("spell", "The spell", ""),
    Question("element", "Element", "fire", choices=tuple((r.key, r.name) for r in RINGS)),
    Question("mastery", "Mastery Level", 1, lowest=1, highest=spells.NAMED.highest_level),
)


def power_moves(turn: Acting) -> Iterator[Move]:
    for offer in offers_to(turn.stage, turn.who):
        if not offer.spell:
            yield _taking(turn, offer.move(partial(use_at_once, offer)), offer.power.action)


def casting_under_way(turn: Acting) -> Iterator[Move]:
    def go_on(given: Given) -> None:
        casting = turn.fighter.casting
        assert casting
        casting.actions_left, casting.round = casting.actions_left - 1, turn.stage.state.round
        if casting.actions_left:
            turn.says(f"goes on casting, with {counted(casting.actions_left, 'Action')} to go")
        else:
            turn.fighter.casting = None
            casting.use.announce(turn.stage, "completes")
            _release(turn.stage, casting.use)

    if casting := turn.fighter.casting:
        is_unknown = casting.use.secrecy == "gm"
        label = f"Go on casting {casting.use.open_name if is_unknown else casting.use.name}"
        note = "A Round without it loses the spell."
        yield turn.action("pray", label, go_on, note=note, is_usual=True)


def spell_moves(turn: Acting) -> Iterator[Move]:
    if not spells.is_shugenja(turn.sheet):
        return
    stage, who = turn.stage, turn.who
    yield from (_by_its_power(turn, offer) for offer in offers_to(stage, who) if offer.spell)
    bearer = arena_of(stage).bearer(who)
    plain = {each.source.key for each in plain_spells(stage.rules, turn.sheet, bearer)}
    # One that lacks its Mastery Level is cast as if that were 1.
    known = [a for a in turn.sheet.abilities if a.key in plain or (a.element and not a.mastery)]
    for spell in known:
        yield _as_the_gm_rules(turn, spell)
    is_rare = any(a.element and a.secrecy != "gm" for a in turn.sheet.abilities)
    yield replace(_as_the_gm_rules(turn, None), rare=is_rare)


def takes_effect(stage: Field, use: Use, thrown: Result, actions_left: int = 0) -> bool:
    """Show the casting roll. If it succeeds the spell works, now or after its further actions."""
    done, attempt = judged(stage, use, thrown), thrown.plan.attempt
    about = _of_a_spell(attempt.keep if attempt else use.element)
    occasion(stage, CASTS, use.user, about=about)
    if done and CAST_WELL in Inquiry(stage, stage.state.fighters[use.user], about=about).choices(
        CANNOT.key
    ):
        stage.tell(f"{stage.name(use.user)}'s spell fails all the same.", use.user)
        return False
    if done and actions_left:
        told = f"The spell takes {counted(actions_left, 'more Action')}."
        stage.tell(told, use.user)
        stage.state.fighters[use.user].casting = Casting(done, actions_left, stage.state.round)
    elif done:
        _release(stage, done)
    return bool(done)


def _release(stage: Field, use: Use) -> None:
    if any(isinstance(step, Damage) for step in use.power.steps):
        struck = (who for who in use.targets if who != use.user)
        stage.state.fighters[use.user].turn.struck.extend(struck)
    complete(stage, use)


def _taking(turn: Acting, move: Move, cost: Action) -> Move:
    """The same move, now taking that much of his Turn."""
    return replace(move, act=turn.action(move.key, move.label, move.act, cost=cost).act)


def _by_its_power(turn: Acting, offer: Offer) -> Move:
    assert offer.spell
    # A spell whose power is a Simple or a Free Action takes that, and no casting time.
    cost = offer.power.action if offer.power.action != "complex" else _cost(turn, offer.spell)
    actions = _actions(turn, offer.spell.mastery, offer.spell.element) if cost == "complex" else 1

    def declared(answers: Answers) -> Use:
        return _hastened(offer.declared(answers), actions, answers)

    def cast(given: Given) -> None:
        use = declared(given.answers)
        _begin(turn, use, given, actions, pay=partial(offer.pay, use))

    time = f" It takes {counted(actions, 'Action')}." if actions > 1 else ""
    move = offer.move(
        cast,
        questions=(*offer.questions(), *_haste(actions)),
        roll=lambda answers: offer.roll(declared(answers)),
        note=(offer.says + time).strip(),
    )
    return _taking(turn, move, cost)


def _as_the_gm_rules(turn: Acting, spell: Ability | None) -> Move:
    """A spell with no power, or one that is on no sheet. Its caster may name dice of damage."""
    known: Answers = {}
    cost = _cost(turn, spell) if spell else "complex"
    if spell:
        known = {"spell": spell.name, "mastery": spell.mastery or 1}
        known = {**known, "element": spell.element} if spell.element else known

    def declared(answers: Answers) -> tuple[Use, int]:
        target, rolled, kept = (answers[key] for key in (TARGET, "rolled", "kept"))
        if (rolled or kept) and not (target and rolled and kept):
            raise Refusal("A spell's damage needs a target, dice to roll and dice to keep.")
        steps = (Damage(rolled=str(rolled), kept=str(kept)),) if rolled else ()
        use = Use(
            user=turn.who,
            name=str(answers["spell"]) or "a spell",
            power=Power(whom="anyone", steps=steps),
            secrecy=spell.secrecy if spell else "",
            is_spell=True,
            targets=(str(target),) if target else (),
        )
        actions = _actions(turn, int(answers["mastery"]), str(answers.get("element", "")))
        actions = actions if cost == "complex" else 1
        return _hastened(use, actions, answers), actions

    def roll(answers: Answers) -> Attempt | Plan:
        every = {**answers, **known}
        element, level = str(every["element"]), int(every["mastery"])
        attempt = spell and turn.stage.rules.casting(spell)
        attempt = attempt or replace(spells.NAMED.attempt, level=level)
        return roll_for(turn.stage, declared(every)[0], replace(attempt, keep=element))

    def cast(given: Given) -> None:
        use, actions = declared({**given.answers, **known})
        if spell:
            turn.fighter.spell_dice[spell.key] = [given.number("rolled"), given.number("kept")]
        _begin(turn, use, given, actions)

    if not spell:
        asked = (*_ANY_SPELL, *_aim(turn), *_haste(_actions(turn, spells.NAMED.highest_level)))
        return turn.action("cast", "Cast a spell", cast, asked, roll, due=False)
    actions = _actions(turn, spell.mastery, spell.element) if cost == "complex" else 1
    asked = (*_aim(turn, spell.key), *_haste(actions))
    asked = asked if spell.element else (which_element(turn.stage.rules, turn.sheet), *asked)
    label, is_unknown = f"Cast {spell.name}", spell.secrecy == "gm"
    return turn.action(
        spell.key, label, cast, asked, roll, cost=cost, due=False, is_gms_alone=is_unknown
    )


def _begin(
    turn: Acting, use: Use, given: Given, actions: int, pay: Callable[[], None] | None = None
) -> None:
    actions_left = actions - 1 - int(given.answers.get(HASTE, 0))
    use.announce(turn.stage, "begins to cast" if actions_left else "")
    lose_spell(turn.stage, turn.fighter)
    if pay:
        pay()
    if not takes_effect(turn.stage, use, given.result, actions_left):
        turn.after_failed_spell(given.result, use)


def _of_a_spell(element: str) -> About:
    return frozenset({(ROLL, spells.CAST), (TRAIT, element)})


def _actions(turn: Acting, mastery: int, element: str = "") -> int:
    if not fight(turn.stage).spells_take_time:
        return 1
    asked = Inquiry(turn.stage, turn.fighter, about=_of_a_spell(element))
    return max(mastery + asked.figure(CASTING_TIME), 1)


def _cost(turn: Acting, spell: Ability) -> Action:
    asked = Inquiry(turn.stage, turn.fighter, about=_of_a_spell(spell.element))
    is_quick = any(spell.mastery <= each.amount for each in asked.switched(SIMPLE_SPELLS.key))
    return "simple" if is_quick else "complex"


def _haste(actions: int) -> tuple[Question, ...]:
    faster = (
        (n, f"{counted(n, 'Action')} less for {counted(n, 'Raise')}") for n in range(1, actions)
    )
    asked = Question(HASTE, "Raises for speed", 0, choices=((0, "None"), *faster))
    return (asked,) if actions > 1 else ()


def _hastened(use: Use, actions: int, answers: Answers) -> Use:
    if (haste := int(answers.get(HASTE, 0))) >= actions:
        raise Refusal("A spell takes at least one Action. Call fewer Raises.", field=HASTE)
    return replace(use, raises_needed=use.raises_needed + haste)


def _aim(turn: Acting, key: str = "") -> tuple[Question, ...]:
    """A spell that dealt damage starts with the same dice, aimed at the likeliest foe."""
    rolled, kept = turn.fighter.spell_dice.get(key, (0, 0))
    others = targets(turn.stage, turn.fighter)
    target = pick(turn.stage, TARGET, "Target", [*others, turn.fighter], "Nobody")
    return (
        replace(target, default=others[0].who) if rolled and others else target,
        Question("rolled", "Its damage: dice rolled", rolled, highest=MOST_DICE),
        Question("kept", "Its damage: dice kept", kept, highest=MOST_DICE),
    )

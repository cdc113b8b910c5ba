"""What the GM can do to a fight at any time."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules.editions.arms import USUAL_WEAPON
from rules.editions.character import RINGS
from rules.editions.scenes.conditions import end_condition, let_go
from rules.editions.scenes.harm import wound
from rules.editions.scenes.state import Field, Fighter, edition, is_in
from rules.editions.states import MOUNTED, PRONE
from rules.questions import Answers, Question
from rules.rolling.part import HasRolls
from rules.scenes.moves import GM, Given, Move
from rules.scenes.shared.harm import add_wounds
from rules.scenes.shared.skirmish import SIDE, join_move
from rules.sheets.sheet import Skill
from rules.words import counted


def nameless_questions(rules: HasRolls, count: int) -> tuple[Question, ...]:
    kit = {detail.key: detail.choices for detail in rules.details}
    return (
        Question("count", "Nameless foes", count, "They need no sheets.", lowest=count, highest=12),
        Question("name", "Each is called", "Bandit"),
        Question("traits", "Their Traits", 2, lowest=1, highest=10, rare=True),
        Question("rank", "Their weapon skill", 2, highest=10, rare=True),
        Question(
            "weapon",
            "Their weapon",
            USUAL_WEAPON,
            choices=tuple((w, w) for w in kit["weapon"]),
            rare=True,
        ),
        Question(
            "armor", "Their armor", "None", choices=tuple((a, a) for a in kit["armor"]), rare=True
        ),
        Question(
            "falls_at", "Wounds that fell one", 20, "0 for the whole track.", highest=999, rare=True
        ),
    )


def enlist_nameless(stage: Field, answers: Answers) -> None:
    rules, called = edition(stage), str(answers["name"])[:100] or "Foe"
    skill = rules.sheets.known_weapons[str(answers["weapon"])].skill
    known = rules.sheets.find_skill(skill) or Skill(skill, "agility")
    earlier = sum(own.name.rpartition(" ")[0] == called for own in stage.state.extras.values())
    for nth in range(earlier + 1, earlier + int(answers["count"]) + 1):
        blank = rules.sheets.new_sheet(f"{called} {nth}")
        traits = {t.key: int(answers["traits"]) for ring in RINGS for t in ring.traits}
        sheet = replace(
            blank,
            traits={**blank.traits, **traits},
            skills={skill: replace(known, rank=int(answers["rank"]))},
            details={key: str(answers[key]) for key in ("weapon", "armor")},
            # Nameless foes have no Void Points to spend.
            spent={"void": traits["void"]},
        )
        who, side = stage.add_extra(sheet), str(answers.get("side", "foes"))
        stage.state.fighters[who] = Fighter(who=who, side=side, falls_at=int(answers["falls_at"]))


def gm_moves(stage: Field) -> Iterator[Move]:
    def join(who: str, given: Given) -> None:
        stage.state.fighters[who] = Fighter(who=who, side=given.text("side"))

    def reinforce(given: Given) -> None:
        stage.tell(f"{counted(given.number('count'), 'more fighter')} came.")
        enlist_nameless(stage, given.answers)

    asked = (*nameless_questions(stage.rules, 1), SIDE)
    yield join_move(stage, join)
    yield Move("nameless", GM, "Add nameless foes", reinforce, asked, due=False)
    for fighter in stage.state.fighters.values():
        if stage.is_there(fighter.who):
            yield from _tools(stage, fighter)


def _tools(stage: Field, fighter: Fighter) -> Iterator[Move]:
    who, name = fighter.who, stage.name(fighter.who)
    tool, degrees = partial(Move, due=False, about=who), stage.sheet(who).degrees
    held = {
        PRONE: fighter.prone or PRONE in degrees,
        MOUNTED: fighter.mounted or MOUNTED in degrees,
    }

    def harm(given: Given) -> None:
        amount, cause = given.number("wounds"), given.text("cause")
        cause = cause or ("the GM's ruling" if amount < 0 else "a stray blow")
        stage.tell(f"{name} is {'healed' if amount < 0 else 'harmed'} by {cause}.", who)
        if amount < 0:
            add_wounds(stage, who, amount, cause)
        else:
            wound(stage, who, amount, cause)

    def adjust(given: Given) -> None:
        stage.tell(f"The GM changed how {name} stands.", who)
        fighter.side = given.text("side")
        if "initiative" in given.answers:
            fighter.initiative = given.number("initiative")
        if given.answers["disarmed"] and not fighter.disarmed:
            let_go(stage, fighter)
        fighter.disarmed, fighter.has_left = (
            bool(given.answers[k]) for k in ("disarmed", "has_left")
        )
        for key, holds in held.items():
            if given.answers[key] and not holds:
                setattr(fighter, key, True)
            elif holds and not given.answers[key]:
                end_condition(stage, fighter, key, "the GM's ruling")

    wounds = Question(
        "wounds", "Wounds", 5, "Below 0 heals. Reduction does not count.", lowest=-999, highest=999
    )
    place = Question("initiative", "Initiative", fighter.initiative or 0, lowest=-999, highest=999)
    state = (
        *([place] if fighter.initiative is not None else []),
        replace(SIDE, default=fighter.side),
        Question(PRONE, "Knocked down", held[PRONE]),
        Question("disarmed", "Disarmed", fighter.disarmed),
        Question(MOUNTED, "Mounted", held[MOUNTED]),
        Question("has_left", "Out of the fight", fighter.has_left),
    )
    if is_in(stage, fighter):
        yield tool(f"harm-{who}", GM, "Wound or heal", harm, (wounds, Question("cause", "By", "")))
    yield tool(f"adjust-{who}", GM, "Initiative and state", adjust, state)

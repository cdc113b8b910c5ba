"""Social conflict: one exchange at a time, each ending in consequences for the GM to accept."""

from collections.abc import Iterator, Set
from dataclasses import dataclass, replace
from functools import partial

from rules.consequences import Consequence
from rules.dice.pools import Pool
from rules.earth.scenes.approaches import APPROACHES, REPLIES
from rules.earth.scenes.composure import Reckoning
from rules.earth.standing import glory, honor
from rules.questions import Answers, Question
from rules.refusal import Refusal
from rules.rolling.planning import usual_base
from rules.rolling.rolls import Attempt, Result
from rules.scenes.board import Board, Viewer
from rules.scenes.events import Only, Won
from rules.scenes.kinds import Role, Roles, SceneKind
from rules.scenes.moves import GM, Given, Move
from rules.scenes.stage import Stage
from rules.scenes.state import State, Step
from rules.words import listed, sentence

Hall = Stage[State]


def _at_stake(stage: Hall, raises: int) -> int:
    return int(stage.house["social_pips"]) + raises * int(stage.house["social_pips_per_raise"])


def _lose_glory(stage: Hall, reckoning: Reckoning, who: str, raises: int, reason: str) -> None:
    reckoning.add(who, [glory.change(stage.sheet(who), -_at_stake(stage, raises), reason)])


def _stress(reckoning: Reckoning, who: str, amount: int, reason: str) -> None:
    reckoning.add(who, [Consequence("track", "stress", amount, reason)])


@dataclass(kw_only=True)
class Outmaneuvered(Step):
    raises: int
    smeared: bool
    reckoning: Reckoning

    def moves(self, stage: Hall) -> Iterator[Move]:
        def refuse(given: Given) -> None:
            stage.tell(f"{stage.name(self.actor)} refuses to concede.", self.actor)
            self.reckoning.add_act(stage, self.actor, honor.MAJOR_BREACH, public=True)
            _stress(self.reckoning, self.actor, min(self.raises, 1), "defiance")
            stage.then(self.reckoning)

        if stage.is_asked(self.actor):
            note = "You are outmaneuvered. To refuse is a major breach."
            yield Move(
                "concede",
                self.actor,
                "Concede the point",
                lambda _: self.by_itself(stage),
                note=note,
            )
            yield Move("refuse", self.actor, "Refuse to concede", refuse)

    def by_itself(self, stage: Hall) -> None:
        who, reckoning = self.actor, self.reckoning
        stage.tell(
            f"{stage.name(who)} concedes {'a great deal' if self.raises else 'the point'}.", who
        )
        if self.smeared:
            reckoning.add(
                who, [Consequence("pips", "infamy", _at_stake(stage, self.raises), "a smear")]
            )
        else:
            _lose_glory(stage, reckoning, who, self.raises, "being outmaneuvered")
        _stress(reckoning, who, self.raises, "being outmaneuvered")
        stage.then(reckoning)


@dataclass(kw_only=True)
class Reply(Step):
    speaker: str
    approach: str
    sealed: Result
    matter: str
    high_stakes: bool

    def moves(self, stage: Hall) -> Iterator[Move]:
        def answer(skill: str, given: Given) -> None:
            self._settle(stage, skill, given.result)

        def attempt(skill: str, answers: Answers) -> Attempt:
            return self._attempt(stage, skill)

        approach = APPROACHES[self.approach]
        about = f": {self.matter}" if self.matter else ""
        note = sentence(f"{stage.name(self.speaker)} {approach.verb} you{about}")
        for at, skill in enumerate(approach.replies if stage.is_asked(self.actor) else ()):
            yield Move(
                skill.lower(),
                self.actor,
                REPLIES[skill],
                partial(answer, skill),
                roll=partial(attempt, skill),
                note=note,
                rare=at > 1,
            )

    def by_itself(self, stage: Hall) -> None:
        skill = APPROACHES[self.approach].replies[0]
        self._settle(stage, skill, stage.throw(self.actor, self._attempt(stage, skill)))

    @property
    def only(self) -> Only:
        return (self.speaker, self.actor) if self.approach == "blackmail" else None

    def is_kept_from(self, people: Set[str]) -> bool:
        return bool(self.only and people.isdisjoint(self.only))

    def _attempt(self, stage: Hall, skill: str) -> Attempt:
        trait = "willpower" if skill == "Intimidation" else APPROACHES[self.approach].trait
        return stage.aimed(Attempt(trait, skill, contested=True), self.actor, self.speaker)

    def _settle(self, stage: Hall, skill: str, result: Result) -> None:
        speaker, target = self.speaker, self.actor
        stage.tell(f"{stage.name(target)} replies.", target, only=self.only)
        own = self._against_a_bully(stage) if skill == "Intimidation" else self.sealed
        results = stage.show((speaker, own), (target, result), only=self.only)
        reckoning = Reckoning(only=self.only)
        for who, used in ((speaker, APPROACHES[self.approach].skill), (target, skill)):
            if used == "Intimidation":
                reckoning.add_act(stage, who, honor.MINOR_BREACH, public=True)
            elif used == "Temptation" or (who == speaker and self.approach == "blackmail"):
                reckoning.add_act(stage, who, honor.LOW_SKILL)
        spoken, replied = (each.verdict for each in results)
        if spoken and spoken.success:
            stage.then(self._speaker_wins(stage, reckoning, spoken.raises))
        elif replied and replied.success:
            stage.then(self._target_wins(stage, reckoning, skill, replied.raises))
        else:
            stage.then(reckoning)

    def _against_a_bully(self, stage: Hall) -> Result:
        """Only Willpower resists him, so the unseen dice fall again, with the same boosts."""
        approach, plan, sheet = (
            APPROACHES[self.approach],
            self.sealed.plan,
            stage.sheet(self.speaker),
        )
        if approach.trait == "willpower":
            return self.sealed
        label, base = usual_base(stage.rules, sheet, Attempt("willpower", approach.skill))
        bare = Pool(base.rolled, base.kept, explodes_on=plan.pool.explodes_on)
        pool, notes = stage.rules.settle(bare, plan.modifiers)
        paid = replace(plan, label=label, base=base, costs=(), shows=("willpower",))
        return stage.throw(self.speaker, replace(paid, pool=pool, notes=notes))

    def _speaker_wins(self, stage: Hall, reckoning: Reckoning, raises: int) -> Step:
        target = self.actor
        if self.approach in ("favor", "blackmail"):
            reason = self.matter or "a service at court"
            reckoning.gains.append(Won(self.speaker, self.approach, target, reason, self.only))
        elif self.approach == "provoke":
            _stress(reckoning, target, 1 + raises, "provocation")
        elif self.approach == "debate":
            self._lose_debate(stage, reckoning, target, raises)
        else:
            smeared = self.approach == "smear" and raises > 0
            return Outmaneuvered(actor=target, raises=raises, smeared=smeared, reckoning=reckoning)
        return reckoning

    def _target_wins(self, stage: Hall, reckoning: Reckoning, skill: str, raises: int) -> Step:
        speaker = self.speaker
        if self.approach == "debate":
            self._lose_debate(stage, reckoning, speaker, raises)
        elif skill == "Courtier":
            return Outmaneuvered(actor=speaker, raises=raises, smeared=False, reckoning=reckoning)
        elif self.approach == "favor" and raises:
            reckoning.add_act(stage, speaker, honor.MINOR_BREACH, public=True)
        elif self.approach not in ("favor", "blackmail"):
            _lose_glory(stage, reckoning, speaker, raises, "being made to look boorish")
            if raises:
                _stress(reckoning, speaker, 1, "being made to look boorish")
                reckoning.add_act(stage, speaker, honor.MINOR_BREACH)
        return reckoning

    def _lose_debate(self, stage: Hall, reckoning: Reckoning, who: str, raises: int) -> None:
        _lose_glory(stage, reckoning, who, raises, "losing a public debate")
        _stress(reckoning, who, int(self.high_stakes), "losing with so much at stake")


class Court(SceneKind[State]):
    key = "court"
    name = "Court"
    summary = "Argue, smear, provoke, debate, intimidate, tempt, ask a Favor or blackmail."
    roles = (Role("present", "Who is there", starts_with_party=True),)
    is_set_piece = is_social = rolls_for_them = is_open_ended = True
    rolls_for_npcs = False
    state_type = State

    def open(self, stage: Hall, roles: Roles, answers: Answers) -> str:
        if len(stage.state.people) < 2:
            raise Refusal("A court needs at least two people.", field="present")
        return f"Present: {listed(map(stage.name, stage.state.people))}."

    def proceed(self, stage: Hall) -> bool:
        return False

    def moves(self, stage: Hall) -> Iterator[Move]:
        def arrive(given: Given) -> None:
            stage.bring_in(given.text("who"))
            stage.tell(f"{stage.name(given.text('who'))} enters the hall.", given.text("who"))

        present = list(filter(stage.is_there, stage.state.people))
        for who in present if len(present) > 1 and not stage.state.pending else ():
            others = [(other, stage.name(other)) for other in present if other != who]
            # One usually speaks against the other side of the table.
            others.sort(key=lambda other: stage.cast[other[0]].is_npc == stage.cast[who].is_npc)
            for key in APPROACHES:
                yield self._speech(stage, who, key, others)
        yield Move("arrive", GM, "Bring someone in", arrive, due=False, brings_someone=True)

    def board(self, stage: Hall, viewer: Viewer) -> Board:
        headline = "An exchange is under way" if stage.state.pending else "The floor is open"
        return replace(
            super().board(stage, viewer),
            headline="The court has risen" if stage.state.ended else headline,
        )

    @staticmethod
    def _speech(stage: Hall, who: str, key: str, others: list[tuple[str, str]]) -> Move:
        approach = APPROACHES[key]
        about = {"favor": "For what service", "blackmail": "The secret"}.get(key, "About what")
        questions = [
            Question("target", "Against", others[0][0], choices=tuple(others)),
            Question("matter", about, ""),
        ]
        if key == "debate":
            questions.append(Question("stakes", "The stakes are extremely high", False))

        allies = [(o, name) for o, name in others if stage.cast[o].is_npc == stage.cast[who].is_npc]
        questions += [
            Question(f"help-{o}", f"{name} assists", False, rare=True) for o, name in allies
        ]

        def attempt(answers: Answers) -> Attempt:
            target = str(answers["target"])
            helpers = [other for other, _ in allies if answers[f"help-{other}"]]
            if target in helpers:
                raise Refusal(f"{stage.name(target)} is the target, and so cannot assist.")
            sheets = tuple(map(stage.sheet, helpers))
            plain = Attempt(approach.trait, approach.skill, contested=True, helpers=sheets)
            return stage.aimed(plain, who, target)

        def speak(given: Given) -> None:
            target, matter = given.text("target"), given.text("matter")
            if key == "blackmail" and not matter:
                raise Refusal("Say what the secret is.", field="matter")
            about, only = (
                f": {matter}" if matter else "",
                (who, target) if key == "blackmail" else None,
            )
            stage.tell(
                sentence(f"{stage.name(who)} {approach.verb} {stage.name(target)}{about}"),
                who,
                target,
                only=only,
            )
            stakes = bool(given.answers.get("stakes"))
            stage.then(
                Reply(
                    actor=target,
                    speaker=who,
                    approach=key,
                    sealed=given.result,
                    matter=matter,
                    high_stakes=stakes,
                )
            )

        name = f"x{stage.state.serial}-{key}-{who}"
        return Move(
            name, who, approach.label, speak, tuple(questions), attempt, approach.note, due=False
        )

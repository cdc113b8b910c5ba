"""Social conflict: one exchange at a time, each ending in consequences for the GM to accept."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from rules.earth.scenes.approaches import APPROACHES, Approach
from rules.earth.scenes.exchanges import CourtState, Hall, Reply, assistants, contest
from rules.earth.standing import honor
from rules.effects.bearers import Footing
from rules.questions import Answers, Question
from rules.refusal import Refusal
from rules.rolling.rolls import Attempt
from rules.rolling.secrets import HIS_PLAYER, THE_GM
from rules.scenes.board import THE_TABLE, Board, Viewer
from rules.scenes.kinds import Role, Roles, SceneKind
from rules.scenes.moves import GM, Given, Move
from rules.words import counted, listed, sentence

_LOW_MEANS = "Intimidation is a minor breach, and Temptation is a Low Skill."


class Court(SceneKind[CourtState]):
    key = "court"
    name = "Court"
    summary = "Argue, smear, provoke, debate, intimidate, tempt, ask a Favor or blackmail."
    roles = (Role("present", "Who is there", starts_with_party=True),)
    is_set_piece = is_social = rolls_for_them = is_open_ended = True
    rolls_for_npcs = False
    state_type = CourtState

    def open(self, stage: Hall, roles: Roles, answers: Answers) -> str:
        if len(stage.state.people) < 2:
            raise Refusal("A court needs at least two people.", field="present")
        return f"Present: {listed(map(stage.name, stage.state.people))}."

    def footing(self, stage: Hall, who: str) -> Footing:
        return Footing()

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
        board = super().board(stage, viewer)
        if not stage.state.ended:
            return replace(board, headline=headline)
        tally = Counter(stage.state.winners).most_common()
        won = listed(f"{stage.name(who)} won {counted(wins, 'exchange')}" for who, wins in tally)
        outcome = sentence(won or "Nobody got the better of anyone in public")
        return replace(board, headline="The court has risen", outcome=outcome)

    def ending(self, stage: Hall) -> str:
        board = self.board(stage, THE_TABLE)
        return f"{board.headline}. {board.outcome}"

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
        if approach.skills[1:]:
            skills = tuple((skill, skill) for skill in approach.skills)
            questions.append(Question("skill", "With", approach.skill, _LOW_MEANS, skills))
        questions += assistants(stage, who)

        def attempt(answers: Answers) -> Attempt:
            skill, target = str(answers.get("skill", approach.skill)), str(answers["target"])
            return contest(stage, who, target, approach.trait_for(skill), skill, answers)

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
                    skill=str(given.answers.get("skill", "")),
                )
            )

        name = f"x{stage.state.serial}-{key}-{who}"
        note = _note(stage, who, approach)
        return Move(name, who, approach.label, speak, tuple(questions), attempt, note, due=False)


def _note(stage: Hall, who: str, approach: Approach) -> str:
    """The price of a Low Skill goes by Honor Rank, and at the lowest it is nothing."""
    if not approach.is_low:
        return approach.note
    sheet = stage.sheet(who).knowing(THE_GM if stage.cast[who].is_npc else HIS_PLAYER)
    price = sum(each.amount for each in honor.act(stage.rules, sheet, honor.LOW_SKILL))
    lost = max(
        sheet.pips["honor"] - stage.rules.scales["honor"].moved(sheet.pips["honor"], price), 0
    )
    return f"{approach.note} It costs {counted(lost, 'pip')} of Honor." if lost else approach.note

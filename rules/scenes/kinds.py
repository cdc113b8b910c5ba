from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, cast

from rules.effects.bearers import Footing
from rules.questions import Answers, Question
from rules.rolling.part import HasRolls
from rules.rolling.rolls import Attempt, Result
from rules.rolling.secrets import as_the_table_knows
from rules.scenes.board import THE_TABLE, Board, Card, Viewer
from rules.scenes.effects.arena import Arena
from rules.scenes.effects.in_force import on_his_card
from rules.scenes.moves import Move
from rules.scenes.stage import S, Stage
from rules.scenes.tactics import Tactic
from rules.sheets.sheet import Sheet
from rules.words import listed, sentence

Roles = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Role:
    """A part that characters are picked for when a scene is set up."""

    key: str
    label: str
    many: bool = True
    required: bool = True
    starts_with_party: bool = False
    # One NPC may take it several times over.
    takes_copies: bool = False


class SceneKind(ABC, Generic[S]):
    key: ClassVar[str]
    name: ClassVar[str]
    summary: ClassVar[str]
    roles: ClassVar[tuple[Role, ...]]
    # A set piece has a title and can be prepared ahead. The others are over in a roll or two.
    is_set_piece: ClassVar[bool] = False
    # Its people come with their factions, Favors and Blackmail.
    is_social: ClassVar[bool] = False
    # Its people can say "roll for me".
    rolls_for_them: ClassVar[bool] = False
    # Its NPCs start with "roll for me". Otherwise the GM is asked for their choices.
    rolls_for_npcs: ClassVar[bool] = True
    # It goes on until the GM ends it.
    is_open_ended: ClassVar[bool] = False
    # How a forecast plays it, if it can have one.
    tactic: ClassVar[Tactic | None] = None
    # How powers are played in it, if not as they are outside any fight.
    arena: ClassVar[type[Arena] | None] = None
    state_type: type[S]

    def __init__(self, rules: HasRolls) -> None:
        self.rules = rules

    def questions(self, party: Sequence[Sheet]) -> tuple[Question, ...]:
        return ()

    def follows_harm(self, sheet: Sheet, track: str) -> bool:
        """Whether it opens by itself when this track has risen outside any scene."""
        return False

    @abstractmethod
    def open(self, stage: Stage[S], roles: Roles, answers: Answers) -> str:
        """Fill in a new state, and return a line that says what is happening."""

    def start(self, stage: Stage[S]) -> None:
        """Called as the scene goes live, which for a prepared one is long after `open`."""
        return

    def moves(self, stage: Stage[S]) -> Iterable[Move]:
        """The moves that do not belong to a pending step."""
        return ()

    def proceed(self, stage: Stage[S]) -> bool:
        """Called whenever no step is pending. Returns whether anything changed."""
        stage.state.ended = True
        return False

    def close(self, stage: Stage[S]) -> None:
        """Tidy up, when the GM ends the scene."""
        return

    def footing(self, stage: Stage[S], who: str) -> Footing | None:
        """How he stands in it, for effects to read. It is None where the scene knows nothing."""
        return None

    def after_roll(self, stage: Stage[S], who: str, result: Result) -> None:
        """It is told of every roll, once that is judged."""
        return

    def is_fit(self, stage: Stage[S], who: str) -> bool:
        """Whether he can take part at all."""
        return stage.is_there(who)

    def why_unfit(self, stage: Stage[S], who: str) -> str:
        """What he is that keeps him from a part that nobody else can take, if anything does."""
        if self.is_fit(stage, who):
            return ""
        state = self.rules.sheets.looks(stage.sheet(who)) if stage.is_there(who) else ""
        return state.lower() or "dead or retired"

    @property
    def needs_everyone(self) -> bool:
        """A part for one person, such as a duellist's, cannot stand empty."""
        return any(role.required and not role.many for role in self.roles)

    def name_of(self, stage: Stage[S], who: str) -> str:
        return stage.sheet(who).name if who in stage.cast else who

    def board(self, stage: Stage[S], viewer: Viewer) -> Board:
        return Board(self.name, tuple(self.card(stage, who, viewer) for who in stage.state.people))

    def ending(self, stage: Stage[S]) -> str:
        """How it came out, in words that anyone may read."""
        board = self.board(stage, THE_TABLE)
        told = [sentence(words) for words in (board.headline, board.outcome) if words]
        for words, is_out in () if board.face_to_face else (("Still in it", False), ("Out", True)):
            if names := listed(_fate(card) for card in board.cards if card.is_out == is_out):
                told.append(sentence(f"{words}: {names}"))
        return " ".join(told)

    def card(self, stage: Stage[S], who: str, viewer: Viewer) -> Card:
        """A participant's card. Harm is in numbers for those who may see them, or else in looks."""
        sheet = stage.sheet(who)
        if sheet.untold and not (viewer.is_gm or who in viewer.plays):
            sheet = as_the_table_knows(sheet)
        harm = [f"{t.name} {sheet.tracks[t.key]}" for t in self.rules.tracks if sheet.tracks[t.key]]
        looks = "" if who in stage.state.dead else self.rules.sheets.looks(sheet)
        numbers = ", ".join(harm) if viewer.is_gm or who in viewer.knows else ""
        tags = [] if stage.is_there(who) else ["Dead" if who in stage.state.dead else "Gone"]
        if viewer.is_gm and stage.cast[who].is_secret and who not in stage.state.hidden:
            tags.append(f"Secret: the players read “{stage.stand_in(who, THE_TABLE)}”")
        # An exact bar would otherwise show the size of a secret ability that adds to his Wounds.
        for_the_bar = _as_known(sheet, viewer) if numbers else sheet
        return Card(
            who,
            sheet.name,
            harm=f"{looks} ({numbers})" if looks and numbers else looks or numbers,
            tags=tuple(tags),
            is_up=any(step.actor == who for step in stage.state.open_steps())
            and not stage.has_left(who)
            and who not in stage.state.awaited_in_secret(viewer),
            is_out=not stage.is_there(who),
            wound_bar=self.wound_bar(stage, who, for_the_bar, bool(numbers)),
            conditions=tuple(on_his_card(stage, who, viewer)) if self.is_set_piece else (),
        )

    def wound_bar(self, stage: Stage[S], who: str, sheet: Sheet, is_exact: bool) -> int | None:
        """Unless it is exact, it must tell no more than his looks do."""
        return None


def kind_of(stage: Stage[Any]) -> SceneKind[Any]:
    return cast(SceneKind[Any], stage.kind)


def footed(stage: Stage[Any], who: str, attempt: Attempt) -> Attempt:
    return replace(attempt, footing=kind_of(stage).footing(stage, who))


def facing(stage: Stage[Any], who: str, foe: str, attempt: Attempt) -> Attempt:
    """A roll against the other side of the scene, which already names him."""
    aimed = stage.aimed(footed(stage, who, attempt), who, foe)
    assert aimed.target
    footing, is_open = kind_of(stage).footing(stage, foe), stage.cast[foe].is_open
    target = replace(aimed.target, is_rival=True, footing=footing, is_open=is_open)
    return replace(aimed, target=target)


def _as_known(sheet: Sheet, viewer: Viewer) -> Sheet:
    """The sheet without the secret abilities that he does not know of."""
    if viewer.is_gm:
        return sheet
    known = (each for each in sheet.abilities if not each.secret or each.key in viewer.abilities)
    return replace(sheet, abilities=tuple(known))


def _fate(card: Card) -> str:
    how = next((tag for tag in card.tags if tag in ("Dead", "Fled")), card.harm)
    return f"{card.name} ({how})" if card.is_out and how else card.name

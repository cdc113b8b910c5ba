"""The people on a scene's board, each with his picture and the tools that belong beside him."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from play.scenes.company import Company
from rules.scenes.board import Board, Card
from rules.scenes.moves import Move
from rules.scenes.stage import Stage
from rules.words import initial
from world.people.reading import offices_of


@dataclass(frozen=True)
class Face:
    card: Card
    tools: list[Move]
    # His character's, if the reader may know who he is.
    pk: int | None = None
    portrait_tag: str = ""
    office: str = ""

    @property
    def initial(self) -> str:
        """Like foes differ only by their numbers, so a number is part of the emblem."""
        name = self.card.name
        last = name.rpartition(" ")[2]
        if last.isdecimal():
            return name[:1].upper() + (last if len(last) < 3 else "")
        return initial(name) if self.pk else name[:1].upper()


def faces_on(
    board: Board, company: Company, stage: Stage[Any], moves: Sequence[Move]
) -> list[Face]:
    faces = []
    for card in board.cards:
        tools = [move for move in moves if move.about == card.who]
        character = company.characters.get(card.who)
        if character and not stage.stand_in(card.who, stage.reader):
            faces.append(Face(card, tools, character.pk, character.portrait_tag))
        else:
            faces.append(Face(card, tools))
    if not company.kind.is_social:
        return faces
    offices = offices_of(company.member, (face.pk for face in faces if face.pk))
    return [replace(face, office=offices.get(face.pk or 0, "")) for face in faces]

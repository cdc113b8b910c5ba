"""Lays out the web around one person or faction.

Every strand has a level stretch of its own for its words, so that no two labels can overlap.
A wide web fans out to both sides of its middle. A narrow one hangs down from it, for a phone.
"""

import textwrap
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from campaigns.factions.models import Faction
from characters.favors.models import Party
from rules.words import initial
from world.ties.circle import Neighbour, web_url

# Between one pair. The last one then counts the rest.
MOST_STRANDS = 4
RADIUS, MIDDLE_RADIUS = 19, 30
# From one strand to the next, and the least room for a node and its name.
STEP, LEAST_ROW, GAP = 24, 48, 20


@dataclass(frozen=True)
class Node:
    party: Party
    url: str
    x: int
    y: int
    radius: int
    lines: list[str]
    # Where its name's first line stands, and how that is aligned.
    name_x: int
    name_y: int
    anchor: str

    @property
    def is_faction(self) -> bool:
        return isinstance(self.party, Faction)

    @property
    def initial(self) -> str:
        name = self.party.name
        return name.removeprefix("The ")[:1] if self.is_faction else initial(name)


@dataclass(frozen=True)
class Label:
    words: str
    is_secret: bool = False
    # Whether it leads away from the middle, towards it, or both.
    outward: bool = False
    inward: bool = False


@dataclass(frozen=True)
class Strand:
    label: Label
    words: str
    path: str
    arrows: str
    # Where its words begin. A lock comes first if it is secret.
    x: int
    y: int


@dataclass
class Web:
    width: int
    height: int
    middle: Node
    # What a narrow web's strands hang from. It is never dashed, since open ties share it.
    trunk: str = ""
    nodes: list[Node] = field(default_factory=list)
    strands: list[Strand] = field(default_factory=list)


def narrow_web(subject: Party, neighbours: Sequence[Neighbour]) -> Web:
    x, y, top = 27, 28, 66
    lines = _wrapped(subject.name, 26, 2)
    middle = Node(
        subject, subject.get_absolute_url(), x, y, 25, lines, 62, _first(y, lines), "start"
    )
    web = Web(320, top + _height(neighbours), middle)
    for each, level in _levels(neighbours, top):
        web.nodes.append(_node(each.party, 206, level, side=1, letters=10))
        for label, at in _spread(labels_of(each), level):
            lead = f"M{x} {at - 14}Q{x} {at} {x + 14} {at}"
            web.trunk = f"M{x} {y}V{at - 14}"
            web.strands.append(_strand(label, lead, x + 14, 174, at, (206, level), letters=17))
    return web


def wide_web(subject: Party, neighbours: Sequence[Neighbour]) -> Web:
    half = (len(neighbours) + 1) // 2
    sides = {1: neighbours[:half], -1: neighbours[half:]}
    height = max(*map(_height, sides.values()), 170)
    x, y = 540, height // 2
    lines = _wrapped(subject.name, 14, 2)
    below = y + MIDDLE_RADIUS + 22
    middle = Node(
        subject, subject.get_absolute_url(), x, y, MIDDLE_RADIUS, lines, x, below, "middle"
    )
    web = Web(2 * x, height, middle)
    for side, some in sides.items():
        for each, level in _levels(some, y - _height(some) // 2):
            # Those far above or below are drawn in, which rounds the web.
            reach = 385 - round(55 * ((level - y) / y) ** 2)
            node_x, near, far = (x + side * n for n in (reach, reach - 205, reach - 36))
            web.nodes.append(_node(each.party, node_x, level, side, letters=15))
            for label, at in _spread(labels_of(each), level):
                lead = f"M{x} {y}C{x + side * 125} {y} {near - side * 55} {at} {near} {at}"
                web.strands.append(_strand(label, lead, near, far, at, (node_x, level), letters=22))
    return web


def labels_of(neighbour: Neighbour) -> list[Label]:
    """The same words both ways, equally secret, share one strand. So do several Favors."""
    counts = Counter(
        (tie.phrase, bool(tie.secrecy), tie.target == neighbour.party) for tie in neighbour.ties
    )
    merged: dict[tuple[str, bool], Label] = {}
    stands_for: Counter[tuple[str, bool]] = Counter()
    for (phrase, is_secret, outward), count in counts.items():
        key = (f"{count} × {phrase}" if count > 1 else phrase, is_secret)
        label = merged.get(key, Label(*key))
        merged[key] = replace(label, outward=True) if outward else replace(label, inward=True)
        stands_for[key] += count
    if len(merged) <= MOST_STRANDS:
        return list(merged.values())
    drawn = list(merged)[: MOST_STRANDS - 1]
    rest = len(neighbour.ties) - sum(stands_for[key] for key in drawn)
    return [*(merged[key] for key in drawn), Label(f"and {rest} more")]


def _row(neighbour: Neighbour) -> int:
    return max(STEP * len(labels_of(neighbour)), LEAST_ROW) + GAP


def _height(neighbours: Sequence[Neighbour]) -> int:
    return sum(map(_row, neighbours))


def _levels(neighbours: Sequence[Neighbour], top: int) -> list[tuple[Neighbour, int]]:
    levels = []
    for each in neighbours:
        levels.append((each, top + _row(each) // 2))
        top += _row(each)
    return levels


def _spread(labels: Sequence[Label], level: int) -> list[tuple[Label, int]]:
    first = level - STEP * (len(labels) - 1) // 2
    return [(label, first + STEP * place) for place, label in enumerate(labels)]


def _strand(
    label: Label, lead: str, near: int, far: int, y: int, node: tuple[int, int], letters: int
) -> Strand:
    """`lead` comes from the middle to `near`. The level stretch goes on from there to `far`."""
    side = 1 if far > near else -1
    path = f"{lead}H{far}Q{far + side * 14} {y} {node[0]} {node[1]}"
    heads = ((label.outward, far, side), (label.inward, near, -side))
    arrows = "".join(f"M{tip} {y}l{-9 * way} -4v8z" for shown, tip, way in heads if shown)
    room = letters - 2 if label.is_secret else letters
    words = label.words if len(label.words) <= room else f"{label.words[: room - 1].rstrip()}…"
    return Strand(label, words, path, arrows, min(near, far) + 12, y - 6)


def _node(party: Party, x: int, y: int, side: int, letters: int) -> Node:
    lines, anchor = _wrapped(party.name, letters, 3), "start" if side > 0 else "end"
    name_x = x + side * (RADIUS + 7)
    return Node(party, web_url(party), x, y, RADIUS, lines, name_x, _first(y, lines), anchor)


def _wrapped(name: str, letters: int, most: int) -> list[str]:
    return textwrap.wrap(name, letters, max_lines=most, placeholder="…")


def _first(level: int, lines: Sequence[str]) -> int:
    """The first line's baseline, for a name that is centred on that level."""
    return level + 5 - 8 * (len(lines) - 1)

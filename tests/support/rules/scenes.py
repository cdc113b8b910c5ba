"""Plays a scene through the pure rules, with dice that fall as the test says."""

from rules.deeds import Case
from rules.dice.sources import scripted
from rules.questions import defaults
from rules.registry import ruleset
from rules.rolling.rolls import Attempt
from rules.scenes import playing
from rules.scenes.board import Viewer
from rules.scenes.events import Died, Earned, Rolled, Won
from rules.scenes.moves import Choice
from rules.scenes.stage import Stage
from rules.scenes.state import Person
from tests.support.rules.sheets import sheet


def faces(text):
    """The faces given, and ones after them."""
    return scripted([*map(int, text.replace("+", " ").split()), *[1] * 200])


def samurai(name, npc=False, **numbers):
    return Person(sheet(name=name, **numbers), is_npc=npc)


class Played:
    """People are known by their names."""

    def __init__(self, kind, answers=None, house=None, dice="", rules="earth", **roles):
        scenes = ruleset(rules, house).scenes
        self.kind = scenes.power_use if kind == scenes.power_use.key else scenes.kinds[kind]
        cast = {person.sheet.name: person for role in roles.values() for person in role}
        parts = {r.key: [p.sheet.name for p in roles.get(r.key, ())] for r in self.kind.roles}
        self.events = []
        self._keep(playing.open_scene(self.kind, cast, parts, answers or {}, faces(dice))[1])

    def _keep(self, outcome):
        self.state, self.cast = outcome.state, outcome.cast
        self.events += outcome.events

    def stage(self, dice=""):
        return Stage(self.kind, self.state, self.cast, faces(dice))

    def moves(self, who):
        found = playing.offered(self.stage()).values()
        return [move for move in found if who in (move.actor, move.about)]

    def labels(self, who):
        return [move.label for move in self.moves(who) if move.actor == who]

    def can(self, who, label):
        return any(each.startswith(label) for each in self.labels(who))

    def find(self, who, label):
        found = [move for move in self.moves(who) if move.label.startswith(label)]
        assert found, f"{who or 'The GM'} cannot {label}, only {self.labels(who)}"
        return found[0]

    def do(self, who, label, dice="", *boosts, called=0, **answers):
        choice = Choice(self.find(who, label).key, answers, frozenset(boosts), called_raises=called)
        self._keep(playing.play(self.stage(dice), choice))
        return self

    def plan(self, who, label, *boosts, **answers):
        move = self.find(who, label)
        roll = playing.declared(move, Choice(move.key, answers, frozenset(boosts)))
        return self.kind.rules.plan(self.sheet(who), roll) if isinstance(roll, Attempt) else roll

    def pool(self, who, label, *boosts, **answers):
        return str(self.plan(who, label, *boosts, **answers).pool)

    def sheet(self, who):
        return self.cast[who].sheet

    def wounds(self, who):
        return self.sheet(who).tracks["wounds"]

    def figures(self, who):
        """Honor, Glory and Infamy in pips, and Stress."""
        own = self.sheet(who)
        return *(own.pips[key] for key in ("honor", "glory", "infamy")), own.tracks["stress"]

    def board(self, **viewer):
        return self.kind.board(self.stage(), Viewer(**viewer))

    @property
    def dead(self):
        return [event.who for event in self.events if isinstance(event, Died)]

    def proposed(self, **answers):
        """The pips that the tray would offer to each, with any `answers` that the GM changes."""
        offers = {}
        for event in (each for each in self.events if isinstance(each, Earned)):
            deed = self.kind.rules.awards.deeds[event.deed]
            case = Case(self.sheet(event.who), defaults(deed.questions) | event.answers | answers)
            offers[event.who] = offers.get(event.who, 0) + sum(e.amount for e in deed.price(case))
        return offers

    @property
    def won(self):
        return [(e.who, e.kind, e.over) for e in self.events if isinstance(e, Won)]

    @property
    def last_roll(self):
        return [event for event in self.events if isinstance(event, Rolled)][-1].sides

"""Finds rulesets: each is a folder here whose `ruleset.py` defines RULESET."""

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path

import rules
from rules.catalogue.supplements import NONE, Supplements
from rules.questions import Answer
from rules.refusal import Refusal
from rules.ruleset import Ruleset
from rules.sheets.additions import Additions
from rules.words import listed

DEFAULT = "earth"


@cache
def ruleset_ids() -> tuple[str, ...]:
    found = [
        file.parent.name for root in rules.__path__ for file in Path(root).glob("*/ruleset.py")
    ]
    return tuple(sorted(found, key=lambda name: (name != DEFAULT, name)))


def ruleset(
    name: str,
    house: Mapping[str, Answer] | None = None,
    additions: Additions | None = None,
    supplements: Supplements = NONE,
) -> Ruleset:
    if name not in ruleset_ids():
        raise Refusal(f"There is no ruleset {name[:40]!r}. Choose {listed(ruleset_ids(), 'or')}.")
    return _bound(name, json.dumps([dict(house or {}), dict(additions or {})]), supplements)


@lru_cache(maxsize=128)
def _bound(name: str, settings: str, supplements: Supplements) -> Ruleset:
    """A ruleset never changes, so requests share it and all that it has worked out."""
    found: type[Ruleset] = import_module(f"rules.{name}.ruleset").RULESET
    bound = found(*json.loads(settings))
    bound.supplements = supplements
    return bound

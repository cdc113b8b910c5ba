"""What one campaign adds to its ruleset's catalogue."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, eq=False)
class Supplements:
    """It is large, so caches tell two of these apart by identity."""

    # Each pack's records as JSON, in the order in which the packs were added. A removed one is
    # still among them, with "is_removed", since sheets may depend on it.
    packs: Sequence[Mapping[str, Any]] = ()
    # By an entry's key, the JSON of the effects that the GM has put in place of its own.
    corrections: Mapping[str, Any] = field(default_factory=dict)


NONE = Supplements()


@dataclass(frozen=True)
class Remark:
    """Something that a pack names and nobody has, or has in the place of another's record."""

    # The pack's key.
    pack: str
    words: str
    is_a_clash: bool = False
    # It is about a pack that has been removed.
    is_moot: bool = False

"""Which backups are worth keeping."""

from collections.abc import Iterable
from datetime import datetime

# So that a backup taken before something risky outlives the next one of the same day.
LATEST = 3
# How many days, ISO weeks and months keep their last backup, and how each is told from the next.
PERIODS = ((7, "%Y-%m-%d"), (4, "%G-%V"), (12, "%Y-%m"))


def worth_keeping(moments: Iterable[datetime]) -> set[datetime]:
    """Only periods that have a backup are counted, so a long pause in play costs none."""
    in_order = sorted(set(moments))
    kept = set(in_order[-LATEST:])
    for count, pattern in PERIODS:
        last_of = {moment.strftime(pattern): moment for moment in in_order}
        kept.update(list(last_of.values())[-count:])
    return kept

"""The world of the Chapter of Earth's demo. Each module here plays one subject."""

from typing import Literal

from daicho.demo.cast import Cast
from daicho.demo.intrigue import (
    calendar,
    handouts,
    letters,
    people,
    petitions,
    places,
    plans,
    threads,
    ties,
)

# A module has a function for each of these moments at which it has something to do.
Moment = Literal[
    "beforehand",
    "first_evening",
    "before_the_second_evening",
    "second_evening",
    "before_tonight",
    "tonight",
]
_SUBJECTS = (calendar, places, people, ties, threads, handouts, petitions, plans, letters)


def play(moment: Moment, cast: Cast) -> None:
    for subject in _SUBJECTS:
        if part := getattr(subject, moment, None):
            part(cast)

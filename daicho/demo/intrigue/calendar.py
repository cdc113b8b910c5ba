"""Six days of the Month of the Boar, and what is coming before it ends."""

from campaigns.audiences import EVERYONE
from daicho.demo.cast import Cast
from play.passing.passing import pass_time
from rules.calendar import Date, Time
from world.calendar.dating import set_date
from world.calendar.events import save_event

HORSE, DOG, OX = 3, 7, 10


def _of_the_boar(day: int) -> int:
    return Date(1123, 9, day).number


def first_evening(cast: Cast) -> None:
    gm = cast.gm
    set_date(_of_the_boar(9), by=gm)
    save_event(
        None,
        name="Tea at the residence",
        day=_of_the_boar(12),
        hour=HORSE,
        text="The governor will receive the magistrates. Swords are left at the gate.",
        audience=EVERYONE,
        by=gm,
    )
    save_event(
        None,
        name="The tax falls due",
        day=_of_the_boar(28),
        text="The Emperor's assessor comes for the winter rice, whether or not there is a barge.",
        gm_text="If it is still missing, the Kageyuri offer the governor a loan.",
        audience=EVERYONE,
        by=gm,
    )
    save_event(
        None,
        name="The Kageyuri move the rice",
        day=_of_the_boar(16),
        hour=OX,
        gm_text="Six sledges cross the ice below the bridge. By dawn the warehouse is swept clean.",
        by=gm,
    )


def before_the_second_evening(cast: Cast) -> None:
    pass_time(Time(_of_the_boar(12), HORSE), by=cast.gm)


def before_tonight(cast: Cast) -> None:
    pass_time(Time(_of_the_boar(15), DOG), by=cast.gm)

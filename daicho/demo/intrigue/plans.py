"""The GM's plan for tonight, with a line left over from last time, and who is on her stage."""

from daicho.demo.cast import Cast
from daicho.demo.intrigue import places, threads
from play.plans.editing import add_line, tick_line
from play.plans.staging import put_on_stage


def second_evening(cast: Cast) -> None:
    tick_line(add_line("Tea with @Doji Harunobu, who admits nothing", by=cast.gm), by=cast.gm)
    add_line("@Yasuki Tobei comes to be paid for his rope", by=cast.gm)


def tonight(cast: Cast) -> None:
    gm = cast.gm
    tick_line(add_line(f"Dusk at @{places.BRIDGE}: count the lanterns", by=gm), by=gm)
    add_line("The loser drops the @Kageyuri orders", by=gm)
    add_line(f"If they press him: @{threads.ROPE_SOLD}", by=gm)
    add_line(f"End at the door of @{places.BOATHOUSE}", by=gm)
    for name in ("master", "Old Heihachi", "Matsu Daisuke"):
        put_on_stage(cast.npcs[name], by=gm)

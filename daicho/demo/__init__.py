"""The demo: a short work of fiction, played through the same functions that the pages call."""

import random
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from django.db import transaction
from django.db.models import Min

from campaigns.chronicle.models import Entry
from daicho.demo.cast import Cast, invent_person
from daicho.demo.deeds import make_the_tables_hers
from daicho.demo.filler import play_an_evening
from daicho.demo.library import stock_library
from daicho.demo.opposition import muster
from rules.dice.sources import Dice


@transaction.atomic
def make_demo(rules_id: str, sessions: int | None = None) -> dict[str, Any]:
    """A ruleset's story is the module of its name here. One that has none gets a plain one."""
    own = f"daicho.demo.{rules_id}"
    story = import_module(own if find_spec(own) else "daicho.demo.plain")
    cast = Cast(story.TITLE, rules_id)
    story.begin(cast)
    stock_library(cast)
    make_the_tables_hers(cast)
    muster(cast)
    chance = random.Random(5)
    dice = Dice(lambda: chance.randint(1, 10))
    extra = max((sessions or 0) - story.SESSIONS, 0)
    story.earlier_sessions(cast, weeks_ago=story.SESSIONS + extra - 1)
    for weeks_ago in range(extra, 0, -1):
        getattr(story, "play_an_evening", play_an_evening)(cast, weeks_ago, chance, dice)
    began = Entry.objects.filter(campaign=cast.gm.campaign).aggregate(at=Min("written_at"))["at"]
    entries = cast.gm.campaign.entries
    first = entries.filter(written_at=began).aggregate(number=Min("number"))["number"]
    entries.filter(game_session=None, number__lt=first).update(written_at=began)
    story.tonight(cast)
    return {
        "url": cast.gm.campaign.get_absolute_url(),
        "gm": cast.sign_ins[0],
        "players": cast.sign_ins[1:],
        "outsider": invent_person("outsider", "A stranger")[1],
    }

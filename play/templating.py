"""What the sheet's templates ask of `play`, which lies above them."""

from typing import Any

import jinja2

from campaigns.models import Member
from characters.models import Character
from pages import templating
from play.acts.performing import acts_of
from play.post.templating import sheets_by_clan, war_map, war_standing
from rules.acts import Act


def environment(**options: Any) -> jinja2.Environment:
    env = templating.environment(**options)
    env.globals |= {
        each.__name__: each for each in (acts_open_to, sheets_by_clan, war_map, war_standing)
    }
    return env


def acts_open_to(member: Member, character_id: int) -> list[Act]:
    character = Character.objects.visible_to(member).active().get(pk=character_id)
    return list(acts_of(character, member).values())

"""The Jinja environment, with what the sheet asks of the war, which lies above it."""

from typing import Any

import jinja2

from pages import templating
from play.post.templating import sheets_by_clan, war_map, war_standing


def environment(**options: Any) -> jinja2.Environment:
    env = templating.environment(**options)
    env.globals |= {each.__name__: each for each in (sheets_by_clan, war_map, war_standing)}
    return env

"""The gate for the war's secrets: the world as one clan knows it."""

from copy import deepcopy
from dataclasses import replace

from rules.clans.world import RINGS, Agent, Clan, World

# Whoever leads no clan knows only what is public.
ONLOOKER = -1


def known_to(world: World, clan: int) -> World:
    """Pages, pickers and refusals are built from this, so none can tell more than it holds."""
    known = deepcopy(world)
    own = known.clans.get(clan) or Clan(clan, "")
    mine = {agent.id for agent in world.agents.values() if agent.clan == clan}
    for key, agent in world.agents.items():
        if key not in mine:
            known.agents[key] = _stranger(agent, own, is_host=world.dragon_ally == clan)
    for key, other in world.clans.items():
        if key != clan:
            known.clans[key] = Clan(key, other.name, other.seat, other.artifact)
    for province in known.provinces.values():
        province.secret, province.secret_tn = "", 0
        province.security *= province.owner == clan
    for border in known.borders.values():
        border.open_for *= border.open_for == clan
    for challenge in known.challenges.values():
        challenge.cheats = [each for each in challenge.cheats if each in mine]
    for account in known.accounts.values():
        account.falsifiers = [each for each in account.falsifiers if each in mine]
    known.trails = {key: replace(each, assassin=0, guise=0) for key, each in world.trails.items()}
    known.units = {key: unit for key, unit in known.units.items() if unit.clan == clan}
    known.items = {key: item for key, item in known.items.items() if item.holder in mine}
    known.losses = [loss for loss in world.losses if loss.agent in mine]
    # The gazette may have named a borrowed face as the winner.
    known.favor = world.favor if world.favor and world.favor.clan == clan else None
    known.dragon_ally *= world.dragon_ally == clan
    known.last_id = 0
    return known


def _stranger(agent: Agent, reader: Clan, *, is_host: bool) -> Agent:
    """His province is where he was last seen, or 0."""
    seen, is_host = reader.sightings.get(agent.id), is_host and agent.is_possessed
    is_unknown = agent.is_hidden and not is_host
    return Agent(
        agent.id,
        0 if is_unknown else agent.clan,
        seen.province if seen and not is_unknown else 0,
        "a stranger" if is_unknown else agent.name,
        dict.fromkeys(RINGS, 0),
        school_rank=0,
        honor=0,
        is_alive=agent.is_alive,
        is_hidden=agent.is_hidden,
        shadow=int(is_host),
    )

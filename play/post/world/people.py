"""Bringing characters into the war, and changing how they stand in it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from campaigns.audiences import EVERYONE
from campaigns.chronicle.writing import Page, writing
from campaigns.models import Campaign, Member
from characters.creation import hand_over
from characters.models import Character
from play.post.board import WORLD, audience_of, changing_world, pieces, whole_world
from play.post.enlisting import make_sheet
from play.post.models import Piece
from play.post.world.clans import players
from play.post.world.things import found, must_exist, told
from rules.clans.knowledge import known_to
from rules.clans.world import Agent, Clan, World
from rules.refusal import Refusal
from rules.words import folded, listed

# What the GM may set on an Agent. The rest is on his sheet, or is the rules' own record.
WAR_STATE = {
    "clan": "Clan",
    "province": "Province",
    "is_shugenja": "Shugenja",
    "is_hidden": "Unknown to other clans",
    "taint": "Taint",
    "taint_is_stable": "The Taint never rises",
    "shadow": "Shadow",
    "maho": "Maho powers",
    "shadow_powers": "Shadow powers",
    "guise": "Wears the face of",
    "ward": "Guards",
    "captor": "Held captive by",
    "craft_tries": "Failed turns of crafting",
    "has_trick": "Has a trick ready for a Battle Duel",
}


def add_character(
    *,
    name: str,
    clan: int,
    province: int = 0,
    rings: Mapping[str, int] | None = None,
    school_rank: int = 1,
    honor: int = 2,
    by: Member,
    **state: Any,
) -> Agent:
    """With no province, he starts at home. `state` is more of `WAR_STATE`."""
    with changing_world(by, as_gm=True) as (page, world):
        province = province or _home(world, found(world.clans, clan, "clan"))
        agent = Agent(world.new_id(), clan, province, name, school_rank=school_rank, honor=honor)
        agent.rings |= rings or {}
        agent = _with_state(world, agent, state)
        _announce(page, world, agent, make_sheet(page, world, agent))
        return agent


def save_agent(thing: int, *, by: Member, **state: Any) -> Agent:
    """`state` is any of `WAR_STATE`."""
    with changing_world(by, as_gm=True) as (page, world):
        old = found(world.agents, thing)
        new = world.agents[thing] = _with_state(world, old, state)
        character, clan = pieces(page.campaign)[thing], world.clan_of(new)
        if new.is_hidden:
            character.audience = audience_of(clan)
            character.save(update_fields=["audience"])
            for other in world.clans.values():
                other.sightings.pop(thing, None)
        if new.clan != old.clan:
            clan.sightings.pop(thing, None)
            world.challenges = {
                key: each
                for key, each in world.challenges.items()
                if thing not in (each.challenger, each.challenged, each.champion)
            }
            join(character, clan, by)
            audience = audience_of(clan) if new.is_hidden else EVERYONE
            page.add(WORLD, f"{new} went over to {clan}.", audience=audience, about=[character])
        changed = [k for k in state if k != "clan" and getattr(old, k) != getattr(new, k)]
        if changed:
            facts = "; ".join(f"{WAR_STATE[k]}: {_in_words(world, new, k)}" for k in changed)
            page.add(WORLD, told(f"{new} · {facts}"), audience=audience_of(clan), about=[character])
        return new


def _with_state(world: World, old: Agent, state: Mapping[str, Any]) -> Agent:
    new = replace(old, **state)
    found(world.clans, new.clan, "clan")
    found(world.provinces, new.province, "province")
    must_exist(world.agents, guise=new.guise, ward=new.ward)
    must_exist(world.clans, captor=new.captor)
    if new.captor == new.clan:
        raise Refusal("A clan cannot hold its own character captive.", field="captor")
    if new.captor and (new.is_hidden or new.guise):
        raise Refusal("A captive is known to all, under his own face.", field="captor")
    if world.dragon_is_gone and (new.shadow or new.shadow_powers):
        raise Refusal("The Shadow Dragon is destroyed, so nobody has Shadow.", field="shadow")
    # As if it came last turn, so that it can grow in this one.
    if new.taint != old.taint or new.taint_is_stable != old.taint_is_stable:
        new.taint_since = world.turn - 1
    if new.shadow != old.shadow:
        new.shadow_since = world.turn - 1
    return new


def _in_words(world: World, agent: Agent, key: str) -> str:
    value = getattr(agent, key)
    if key == "province":
        return str(world.place_of(agent))
    if key == "captor":
        return str(world.clans.get(value, "nobody"))
    if key in ("guise", "ward"):
        # His clan reads this, and must not learn another's hidden name from it.
        other = known_to(world, agent.clan).agents.get(value)
        return str(other or "nobody")
    if isinstance(value, list):
        return listed(power.title() for power in value) or "none"
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _home(world: World, clan: Clan) -> int:
    if not world.provinces:
        raise Refusal("First put a province on the map, for a character to stand in.")
    return world.home_of(clan.id)


def join(character: Character, clan: Clan, by: Member) -> None:
    hand_over(character, owner=players(character.campaign).get(clan.seat), by=by)
    character.details["clan"] = clan.name
    character.save(update_fields=["details"])


def waiting(campaign: Campaign, world: World) -> dict[Character, Clan | None]:
    """Sheets that are not yet in the war, each with the clan that it would join."""
    by_seat = {clan.seat: clan for clan in world.clans.values() if clan.seat}
    by_name = {folded(str(clan)): clan for clan in world.clans.values()}
    sheets = Character.objects.filter(campaign=campaign, piece=None).party().select_related("owner")
    return {
        each: by_seat.get(each.owner.seat if each.owner else 0)
        or by_name.get(folded(str(Clan(0, each.details.get("clan", "")))))
        for each in sheets
    }


def enlist(character: Character, *, clan: int = 0, province: int = 0, by: Member) -> Agent:
    with changing_world(by, as_gm=True) as (page, world):
        queue = waiting(page.campaign, world)
        if character not in queue:
            raise Refusal(f"{character} is not waiting to join the war.")
        joined = found(world.clans, clan, "clan") if clan else queue[character]
        if not joined:
            raise Refusal(f"Choose a clan for {character}.", field="clan")
        must_exist(world.provinces, province=province)
        agent = Agent(world.new_id(), joined.id, province or _home(world, joined), character.name)
        agent.is_hidden = character.audience != EVERYONE
        world.agents[agent.id] = agent
        Piece.objects.create(character=character, number=agent.id)
        join(character, joined, by)
        _announce(page, world, agent, character)
        return agent


def _announce(page: Page, world: World, agent: Agent, character: Character) -> None:
    clan = world.clan_of(agent)
    audience = audience_of(clan) if agent.is_hidden else EVERYONE
    page.add(WORLD, f"{agent} took the field for {clan}.", audience=audience, about=[character])


def enlist_everyone(*, by: Member) -> list[Agent]:
    """All who wait and have a clan to go to."""
    with writing(by, as_gm=True) as page:
        queue = waiting(page.campaign, whole_world(page.campaign))
        return [enlist(character, by=by) for character, clan in queue.items() if clan]

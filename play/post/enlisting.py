from campaigns.audiences import EVERYONE
from campaigns.chronicle.writing import Page
from characters.creation import create_character
from characters.models import Character
from play.post.board import audience_of
from play.post.models import Piece
from rules.clans.world import Agent, World


def make_sheet(page: Page, world: World, agent: Agent) -> Character:
    """Inside the GM's `changing_world`: a new piece gets a sheet, played by its clan's leader."""
    clan = world.clan_of(agent)
    character = create_character(
        name=agent.name,
        by=page.author,
        owner=page.campaign.members.present().filter(seat=clan.seat).first(),
        details={"clan": clan.name},
        traits={**agent.rings, "school": agent.school_rank},
        pips={"honor": agent.honor},
        audience=audience_of(clan) if agent.is_hidden else EVERYONE,
    )
    world.agents[agent.id] = agent
    Piece.objects.create(character=character, number=agent.id)
    return character

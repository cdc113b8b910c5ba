"""The odds that an order form may show: only those of a roll whose TN the clan knows."""

from rules.clans.world import Agent
from rules.dice.odds import odds_of
from rules.dice.pools import Pool
from rules.rolling.chances import percent


def chance_in_words(agent: Agent, ring: str, tn: int) -> str:
    pool = Pool(agent.rings[ring], agent.rings[ring])
    chance = percent(odds_of(pool).at_least(tn))
    return f"{ring.title()} {pool} at TN {tn}: {chance}, alone and unaided."

from rules.clans.artifacts import ARTIFACTS
from rules.clans.orders import Action, Desk, unless
from rules.clans.outlook import chance_in_words
from rules.clans.turn.drafts import Draft
from rules.clans.world import Agent, Item

COST = 30


def craft_tn(agent: Agent) -> int:
    return max(40 - 10 * agent.craft_tries, 20)


def _outlook(desk: Desk) -> str:
    made = ARTIFACTS[desk.clan.artifact]
    chance = chance_in_words(desk.agent, "earth", craft_tn(desk.agent))
    return f"The {made.name} adds a rolled die of {made.effect}. {chance}"


ACTIONS = (
    Action(
        "craft",
        "Craft",
        "Work",
        "Make the clan's artifact",
        f"{COST} Koku for the clan's artifact, then Earth at TN 40, 30 and 20 in turns running. A "
        "break puts the TN back, but the materials keep for anyone in the clan.",
        asks=lambda desk: [desk.pick_allies()],
        bar=lambda desk: unless(desk.clan.artifact, "The GM has named no artifact for this clan."),
        hint=_outlook,
        takes_help=True,
    ),
)


def craft(draft: Draft) -> None:
    world = draft.world
    at_work = list(draft.each("craft"))
    crafters = [act.agent for _, act in at_work]
    for agent in world.agents.values():
        if agent not in crafters:
            agent.craft_tries = 0
    spare = {clan.id: clan.materials for clan in world.clans.values()}
    # Those who are part of the way through keep their own materials.
    for line, act in sorted(at_work, key=lambda each: not each[1].agent.craft_tries):
        agent, clan = act.agent, act.desk.clan
        made = ARTIFACTS[clan.artifact]
        if spare[clan.id]:
            spare[clan.id] -= 1
        elif clan.koku >= COST:
            line.pay(clan.id, -COST, f"materials for a {made.name}")
            clan.materials += 1
        else:
            agent.craft_tries = 0
            line.tell(agent, f"{agent} could not craft, for want of {COST} Koku for materials.")
            continue
        team, tn = draft.team(line, agent), craft_tn(agent)
        if line.roll_together(team, "earth", tn=tn)[0] >= tn:
            item = Item(world.new_id(), agent.id, made.name, artifact=clan.artifact)
            world.items[item.id] = item
            clan.materials, agent.craft_tries = clan.materials - 1, 0
            line.tell(team, f"{agent} finished the {made.name}.")
        else:
            agent.craft_tries += 1
            line.tell(
                team, f"{agent}'s {made.name} is unfinished. Next turn's TN is {craft_tn(agent)}."
            )

from play.post.diplomacy.challenges import issue_challenge
from play.post.world.forces import save_unit
from rules.clans.actions import ACTIONS
from rules.clans.world import POWERS, Account, Favor, Item, Tournament, Trail, Unit
from tests.support.visitor import form_data


def test_every_action_can_be_chosen_and_given_on_its_form(war):
    host = war.enlist("Yori", war.crane, war.capital, is_shugenja=True, maho=list(POWERS), shadow=3)
    with war.changing() as (_, world):
        here = war.capital
        world.voice, world.dragon_ally, world.favor = (
            war.crane,
            war.crane,
            Favor(war.crane, host, 0),
        )
        way = world.borders[max(world.borders)]
        way.kind, way.removal = "pass", 9
        world.units[90] = Unit(90, war.crane, here, "Priests", nature="shugenja")
        world.items[91] = Item(91, host, "Fan")
        world.trails[92] = Trail(92, 0, here, war.ren, 0, "Hanae")
        world.accounts[93] = Account(93, 0, here, "A fire")
        world.tournaments[94] = Tournament(94, "The Games", here, 1, "air")
    for kind, challenger in (("duel", war.ren), ("test", war.hanae)):
        issue_challenge(kind=kind, challenger=challenger, challenged=host, by=war.gm.member)
    slots = {"character": host, "favor": war.crane, "voice": war.crane, "herald": 1}
    typed = {"account": "News", "reason": "lying", "name": "Husks", "sure": True}

    for key, action in ACTIONS.items():
        slot = f"{action.desks[0]}-{slots[action.desks[0]]}"
        seat = war.gm if "herald" in slot else war.player
        page = seat.at("order", slot, query=f"action={key}").page.main
        answers = {name: typed[name] for name in form_data(page) if name in typed}
        for unanswered in page.select("select"):
            if "Choose…" in unanswered.text:
                answers[unanswered["name"]] = unanswered.select("option")[-1]["value"]
        seat.client.post(*seat.fills("Give the order", answers))
        assert war.turn.orders[slot]["action"] == key


def test_a_general_takes_his_units_along_unless_told_not_to(war):
    spears = save_unit(clan=war.crane, province=war.capital, name="Spears", by=war.gm.member)
    war.orders(war.player, war.hanae, "general", to=war.doji)
    assert war.turn.orders[f"character-{war.hanae}"]["escort"] == [spears.id]

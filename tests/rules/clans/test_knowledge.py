"""A secret is kept if changing it changes nothing that another clan can read."""

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from rules.clans.knowledge import ONLOOKER, known_to
from rules.clans.world import RINGS, Account, Favor, Loss, Sighting
from tests.support.rules.turns import CAPITAL, CRAB, CRANE, DOJI, SCORPION, WILDS, Game, all_known

rolls = st.integers(1, 30)
briefly = settings(max_examples=8, phases=[Phase.generate])


def read_by(game, *clans):
    return [all_known(game.last, clan) for clan in (*clans, ONLOOKER)]


@briefly
@given(rolls, rolls, st.booleans())
def test_nothing_tells_which_of_two_was_the_assassin(fire, earth, is_guarded):
    def story(guilty):
        game = Game()
        first = game.add("Aya", CRAB, WILDS, water=5)
        victim, guard = game.add("Victim", CRANE), game.add("Guard", CRANE)
        assassin = (first, game.add("Zen", SCORPION, WILDS, air=5))[guilty]
        game.order(assassin, "assassinate", CAPITAL, target=victim)
        game.order(guard, "guard" if is_guarded else "court", target=victim)
        game.order(sleuth := game.add("Sleuth", CRANE), "honor-run")
        game.rolls(assassin, "fire", fire)
        game.rolls(guard if is_guarded else victim, "earth", earth)
        game.play()
        before = read_by(game, CRANE)
        game.order(assassin, to=WILDS)
        game.order(sleuth, "inquest")
        game.play()
        return before, read_by(game, CRANE)

    assert story(0) == story(1)


@briefly
@given(rolls, st.sampled_from(["A fire", "Zealots"]))
def test_a_false_account_that_holds_reads_like_a_true_one(water, text):
    def story(is_false):
        game = Game()
        liar, sleuth = game.add("Liar", SCORPION, WILDS), game.add("Sleuth", CRANE)
        game.order("herald-2", "news", province=CAPITAL, account="Much rain")
        if is_false:
            game.order(liar, "falsify", CAPITAL, account=text)
        else:
            game.order("herald-1", "news", province=CAPITAL, account=text)
        game.play()
        before = read_by(game, CRANE, CRAB)
        matter = next(key for key, each in game.world.accounts.items() if text in each.text)
        game.order(liar, to=WILDS)
        game.order(sleuth, "verify", matter=matter)
        game.rolls(sleuth, "water", water)
        game.rolls(liar, "air", 30)
        game.play()
        return before, read_by(game, CRANE, CRAB)

    assert story(True) == story(False)


@briefly
@given(rolls, rolls)
def test_a_disguise_that_holds_reads_like_the_real_culprit(fire, water):
    def story(is_framed):
        game = Game()
        face = game.add("Face", CRAB, WILDS)
        shifter = game.add("Shifter", SCORPION, WILDS, guise=face)
        victim, sleuth = game.add("Victim", CRANE), game.add("Sleuth", CRANE)
        assassin = shifter if is_framed else face
        game.order(assassin, "assassinate", CAPITAL, target=victim)
        game.rolls(assassin, "fire", fire)
        game.play()
        game.order(assassin, to=WILDS)
        game.order(sleuth, "inquest")
        game.rolls(sleuth, "water", 11, water)
        game.rolls(shifter, "air", 30, 30)
        game.play()
        assert "the work of Face" in game.report(CRANE)
        return read_by(game, CRANE)

    assert story(True) == story(False)


@pytest.mark.parametrize("probe", ["duel", "test", "guard"])
def test_a_challenge_or_a_guard_does_not_place_last_turns_assassin(probe):
    def story(is_guilty):
        game = Game()
        victim, prober = game.add("Victim", CRANE), game.add("Prober", CRANE)
        suspect, other = game.add("Suspect", CRAB, WILDS), game.add("Other", SCORPION, WILDS)
        assassin = suspect if is_guilty else other
        game.order(assassin, "assassinate", CAPITAL, target=victim)
        game.play()
        game.order(assassin, to=WILDS)
        if probe == "guard":
            game.order(prober, "guard", target=suspect)
        else:
            game.challenge(prober, suspect, probe)
        game.play()
        return read_by(game, CRANE)

    assert story(True) == story(False)


def test_an_offer_to_guard_does_not_find_out_an_assassin(game):
    assassin, guard = game.add("Assassin", CRAB), game.add("Guard", CRANE)
    game.order(assassin, "assassinate", target=guard)
    game.order(guard, "guard", target=assassin)
    game.play()
    assert "did not find Assassin" in game.report(CRANE)


def test_a_clan_knows_nothing_of_anothers_sheets_purse_or_hidden_servants(game):
    rival = game.add("Rival", CRAB, WILDS)
    game.world.last_id += 10
    before = known_to(game.world, CRANE)
    game.add("Oni", CRAB, is_hidden=True)
    game.item(rival)
    game.unit(CRAB, "Spears", 1, WILDS)
    game.world.clans[CRAB].koku, game.world.dragon_ally = 5, CRAB
    game.world.provinces[DOJI].secret, game.world.provinces[WILDS].security = "A key", 9
    game[rival].rings, game[rival].province = dict.fromkeys(RINGS, 9), DOJI
    game[rival].honor = game[rival].taint = game[rival].shadow = 10
    assert known_to(game.world, CRANE) == before


def test_a_clan_knows_nothing_of_anothers_cheating_losses_favor_or_breach(game):
    rival, own = game.add("Rival", CRAB), game.add("Own", CRANE)
    challenge = game.world.challenges[game.challenge(rival, own, accepts=True, cheat=True)]
    before = known_to(game.world, CRANE)
    assert before.challenges[challenge.id].cheats == [own]
    challenge.cheats.append(rival)
    game.world.losses, game.world.favor = [Loss(0, rival, 1, rival)], Favor(CRAB, rival, 0)
    game.world.borders[21].open_for = CRAB
    assert known_to(game.world, CRANE) == before
    theirs = known_to(game.world, CRAB)
    assert theirs.losses and theirs.favor and theirs.borders[21].open_for


def test_a_hidden_character_is_a_stranger_to_all_but_the_dragons_ally_once_possessed(game):
    game.world.dragon_ally = SCORPION
    host = game.add("Host", CRAB, is_hidden=True, shadow=3)
    servant = game.add("Servant", CRAB, is_hidden=True)
    game.add("Guard", CRANE, ward=servant)

    def names(clan):
        agents = known_to(game.world, clan).agents
        return [(agents[key].name, agents[key].clan) for key in (host, servant) if key in agents]

    assert (names(SCORPION), names(CRANE)) == ([("Host", CRAB)], [("a stranger", 0)])
    assert [len(game.world.known_to(clan)) for clan in (0, CRAB, CRANE)] == [3, 3, 1]


def test_a_clan_knows_its_own_purse_security_and_lies(game):
    liar = game.add("Liar", CRANE)
    game.world.provinces[DOJI].security = 15
    game.world.accounts[50] = Account(50, 0, DOJI, "A fire", [liar])
    known = known_to(game.world, CRANE)
    assert (known.clans[CRANE].koku, known.provinces[DOJI].security) == (100, 15)
    assert known.accounts[50].falsifiers == [liar]


def test_a_rival_is_placed_where_he_was_last_seen_and_known_to_be_a_captive(game):
    rival = game.add("Rival", CRAB, WILDS, captor=SCORPION)
    game.world.clans[CRANE].sightings[rival] = Sighting(0, DOJI)
    seen = [known_to(game.world, clan).agents[rival] for clan in (CRANE, ONLOOKER)]
    assert [(each.province, each.captor) for each in seen] == [(DOJI, SCORPION), (0, SCORPION)]


@pytest.mark.parametrize(
    "tie", ["guise", "named_oni", "challenger", "challenged", "champion", "sighting", "favor"]
)
def test_one_who_has_since_been_hidden_is_a_nameless_stranger_to_a_clan_tied_to_him(game, tie):
    own, gone, third = game.add("Own", CRANE), game.add("Gone", CRAB), game.add("Third", CRAB)
    match tie:
        case "challenger":
            game.challenge(gone, own)
        case "challenged":
            game.challenge(own, gone, accepts=True, champion=game[third])
        case "champion":
            game.challenge(own, third, accepts=True, champion=game[gone])
        case "sighting":
            game.world.clans[CRANE].sightings[gone] = Sighting(0, DOJI)
        case "favor":
            game.world.favor = Favor(CRANE, gone, 0)
        case _:
            setattr(game[own], tie, gone)
    game[gone].is_hidden = True
    known = known_to(game.world, CRANE)
    stranger = known.agents[gone]
    assert (stranger.name, stranger.clan, stranger.province) == ("a stranger", 0, 0)
    assert stranger not in known.known_to(CRANE)
    # Only a challenge is public.
    assert (gone in known_to(game.world, SCORPION).agents) == bool(game.world.challenges)

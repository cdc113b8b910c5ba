import pytest

from rules.clans.petitions import signatures_lacking, verdict


def test_it_takes_four_different_players():
    assert [signatures_lacking(s) for s in ([1, 2, 3, 3], [1, 2, 3, 4], range(6))] == [1, 0, 0]


@pytest.mark.parametrize(
    ("votes", "changes_actions", "outcome"),
    [
        ({1: True, 2: True}, True, "passed"),
        ({1: True}, True, ""),
        ({1: False}, True, "failed"),
        ({1: True, 2: True, 9: False}, True, "passed"),
        ({1: True, 2: True}, False, ""),
        ({1: False, 2: False}, False, ""),
    ],
)
def test_votes_settle_only_a_change_to_the_actions(votes, changes_actions, outcome):
    assert verdict(votes, [1, 2], changes_actions=changes_actions) == outcome

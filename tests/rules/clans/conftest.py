import pytest

from tests.support.rules.turns import Game


@pytest.fixture
def game():
    return Game()

import pytest

from tests.support.turns import Game


@pytest.fixture
def game():
    return Game()

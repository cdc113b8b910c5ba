import pytest

from world.threads.editing import save_clue, save_thread


@pytest.fixture
def plot(table):
    """A secret thread with a secret clock."""
    return save_thread(None, name="The Kageyuri", segments=4, by=table.gm.member)


@pytest.fixture
def rope(table, plot):
    return save_clue(None, name="The rope was cut", thread=plot, by=table.gm.member)

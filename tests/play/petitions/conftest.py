import pytest

from campaigns.audiences import EVERYONE
from play.petitions import editing, swaying
from play.petitions.reading import standing_of
from rules.dice.sources import scripted
from rules.rolling.rolls import Attempt


class Court:
    """Sōta rolls 3k2 for the first side. The judge, of the Crane, has weight 2 and TN 15."""

    def __init__(self, table):
        self.table, self.gm, self.ken = table, table.gm.member, table.player.member
        self.sota = table.samurai(skills={"Courtier": 1}, honor="3.0")
        self.petition = editing.put_petition(
            name="Whose bridge?",
            sides=["Ours", "Theirs"],
            backers=[self.sota],
            audience=EVERYONE,
            by=self.gm,
        )
        self.ours, self.theirs = self.petition.sides.all()
        self.backer = self.petition.backers.get()
        self.judge = editing.add_listener(
            self.petition, character=table.npc(faction="Crane"), weight=2, tn=15, by=self.gm
        )
        self.url = self.petition.get_absolute_url()

    def roll(self, *dice, backer=None, by=None, **how):
        attempt, backer = Attempt("awareness", "Courtier"), backer or self.backer
        return swaying.roll_to_sway(
            self.judge, backer, attempt, by=by or self.ken, dice=scripted(dice), **how
        )

    def influence(self, seat=None):
        """Each side's, with the judge."""
        voice = standing_of((seat or self.table.player).member, self.petition).people[0].voice
        return voice.influence_for(self.ours.pk), voice.influence_for(self.theirs.pk)


@pytest.fixture
def court(table):
    return Court(table)


@pytest.fixture
def court_at():
    return Court

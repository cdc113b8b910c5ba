"""Third Edition's scenes."""

from rules.editions.scenes.attacks import maneuver_table
from rules.tables import Table
from rules.third.scenes.duel import ThirdDuel
from rules.third.scenes.skirmish import STANCES, Skirmish
from rules.third.scenes.teamwork import Cumulative

KINDS = (Skirmish, ThirdDuel, Cumulative)
TABLES = (Table("Stances", ("Stance", "Effect"), STANCES), maneuver_table(Skirmish.maneuvers))

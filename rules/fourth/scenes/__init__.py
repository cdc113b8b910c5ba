"""Fourth Edition's scenes."""

from rules.editions.scenes.attacks import maneuver_table
from rules.fourth.scenes.duel import FourthDuel
from rules.fourth.scenes.fear import Fear
from rules.fourth.scenes.skirmish import STANCES, Skirmish
from rules.fourth.scenes.teamwork import Cumulative, Roped
from rules.tables import Table

KINDS = (Skirmish, FourthDuel, Fear, Cumulative, Roped)
TABLES = (Table("Stances", ("Stance", "Effect"), STANCES), maneuver_table(Skirmish.maneuvers))

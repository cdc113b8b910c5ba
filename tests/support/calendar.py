from play.passing.passing import pass_time
from rules.calendar import Date, Time
from world.calendar.dating import set_date

# The 9th of the Boar, 1123.
NINTH = Date(1123, 9, 9).number


def begin(table, hour=0):
    return set_date(NINTH, hour, by=table.gm.member)


def pass_days(table, days, **answers):
    return pass_time(Time(table.campaign.day + days), by=table.gm.member, answers=answers)


def today(table):
    table.campaign.refresh_from_db()
    return table.campaign.day

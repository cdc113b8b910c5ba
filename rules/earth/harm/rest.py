"""What the days that pass on the calendar bring back. Void waits for the next game session."""

from rules.acts import Change
from rules.boosts import Cost
from rules.calendar import A_WEEK
from rules.deeds import Case
from rules.earth.harm import stress, wounds
from rules.earth.harm.conditions import lifted
from rules.questions import Answers
from rules.sheets.part import HasSheets
from rules.sheets.sheet import Sheet

QUESTIONS = (wounds.CARE, wounds.SICK)
# A tally of the days that count toward his next Wound, so that seven single nights are a week.
DAYS_MENDING = "days-mending"
_SLEPT_OFF = ("dazed", "fatigued", "stunned")


def after_nights(rules: HasSheets, sheet: Sheet, nights: int, answers: Answers) -> Change:
    case, carried = Case(sheet, answers), sheet.spent.get(DAYS_MENDING, 0)
    each_time, weeks = wounds.rate(case)
    times, days_over = divmod(carried + nights, weeks * A_WEEK)
    consequences = list(wounds.healed(rules, case, times * each_time))
    if times * each_time >= sheet.tracks["wounds"]:
        days_over = 0
    if answers["care"] != "active":
        if nights >= A_WEEK:
            consequences += stress.DOWNTIME.price(case)
        else:
            consequences += (each for key in _SLEPT_OFF for each in lifted(sheet, key))
    tally = Cost("points", DAYS_MENDING, days_over - carried, "Days toward healing", is_tally=True)
    return Change((tally,) if tally.amount else (), tuple(consequences))

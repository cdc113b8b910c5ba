from datetime import datetime, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from exchange.backups.rotation import worth_keeping

START = datetime(2026, 12, 20)
gaps = st.lists(st.integers(1, 40) | st.integers(1, 1500), max_size=45)
histories = gaps.map(lambda hs: [START + timedelta(hours=sum(hs[:n])) for n in range(len(hs))])


def deserves_to_stay(moment, history):
    """The manual's rule, asked of one backup at a time, with a week known by its Monday."""
    later = [other for other in history if other > moment]
    periods = [
        (7, datetime.toordinal),
        (4, lambda each: each.toordinal() - each.weekday()),
        (12, lambda each: each.year * 12 + each.month),
    ]
    return len(later) < 3 or any(
        period(moment) not in map(period, later) and len(set(map(period, later))) < count
        for count, period in periods
    )


@settings(max_examples=60)
@given(histories)
def test_removing_as_it_goes_leaves_what_the_rule_asks_of_the_whole_history(history):
    kept = set()
    for moment in history:
        kept = worth_keeping([moment, *kept])
        assert moment in kept
    assert kept == worth_keeping(history) == {m for m in history if deserves_to_stay(m, history)}


def test_two_years_of_daily_backups():
    kept = worth_keeping(datetime(2025, 1, 1) + timedelta(days) for days in range(730))
    # 31 December 2026 is a Thursday, and the 27th, 20th and 13th are Sundays.
    assert " ".join(f"{moment.day}/{moment.month}" for moment in sorted(kept)) == (
        "31/1 28/2 31/3 30/4 31/5 30/6 31/7 31/8 30/9 31/10 30/11 "
        "13/12 20/12 25/12 26/12 27/12 28/12 29/12 30/12 31/12"
    )

"""Time passes as one entry, and all that it brings follows from that entry."""

from collections.abc import Collection

from campaigns.audiences import EVERYONE
from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Campaign, Member
from characters.sheet.points import refund_points, spend_again
from play.consequences import befall
from play.lasting.changing import apply_changes
from play.passing.recovery import recoveries
from play.rolling.costs import pay_costs, points_among
from rules.calendar import A_YEAR, Time
from rules.effects.durations import RAN_OUT
from rules.questions import Answers, defaults
from rules.refusal import Refusal
from rules.words import sentence
from world.calendar import dating
from world.calendar.models import NOT_BEGUN
from world.calendar.reading import events_reached

MOST_DAYS = 10 * A_YEAR

PASSED = Kind("time_passed", "The world")
REACHED = Kind("event_reached", "The world")


def start_toward(end: Time, campaign: Campaign) -> Time:
    """The present, if time can pass from it to `end`."""
    if not (now := campaign.now):
        raise Refusal(NOT_BEGUN)
    end.must_exist()
    if end <= now:
        raise Refusal(
            f"It is already the {campaign.calendar.time(*now)}. Choose a later day or hour, "
            "or correct the date if it is wrong."
        )
    if end.day - now.day > MOST_DAYS:
        raise Refusal(f"At most {MOST_DAYS:,} days pass at once.")
    return now


def pass_time(
    end: Time,
    *,
    by: Member,
    start: Time | None = None,
    answers: Answers | None = None,
    only: Collection[int] | None = None,
) -> Entry:
    """Everyone recovers, or `only` those with these ids. `start` is the time that a page showed."""
    with writing(by, as_gm=True) as writer:
        campaign = writer.campaign
        if start and campaign.now and start != campaign.now:
            now = campaign.calendar.time(*campaign.now)
            raise Refusal(f"No more time has passed, since it became the {now} meanwhile.")
        start = start_toward(end, campaign)
        answers = defaults(campaign.rules.rest_questions) | dict(answers or {})
        resting = [
            each
            for each in recoveries(by, start, end, answers)
            if only is None or each.character.pk in only
        ]
        # Points come back without a word, which could tell that some were spent in secret.
        spent = {str(each.character.pk): points_among(each.points) for each in resting}
        entry = dating.move(writer, PASSED, end, _told(campaign, start, end), spent=spent)
        with writer.because_of(entry):
            for each in resting:
                pay_costs(writer, each.character, each.points, EVERYONE)
                for what, audience in each.consequences:
                    befall(writer, each.character, what, audience)
                apply_changes(writer, each.character, each.running_down, RAN_OUT)
            for event in events_reached(by, start, end):
                writer.add(
                    REACHED,
                    sentence(f"Its time has come: {event}"),
                    audience=event.audience,
                    veils={"event": event.audience},
                    about=[event],
                )
        return entry


def _told(campaign: Campaign, start: Time, end: Time) -> str:
    nights, calendar = end.day - start.day, campaign.calendar
    if not nights:
        return f"The day wore on: {calendar.hour(end.hour)}."
    passed = "A night" if nights == 1 else f"{nights:,} days"
    return f"{passed} passed. It is the {calendar.time(*end)}."


@PASSED.undone_by
def _take_back(entry: Entry, writer: Writer) -> None:
    dating.move_back(entry, writer)
    for each in writer.campaign.characters.filter(pk__in=list(entry.data["spent"])):
        refund_points(entry, writer, each, entry.data["spent"][str(each.pk)])
    writer.reverse(entry)


@PASSED.redone_by
def _pass_again(entry: Entry, writer: Writer) -> None:
    dating.move_again(entry, writer)
    spend_again(entry, writer)

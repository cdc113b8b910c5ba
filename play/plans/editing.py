"""Writing a plan. It is the GM's alone, and so is every entry about it."""

from django.db.models import Max

from campaigns.chronicle.writing import writing
from campaigns.models import Member
from campaigns.sessions.models import GameSession
from pages.forms import LONGEST_REASON
from pages.markdown import must_be_drawable
from play.plans.models import PlanLine
from play.plans.reading import Plans
from rules.refusal import Refusal
from rules.words import quoted
from world.lore import keeping

MOST_LINES = 200


def add_line(text: str, *, by: Member, game_session: GameSession | None = None) -> PlanLine:
    """Without a `game_session` it goes into tonight's plan."""
    with writing(by, as_gm=True) as writer:
        _must_be_a_line(text)
        plans = Plans(by)
        if game_session and game_session not in plans.sessions:
            raise Refusal("That game session has been deleted since this page was opened.")
        session = game_session or plans.tonight
        if plans.is_closed(session):
            raise Refusal(f"{session} is over. Add the line to the next plan.")
        if len(plans.lines_of(session)) >= MOST_LINES:
            raise Refusal(f"A plan has at most {MOST_LINES} lines. Remove one first.")
        last = PlanLine.objects.filter(campaign=by.campaign).aggregate(last=Max("position"))["last"]
        line = PlanLine(
            campaign=writer.campaign,
            text=text,
            position=(last or 0) + 1,
            game_session=session,
            evenings_before=min(plans.place_of(session), plans.started),
        )
        keeping.keep(writer, line, f"{by} added {quoted(text)} to the plan")
        return line


def reword_line(line: PlanLine, *, text: str, by: Member) -> None:
    with writing(by, as_gm=True) as writer:
        keeping.fresh(writer, line)
        _must_be_a_line(text)
        keeping.keep(writer, line, f"{by} reworded a line of the plan as {quoted(text)}", text=text)


def tick_line(line: PlanLine, *, by: Member, is_ticked: bool = True) -> None:
    """A line that was left over stays in the plan in which it is ticked."""
    with writing(by, as_gm=True) as writer:
        keeping.fresh(writer, line)
        if line.is_ticked == is_ticked:
            return
        plans = Plans(by)
        told = f"{by} {'ticked' if is_ticked else 'unticked'} {quoted(line.text)} in the plan"
        before = min(plans.home_of(line), plans.started)
        keeping.keep(writer, line, told, is_ticked=is_ticked, evenings_before=before)


def move_line(line: PlanLine, *, is_up: bool, by: Member) -> None:
    """It changes places with its neighbour, if it has one on that side."""
    with writing(by, as_gm=True) as writer:
        keeping.fresh(writer, line)
        plans, step = Plans(by), -1 if is_up else 1
        lines = plans.lines_at(plans.home_of(line))
        if not 0 <= (place := lines.index(line) + step) < len(lines):
            return
        other, own = lines[place], line.position
        # Two can share a position, after an old move was undone.
        wanted = own + step if other.position == own else other.position
        told = f"{by} moved {quoted(line.text)} {'up' if is_up else 'down'} the plan"
        with writer.because_of(keeping.keep(writer, line, told, position=wanted)):
            keeping.keep(writer, other, f"{quoted(other.text)} made way for it", position=own)


def remove_line(line: PlanLine, *, by: Member) -> None:
    with writing(by, as_gm=True) as writer:
        keeping.fresh(writer, line)
        keeping.remove(writer, line, f"{quoted(line.text)} from the plan")


def _must_be_a_line(text: str) -> None:
    if not text.strip() or len(text) > LONGEST_REASON or "\0" in text:
        raise Refusal(f"A line is from 1 to {LONGEST_REASON} plain characters.", field="text")
    must_be_drawable(text)

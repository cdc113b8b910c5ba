"""The last move, taken back and played again with the same dice: to overrule, or to keep others."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from campaigns.chronicle.models import Entry
from campaigns.chronicle.undoing import AlreadySpent, take_back, undo
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Member
from play.rolling.models import Roll
from play.scenes.dice import Throw
from play.scenes.models import MadeMove
from play.scenes.running import last_move, make_move
from play.stored import unpack
from rules.refusal import Refusal
from rules.rolling.rerolls import SecondThrow
from rules.scenes.moves import Choice
from rules.words import listed

_CHANGED = "A sheet has changed since that roll, so its dice stand."


def overrule_move(made: MadeMove, totals: Mapping[int, int], *, by: Member) -> Entry:
    """Only a total that differs from the one shown is a ruling. The rest are worked out again."""
    with writing(by, as_gm=True):
        shown, choice = _by_place(made), unpack(Choice, made.choice)
        typed = {made.places[nth]: total for nth, total in totals.items()}
        ruled = {at: total for at, total in typed.items() if total != shown[at].result.total}
        if not ruled:
            raise Refusal("Those are the totals that stand now. Change at least one.")
        try:
            undo(made.entry, by=by)
        except AlreadySpent as spent:
            numbers = listed(str(each.number) for each in spent.spending)
            why = f"What came of that move has since been awarded or spent, in entry {numbers}."
            raise Refusal(f"{why} Undo that first.") from spent
        choice = replace(choice, ruled_totals={**choice.ruled_totals, **ruled})
        return _again(made, _pinned(choice, shown, ruled), by)


def why_it_stands(roll: Roll, member: Member) -> str:
    """Empty while other dice of this roll, which a scene showed, may still be kept."""
    made = _move_that_showed(roll, member)
    if not made or made != last_move(made.scene):
        return "The scene has moved on since that roll."
    choice = unpack(Choice, made.choice)
    if choice.ruled_totals:
        return "The GM has ruled on this roll."
    if made.places[shown_in(made.entry).index(roll)] in choice.kept:
        return "The dice of this roll have already been chosen."
    return ""


def keep_in_scene(writer: Writer, roll: Roll, places: Sequence[int]) -> Entry:
    """For a write that has asked `why_it_stands`. Returns the entry that now shows the roll."""
    assert roll.entry
    seen = [each.result.dice for each in roll.entry.rolls.all()]
    entry = _amended(
        writer, roll, lambda choice, at: replace(choice, kept={**choice.kept, at: tuple(places)})
    )
    if seen != [each.result.dice for each in entry.rolls.all()]:
        raise Refusal(_CHANGED)
    return entry


def reroll_in_scene(writer: Writer, roll: Roll, throw: SecondThrow) -> Entry:
    """As `keep_in_scene`, for a second throw."""
    return _amended(
        writer, roll, lambda choice, at: replace(choice, rerolled={**choice.rerolled, at: throw})
    )


def _amended(writer: Writer, roll: Roll, amend: Callable[[Choice, int], Choice]) -> Entry:
    made = _move_that_showed(roll, writer.author)
    assert made
    side, choice = shown_in(made.entry).index(roll), unpack(Choice, made.choice)
    place, shown = made.places[side], _by_place(made)
    take_back(made.entry, writer)
    # It may have been his foe's move that turned the dice face up, and it is still the foe's.
    keeper, writer.author = writer.author, made.entry.author
    writer.author.campaign = writer.campaign
    try:
        after = shown_in(_again(made, _pinned(amend(choice, place), shown, [place]), writer.author))
    finally:
        writer.author = keeper
    entry = after[side].entry if side < len(after) else None
    if not entry:
        raise Refusal(_CHANGED)
    return entry


def _by_place(made: MadeMove) -> dict[int, Roll]:
    return dict(zip(made.places, shown_in(made.entry), strict=True))


def _pinned(choice: Choice, shown: Mapping[int, Roll], places: Iterable[int]) -> Choice:
    """A reroll with another skill shows its own pool, so the first one that was pinned stays."""
    pools = {at: shown[at].result.plan.base.source for at in places}
    rerolled = {at: pool for at, pool in choice.meant_for.items() if at in choice.rerolled}
    return replace(choice, meant_for={**choice.meant_for, **pools, **rerolled})


def _again(made: MadeMove, choice: Choice, by: Member) -> Entry:
    earlier = [unpack(Throw, throw) for throw in made.dice]
    return make_move(made.scene, choice, by=by, earlier=earlier)


def _move_that_showed(roll: Roll, member: Member) -> MadeMove | None:
    assert roll.entry
    made = MadeMove.objects.filter(entry=roll.entry.cause_id).select_related("scene").first()
    if made:
        made.scene.campaign = member.campaign
    return made


def shown_in(move: Entry) -> list[Roll]:
    return list(Roll.objects.filter(entry__cause=move).order_by("pk"))

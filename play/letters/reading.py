"""What one member may know of a letter. Templates are given this, and never the row."""

from dataclasses import dataclass

from django.db.models import QuerySet

from campaigns.models import Member
from characters.models import Character
from play.letters.models import Letter
from play.rolling.models import Roll

# The lowest total for each, on the usual ladder of TNs.
HANDS = (
    (40, "a masterly"),
    (30, "an exquisite"),
    (20, "an elegant"),
    (15, "a practiced"),
    (10, "a plain"),
)


@dataclass(frozen=True)
class LetterView:
    pk: int
    title: str
    url: str
    sender: Character
    addressee: Character
    text: str
    fate: str
    waits_for_him: bool


def letters_known_to(member: Member) -> QuerySet[Letter]:
    found: QuerySet[Letter] = Letter.objects.visible_to(member)
    return found.select_related("sender", "addressee", "taker")


def as_read_by(member: Member, letter: Letter) -> LetterView:
    return LetterView(
        letter.pk,
        str(letter),
        letter.get_absolute_url(),
        letter.sender,
        letter.addressee,
        letter.text,
        _fate(member, letter),
        member.is_gm and letter.is_waiting,
    )


def _fate(member: Member, letter: Letter) -> str:
    taken = f"Intercepted by {letter.taker}" if letter.taker else "Intercepted"
    if member.is_gm:
        if letter.is_intercepted:
            return f"{taken}, then delivered" if letter.is_delivered else taken
        return "Delivered" if letter.is_delivered else "Waiting for you"
    if letter.taker and letter.taker.is_played_by(member):
        return taken
    return "Delivered" if letter.is_delivered else "On its way"


def hand_of(letter: Letter) -> str:
    """From the dice that stand now, since others can be kept and the roll can be undone."""
    standing = Roll.objects.filter(entry__reversal=None)
    roll = standing.filter(pk=letter.roll_id).first() if letter.roll_id else None
    if not roll:
        return ""
    while later := standing.filter(replaces=roll).first():
        roll = later
    total = roll.result.total
    quality = next((words for lowest, words in HANDS if total >= lowest), "a clumsy")
    return f"Written in {quality} hand (Calligraphy {total})."

"""Private letters. Each is an entry that only its clans and the GM read. Clan 0 is the GM."""

from collections.abc import Sequence

from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry, EntryQuerySet
from campaigns.chronicle.writing import writing
from campaigns.models import Member
from pages.templating import unmarked
from play.post import board
from play.post.diplomacy.acting import clan_or_gm
from play.post.world.things import found
from rules.refusal import Refusal
from rules.words import listed, raised

MISSIVE = Kind("missive", "Missives")
THE_GM = "the GM"
# The whole of it stands in the timeline, so that a search finds any word of it.
LONGEST_MISSIVE = 10_000


def send_missive(*, sender: int, recipients: Sequence[int], text: str, by: Member) -> Entry:
    with writing(by) as page:
        world = board.whole_world(page.campaign)
        writer = clan_or_gm(world, sender, by)
        recipients = list(dict.fromkeys(recipients))
        if not recipients or sender in recipients:
            raise Refusal("Address it to someone other than its writer.", field="recipients")
        if not text.strip():
            raise Refusal("Write something.", field="text")
        if len(text) > LONGEST_MISSIVE:
            why = f"A missive holds {LONGEST_MISSIVE:,} characters, and this has {len(text):,}."
            raise Refusal(why, field="text")
        readers = [found(world.clans, each, "recipients") if each else None for each in recipients]
        signed, addressed = str(writer or THE_GM), listed(str(each or THE_GM) for each in readers)
        return page.add(
            MISSIVE,
            f"{raised(signed)} wrote to {addressed}: “{' '.join(unmarked(text).split())}”",
            audience=board.audience_of(writer, *readers),
            body=text,
            turn=world.turn,
            sender=sender,
            recipients=recipients,
            signed=signed,
            addressed=addressed,
            # As text, because SQLite cannot look inside a JSON list.
            parties="".join(map(_mark, (sender, *recipients))),
        )


def missives_for(member: Member, correspondent: int | None = None) -> EntryQuerySet:
    letters = Entry.objects.visible_to(member).filter(kind=MISSIVE.key)
    if correspondent is not None:
        letters = letters.filter(data__parties__icontains=_mark(correspondent))
    return letters if member.plays else letters.none()


def _mark(party: int) -> str:
    return f"<{party}>"

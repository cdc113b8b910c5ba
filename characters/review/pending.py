from typing import Any

from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Page
from campaigns.models import Member
from characters.models import Character
from characters.review.models import PendingChange

APPROVAL = Kind("approval", "Sheets")


def must_wait(by: Member) -> bool:
    return not by.is_gm and bool(by.campaign.rules.house.get("approval"))


def ask(
    page: Page, character: Character, action: str, wish: str, /, subject: str, **arguments: Any
) -> Entry:
    told = f"{page.author} asked for a change to {character}: {wish}."
    entry = page.add(APPROVAL, told, audience=character.private_audience, about=[character])
    character.pending_changes.filter(subject=subject, settled_in=None).update(settled_in=entry)
    PendingChange.objects.create(
        character=character,
        action=action,
        arguments=arguments,
        subject=subject,
        wish=wish,
        asked_in=entry,
    )
    return entry

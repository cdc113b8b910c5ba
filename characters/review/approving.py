from collections.abc import Callable

from django.db.models import QuerySet

from campaigns.models import Member
from characters.abilities.editing import remove_ability, save_ability
from characters.experience import advancing
from characters.experience.ledger import spend_xp
from characters.review.models import PendingChange
from characters.review.pending import APPROVAL
from characters.sheet.editing import edit_field
from characters.sheet.emphases import add_emphasis, remove_emphasis
from characters.writing import changing
from rules.refusal import Refusal

ACTIONS: dict[str, Callable[..., object]] = {
    "edit": edit_field,
    "spend_xp": spend_xp,
    "save_ability": save_ability,
    "remove_ability": remove_ability,
    "add_emphasis": add_emphasis,
    "remove_emphasis": remove_emphasis,
    "buy_emphasis": advancing.buy_emphasis,
    "buy_advantage": advancing.buy_advantage,
    "take_disadvantage": advancing.take_disadvantage,
    "refund": advancing.refund,
}


def pending_changes(gm: Member) -> QuerySet[PendingChange]:
    gm.must_be_gm()
    return PendingChange.objects.filter(character__campaign=gm.campaign_id, settled_in=None)


def decide(change: PendingChange, *, approve: bool, by: Member) -> None:
    character = change.character
    with changing(character, by, as_gm=True) as page:
        if not pending_changes(by).filter(pk=change.pk).exists():
            raise Refusal("That change has already been decided, or replaced by a newer one.")
        told = (
            f"{by} {'approved' if approve else 'declined'} a change to {character}: {change.wish}."
        )
        audience = character.private_audience
        change.settled_in = page.add(APPROVAL, told, audience=audience, about=[character])
        change.save(update_fields=["settled_in"])
        if approve:
            ACTIONS[change.action](character, by=by, **change.arguments)

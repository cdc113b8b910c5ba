"""Putting NPCs on the GM's stage, and making one up on the spot."""

from random import Random

from django.core.exceptions import PermissionDenied

from campaigns.audiences import GM_ONLY
from campaigns.chronicle.writing import writing
from campaigns.models import Member
from characters.models import Character
from characters.npcs.editing import save_npc
from play.plans.models import OnStage
from rules.given_names import ANYWHERE, MEN, WOMEN, fitting_name
from rules.refusal import Refusal
from rules.words import folded, listed, quoted
from world.lore import keeping
from world.people.editing import save_person
from world.places.reading import where_the_party_is

MOST_ON_STAGE = 40
_GIVEN_NAMES = {"woman": WOMEN, "man": MEN}
_MOST_NAMED = 5


def put_on_stage(npc: Character, *, by: Member) -> None:
    """The players learn nothing by it."""
    with writing(by, as_gm=True) as writer:
        if npc.campaign_id != writer.campaign.pk:
            raise PermissionDenied("That is in another campaign.")
        npc.refresh_from_db(fields=["name", "audience", "is_npc"])
        if not npc.is_npc:
            raise Refusal(f"{npc} is one of the party, and is on the screen already.")
        if OnStage.objects.visible_to(by).exclude(npc=npc).count() >= MOST_ON_STAGE:
            raise Refusal(f"The stage holds {MOST_ON_STAGE} people. Take someone off first.")
        row = OnStage.objects.filter(npc=npc).first() or OnStage(campaign=by.campaign, npc=npc)
        keeping.keep(writer, row, f"{by} put {npc} on stage", is_removed=False)


def take_off_stage(npc: Character, *, by: Member) -> None:
    with writing(by, as_gm=True) as writer:
        if row := OnStage.objects.visible_to(by).filter(npc=npc).first():
            keeping.keep(writer, row, f"{by} took {npc} off stage", is_removed=True)


def call_by_name(name: str, *, by: Member) -> Character:
    """Puts on stage the NPC with that name, or else the only one with those letters in his."""
    with writing(by, as_gm=True):
        wanted = folded(name.removeprefix("@"))
        npcs = Character.objects.visible_to(by).filter(is_npc=True).only("name", "campaign")
        like = [each for each in npcs.order_by("pk") if wanted in folded(each.name)]
        found = [each for each in like if folded(each.name) == wanted] or like
        if not found:
            why = f"No NPC is called {quoted(name)}. “New NPC” makes one."
            raise Refusal(why, field="called")
        if len(names := list(dict.fromkeys(each.name for each in found))) > 1:
            some = names if len(names) <= _MOST_NAMED else [*names[:_MOST_NAMED], "others"]
            raise Refusal(f"That could be {listed(some, 'or')}. Type more of it.", field="called")
        there = set(OnStage.objects.visible_to(by).values_list("npc", flat=True))
        if not (waiting := [each for each in found if each.pk not in there]):
            raise Refusal(f"{found[0]} is on stage already.", field="called")
        put_on_stage(waiting[0], by=by)
        return waiting[0]


def improvise_npc(
    *, by: Member, faction: str = "", name: str = "", office: str = "", sex: str = ""
) -> Character:
    """He is on stage, where the party is, and secret. Without a `name` he gets one that fits."""
    with writing(by, as_gm=True) as writer:
        campaign, chance = writer.campaign, Random()
        families = campaign.rules.sheets.family_names
        if faction and faction not in families:
            raise Refusal(f"There are no names for {quoted(faction)}.")
        if not name:
            taken = set(campaign.characters.values_list("name", flat=True))
            among = _GIVEN_NAMES.get(sex, (*WOMEN, *MEN)) if families else ANYWHERE
            family = chance.choice(families[faction]) if faction else ""
            name = fitting_name(family, taken, chance, among)
        own = campaign.factions.filter(name=faction).first()
        npc = save_npc(None, name=name, faction=own, audience=GM_ONLY, by=by)
        save_person(npc, office=office, place=where_the_party_is(by), by=by)
        put_on_stage(npc, by=by)
        return npc

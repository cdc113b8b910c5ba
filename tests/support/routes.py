"""Every route, and something for each of its parameters to name."""

import re

from django.urls import URLResolver, get_resolver, reverse

from campaigns.audiences import EVERYONE
from characters.abilities.editing import save_ability
from characters.library.editing import save_original
from characters.notes.editing import save_note
from characters.review.models import PendingChange
from characters.sheet.editing import edit_field
from play.awards.models import Receipt
from play.letters.posting import deliver, write_letter
from play.petitions.editing import put_petition
from play.plans.editing import add_line
from play.rolling.contests import open_contest
from play.rolling.rolls import make_roll
from play.scenes.running import open_scene
from play.tray.jots import jot_deed
from rules.calendar import Date
from rules.rolling.rolls import Attempt
from tests.support.ledgers import grant, hold_pips
from tests.support.pictures import dot, pinned_map
from war.diplomacy.challenges import issue_challenge
from war.diplomacy.petitions import open_petition
from war.turns.publishing import publish
from war.turns.schedule import close_turn, open_turn
from war.world.forces import save_item, save_unit
from world.calendar.dating import set_date
from world.calendar.events import save_event
from world.handouts.editing import save_handout
from world.places.editing import save_place
from world.threads.editing import save_clue, save_thread
from world.threads.giving import give_clue
from world.ties.editing import save_tie


def addresses(patterns=None, prefix="/"):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(pattern, URLResolver):
            yield from addresses(pattern.url_patterns, prefix + str(pattern.pattern))
        else:
            yield pattern, prefix + str(pattern.pattern)


def routes():
    return [(pattern, re.findall(r"<\w+:(\w+)>", address)) for pattern, address in addresses()]


def is_by_post(pattern):
    return pattern.callback.__module__.startswith("war.")


def needs_a_catalogue(pattern):
    parts = pattern.callback.__module__.split(".")
    return not {"catalogue", "learning", "packs"}.isdisjoint(parts)


def furnish(table):
    """Something for each parameter of a route to name, all of it the player's."""
    gm, sota = table.gm.member, table.samurai(skills={"Kenjutsu": 1})
    ren = table.samurai("Ren", table.other)
    session = table.start()
    rolled = make_roll(sota, Attempt("agility", "Kenjutsu"), by=table.player.member)
    table.house(approval=True)
    asked = edit_field(sota, "traits.agility", value=3, by=table.player.member)
    is_fourth = bool(table.campaign.rules.catalogue)
    scene = ("roped", "asked", {"skill": "Athletics"}) if is_fourth else ("court", "present", {})
    return {
        "slug": table.campaign.slug,
        "character_id": sota.pk,
        "session_id": session.pk,
        "number": rolled.number,
        "roll_id": rolled.rolls.get().pk,
        "contest_id": open_contest(ren, Attempt("agility"), rivals=[sota], by=gm).contest.pk,
        "obligation_id": grant(
            sota, kind="favor", faction=table.faction("Crane"), reason="x", by=gm
        ).pk,
        "faction_id": table.faction("Crane").pk,
        "invite_id": table.campaign.invites.first().pk,
        "token": table.campaign.invites.first().token,
        "seat": table.player.member.seat,
        "user_id": table.player.member.user_id,
        "scale_key": "honor",
        "backup_name": "gone.zip",
        "scene_id": open_scene(scene[0], roles={scene[1]: [sota, ren]}, answers=scene[2], by=gm).pk,
        "kind_key": "duel",
        "move_key": "stale",
        "power_key": "gone.0",
        "attack_key": "gone",
        "key": save_ability(sota, name="Fan", kind="Item", by=gm).data["key"],
        "original_key": save_original(None, name="Fan", kind="Item", by=gm).key,
        "place": 0,
        "digest": "0" * 64,
        "day": (day := set_date(Date(1123, 9, 9).number, by=gm).day),
        "event_id": save_event(None, name="Fair", day=day, audience=EVERYONE, by=gm).pk,
        "entry_key": "advantages-large",
        "noun": "place",
        "lore_id": (place := save_place(None, name="Garden", audience=EVERYONE, by=gm)).pk,
        "place_id": place.pk,
        "tie_id": save_tie(None, source=sota, target=ren, word="kin", audience=EVERYONE, by=gm).pk,
        "pin_id": pinned_map(place, by=gm).pk,
        "handout_id": save_handout(None, name="Fan", picture=dot(), audience=EVERYONE, by=gm).pk,
        "thread_id": (
            thread := save_thread(None, name="Theft", segments=4, audience=EVERYONE, by=gm)
        ).pk,
        "clue_id": _a_clue_known_to([sota, ren], thread, gm).pk,
        **_petition(table, sota),
        "note_id": save_note(None, title="Mine", text="", by=table.player.member).pk,
        "letter_id": _a_delivered_letter(sota, ren, gm).pk,
        "line_id": add_line("Tea", by=gm).pk,
        "jot_id": jot_deed(sota, words="x", by=gm).pk,
        "held_id": hold_pips(sota, scale="glory", pips=1, reason="x", by=gm).pk,
        "change_id": PendingChange.objects.get(asked_in=asked).pk,
        "receipt_id": Receipt.objects.create(member=table.player.member, entry=rolled).pk,
    }


def _a_delivered_letter(sender, addressee, gm):
    letter = write_letter(sender=sender, addressee=addressee, text="Tea?", by=gm)
    deliver(letter, by=gm)
    return letter


def _a_clue_known_to(characters, thread, gm):
    clue = save_clue(None, name="A cut rope", thread=thread, by=gm)
    give_clue(clue, to=characters, by=gm)
    return clue


def _petition(table, backer):
    parts = {"backers": [backer], "people": [table.npc("Otomo Judge")], "audience": EVERYONE}
    petition = put_petition(name="Whose?", sides=["Ours", "Theirs"], by=table.gm.member, **parts)
    return {
        "petition_id": petition.pk,
        "side_id": petition.sides.first().pk,
        "backer_id": petition.backers.get().pk,
        "listener_id": petition.listeners.get().pk,
    }


def furnish_war(war):
    """As `furnish`. Which `thing` a route names goes by the first word of the route's name."""
    gm, ken = war.gm.member, war.player.member
    own, rival = (
        war.enlist(n, c, war.capital) for n, c in (("Aki", war.crane), ("Ren", war.scorpion))
    )
    for step in (open_turn, close_turn, publish, open_turn):
        step(by=gm)
    issue_challenge(kind="duel", challenger=rival, challenged=own, by=gm)
    things = {
        "agent": own,
        "border": max(war.world.borders),
        "captive": war.enlist("Taken", war.scorpion, war.doji, captor=war.crane),
        "challenge": max(war.world.challenges),
        "clan": war.crane,
        "item": save_item(holder=own, name="Fan", by=gm).id,
        "province": war.doji,
        "unit": save_unit(clan=war.crane, province=war.doji, name="Spears", by=gm).id,
    }
    return things | {
        "slug": war.campaign.slug,
        "character_id": war.samurai().pk,
        "number": open_petition(title="More tea", by=ken).opened_in.number,
        "slot": f"character-{own}",
        "turn_number": 1,
    }


def url_of(pattern, parameters, values):
    values = values | {"thing": values.get(pattern.name.partition("-")[0])}
    return reverse(pattern.name, kwargs={name: values[name] for name in parameters})

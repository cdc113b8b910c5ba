"""A character's arrival, change of hands, retirement and death."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from campaigns.audiences import EVERYONE, NOBODY, handed_on
from campaigns.chronicle.handing_on import hand_on
from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Member
from campaigns.ways import way_of
from characters.departures import changing_hands, departed
from characters.figures.counting import recount, recount_everyone
from characters.models import Character
from characters.pips.ledger import open_ledgers
from characters.pips.models import HeldAward
from characters.review import pending
from characters.sheet.overtaking import is_overtaken
from characters.sheet.ranks import check_rank, stored_skill
from characters.writing import changing
from rules.refusal import Refusal
from rules.sheets.sheet import Skill
from rules.words import sentence

ARRIVAL = Kind("arrival", "Sheets")
FATE = Kind("fate", "Sheets")


def create_character(
    *,
    name: str,
    by: Member,
    owner: Member | None = None,
    details: Mapping[str, str] | None = None,
    traits: Mapping[str, int] | None = None,
    skills: Mapping[str, int] | None = None,
    emphases: Mapping[str, Sequence[str]] | None = None,
    pips: Mapping[str, int] | None = None,
    is_npc: bool = False,
    audience: str = EVERYONE,
    own_skills: Iterable[Skill] = (),
    reason: str = "At the start",
    follows_catalogue: bool = True,
) -> Character:
    """`skills` are listed ones, and `own_skills` any. A player's character is always his own."""
    with writing(by, as_gm=is_npc) as writer:
        by.must_play()
        rules = writer.campaign.rules
        blank = rules.sheets.new_sheet(name)
        character = Character(
            campaign=writer.campaign,
            name=name,
            owner=owner if by.is_gm else by,
            is_npc=is_npc,
            audience=audience,
            details=dict(details or {}),
            traits={**blank.traits, **(traits or {})},
            tracks=blank.tracks,
            follows_catalogue=follows_catalogue and bool(rules.catalogue),
            pips={**blank.pips, **(pips or {})},
        )
        character.opening_pips = dict(character.pips)
        for key, trait in rules.sheets.traits.items():
            check_rank(trait.name, character.traits[key], trait.limit, by, field=f"trait-{key}")
        for skill in rules.skills:
            if rank := (skills or {}).get(skill.name):
                check_rank(skill.name, rank, rules.sheets.skill_limit, by)
                own = replace(skill, emphases=(emphases or {}).get(skill.name, ()))
                character.skills[skill.name] = stored_skill(own, rank)
        for own in own_skills:
            check_rank(own.name, own.rank, rules.sheets.skill_limit, by)
            character.skills[own.name] = stored_skill(own, own.rank)
        character.save()
        played = f", played by {character.owner}" if character.owner else ""
        told = f"{name} entered the story{played}."
        arrival = writer.add(ARRIVAL, told, audience=audience, about=[character])
        open_ledgers(character, arrival, reason)
        return character


def hand_over(character: Character, *, owner: Member | None, by: Member) -> None:
    with changing(character, by, as_gm=True) as writer:
        if owner != character.owner:
            changing_hands.send(Character, character=character, owner=owner, writer=writer)
            character.reload()
        if owner != character.owner:
            give_to(character, owner)
            told = sentence(f"{character} is now played by {owner or 'the GM'}")
            writer.add(ARRIVAL, told, audience=character.audience, about=[character])


def give_to(character: Character, owner: Member | None) -> None:
    """What only his player could read passes to the new one, and leaves the old."""
    character.owner = owner
    character.save(update_fields=["owner"])
    seat = owner.seat if owner else NOBODY
    hand_on(character.campaign, character.holding, seat)
    for held in HeldAward.objects.filter(character=character):
        held.meant_for = handed_on(held.meant_for, character.holding, seat)
        held.save(update_fields=["meant_for"])
    recount_everyone(character.campaign)
    character.reload()
    recount(character)


def set_state(character: Character, *, state: str, by: Member, how: str = "") -> Entry:
    with changing(character, by) as writer:
        before = character.state
        if state == before:
            raise Refusal(f"{character} is already {state}.", field="state")
        if Character.State.DEAD in (state, before) and not by.is_gm:
            raise Refusal("Only the GM records a death, or takes one back.", field="state")
        if why := way_of(writer.campaign.rules).why_not_retire(by):
            raise Refusal(why, field="state")
        entry = record_fate(writer, character, state, how)
        if character.is_active and pending.was_turned_away(character):
            pending.put_forward(writer, character)
        return entry


def record_fate(
    writer: Writer, character: Character, state: str, how: str = "", manner: str = ""
) -> Entry:
    """`how` is in anyone's words. `manner` reads on from the verb, as "in a duel" does."""
    before, character.state = character.state, state
    character.save(update_fields=["state"])
    verb = {"active": "returned to the story", "retired": "retired", "dead": "died"}[state]
    told = sentence(f"{character} {verb}" + (f" {manner}" if manner else f": {how}" if how else ""))
    entry = writer.add(FATE, told, audience=character.audience, about=[character], before=before)
    if not character.is_active:
        departed.send(Character, character=character, writer=writer)
    return entry


@FATE.undone_by
def _restore_state(entry: Entry, writer: Writer) -> None:
    character = entry.characters.get()
    if is_overtaken(entry):
        raise Refusal(f"{character} has been marked as {character.state} since. Undo that first.")
    was, character.state = character.state, entry.data["before"]
    character.save(update_fields=["state"])
    writer.reverse(entry, about=[character], was=was)


@FATE.redone_by
def _befall_again(entry: Entry, writer: Writer) -> None:
    character = entry.characters.get()
    if character.state != entry.data["before"]:
        raise Refusal(f"{character} has been marked as {character.state} since this was undone.")
    character.state = entry.kept_for_redo("was")
    character.save(update_fields=["state"])
    writer.restore(entry, about=[character])
    if not character.is_active:
        departed.send(Character, character=character, writer=writer)

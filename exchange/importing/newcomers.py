"""The characters who are not here yet."""

from collections.abc import Sequence

from campaigns.audiences import EVERYONE, of_seats
from characters.abilities.editing import new_ability_key
from characters.creation import ARRIVAL
from characters.experience.ledger import AWARDED
from characters.experience.models import XpChange
from characters.models import Character
from characters.npcs.attacks import new_attack_key
from characters.pips.models import PipChange
from characters.sheet.fields import PROSE_FIELDS
from characters.sheet.ranks import check_rank, stored_skill
from characters.stored import ability_as_data, attack_as_data
from exchange.dossier import Dossier
from exchange.fitting_abilities import set_attack_aside
from exchange.importing.batch import Batch
from exchange.importing.matching import People
from exchange.importing.steps import REASON, Choices, ImportStep, ImportWay
from exchange.parts import key_at
from exchange.sheets import lasting_of, sheet_of
from rules.effects.stored import lasting_as_data
from rules.sheets import timers


def cast(step: ImportStep, choices: Choices, people: People, way: ImportWay) -> Character:
    """An unsaved character, with his place at the table but not yet his sheet."""
    dossier, by = step.dossier, people.member
    character = Character(campaign=by.campaign, name=dossier.name, state=dossier.state)
    if not by.is_gm:
        character.owner, dossier.is_npc = by, False
        return character
    is_hidden = dossier.is_hidden or choices.role == "hidden"
    is_npc = dossier.is_npc or step.place in choices.npcs or choices.role == "npc"
    # Only an NPC is printed with attacks of his own.
    is_npc |= dossier.printed.attacks
    if is_npc and choices.role == "file" and not dossier.says("is_hidden"):
        is_hidden = True
    character.is_npc = dossier.is_npc = way.comes_as_npc(is_npc=is_npc, is_hidden=is_hidden)
    if not character.is_npc:
        character.owner = people.player_for(step)
    elif (player := people.member_called(dossier.player)) and not player.is_gm:
        step.remarks.append(f"Not given to {player}, since the GM plays an NPC")
    knowing = (people.member_called(name) for name in dossier.known_to)
    seats = [each.seat for each in knowing if each and choices.role != "hidden"]
    character.audience = of_seats(seats) if is_hidden else EVERYONE
    return character


def fill_sheet(character: Character, dossier: Dossier, people: People) -> None:
    rules, by = character.rules, people.member
    while dossier.attacks and not by.is_gm:
        set_attack_aside(dossier, dossier.attacks.pop(0), "is for the GM to give")
    sheet = sheet_of(dossier, rules)
    for key, trait in rules.sheets.traits.items():
        check_rank(trait.name, sheet.traits[key], trait.limit, by)
    for skill in sheet.skills.values():
        check_rank(skill.name, skill.rank, rules.sheets.skill_limit, by)
    character.details, character.traits = dict(sheet.details), dict(sheet.traits)
    character.skills = {name: stored_skill(own, own.rank) for name, own in sheet.skills.items()}
    character.pips, character.opening_pips = dict(sheet.pips), dict(sheet.pips)
    character.tracks, character.conditions = dict(sheet.tracks), dict(dossier.conditions)
    character.spent = {key: count for key, count in dossier.spent.items() if count}
    character.xp, character.koku = dossier.xp or 0, dossier.koku or 0
    character.tags, character.face = dossier.tags, dossier.description
    character.gear, character.notes = dossier.gear, dossier.notes
    _fill_abilities(character, dossier)
    character.follows_catalogue, character.in_use = dossier.catalogue, dossier.in_use
    character.schooling = [list(each) for each in sheet.schooling]
    character.secret_tags = dossier.secret_tags
    if character.is_npc:
        character.depth = dossier.depth
        character.unrated_scales = [key for key in rules.scales if key not in dossier.scales]
    elif dossier.hides_inward_scales:
        character.gm_hides_inward_scales, character.hides_inward_scales = by.is_gm, not by.is_gm


def _fill_abilities(character: Character, dossier: Dossier) -> None:
    keys = {key_at(place): new_ability_key() for place in range(len(dossier.abilities))}
    for key, part in zip(keys.values(), dossier.abilities, strict=True):
        character.abilities.append(ability_as_data(part.as_ability(key)))
        character.spent |= {tally: count for tally, count in part.tallies(key).items() if count}
        if part.timer:
            character.spent[timers.prepared(key)] = 1
    character.lasting = [lasting_as_data(each) for each in lasting_of(dossier, keys)]
    attacks = (each.as_attack(new_attack_key()) for each in dossier.attacks)
    character.attacks = [attack_as_data(each) for each in attacks]


def write_newcomers(batch: Batch, steps: Sequence[ImportStep]) -> None:
    newcomers = {step.place: step.after for step in steps if step.after and not step.twin}
    Character.objects.bulk_create(newcomers.values())
    # Whoever plays a hidden character knows of him, and that audience names him by his id.
    hidden = [each for each in newcomers.values() if each.secrecy and not each.is_npc]
    for character in hidden:
        character.audience = character.private_audience
    Character.objects.bulk_update(hidden, ["audience"])
    for place, character in newcomers.items():
        open_ledgers(batch, character)
        for field in PROSE_FIELDS.values():
            if field.read(character):
                batch.prose(character, field)
        batch.gm_note(character, steps[place].gm_note)


def open_ledgers(batch: Batch, character: Character) -> None:
    played = f", played by {character.owner}" if character.owner else ""
    told = f"{character} entered the story{played}."
    arrival = batch.entry(ARRIVAL, told, audience=character.audience, about=[character], new=True)
    for scale, pips in character.pips.items():
        if character.is_rated_in(scale):
            opening = {"asked": pips, "applied": pips, "before": 0, "after": pips, "reason": REASON}
            batch.row(PipChange(entry=arrival, character=character, scale=scale, **opening))
    if xp := character.xp:
        told = f"{character} came with {xp} XP to spend."
        entry = batch.entry(AWARDED, told, audience=character.private_audience, about=[character])
        batch.row(XpChange(entry=entry, character=character, amount=xp, after=xp, reason=REASON))

"""Writes what a file holds: new sheets, or changes to those of the same name."""

from base64 import b64decode
from collections.abc import Sequence
from dataclasses import dataclass

from django.core.files.base import ContentFile

from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.chronicle.writing import Page, writing
from campaigns.models import Member
from characters.abilities.editing import write_ability
from characters.creation import create_character, record_fate
from characters.experience import ledger as experience
from characters.models import Character
from characters.notes.editing import save_note
from characters.pips.ledger import move_pips
from characters.sheet.conditions import change_condition
from characters.sheet.editing import add_skill, edit_field, write_field
from characters.sheet.emphases import add_emphasis
from characters.sheet.fields import PROSE_FIELDS, sheet_fields
from characters.sheet.portraits import set_portrait
from exchange.dossier import Dossier
from exchange.importing.changes import attachments_to, field_values, namesakes
from exchange.sheets import ability_fields, sheet_of
from pages import saving
from rules.refusal import Refusal
from rules.words import folded

REASON = "brought in"
ROLES = {
    "file": "Player characters, unless marked as NPCs",
    "npc": "NPCs that the players know of",
    "hidden": "NPCs, hidden until you reveal them",
}


@dataclass(frozen=True)
class Arrival:
    character: Character
    is_new: bool


def bring_in(
    dossiers: Sequence[Dossier], *, by: Member, update: bool = True, role: str = "file"
) -> list[Arrival]:
    """All of them or none. `dossiers` must have been fitted to the campaign's rules."""
    with writing(by) as page:
        by.must_play()
        known = namesakes(by, dossiers) if update else [None] * len(dossiers)
        players = {folded(str(m)): m for m in page.campaign.members.playing()}
        arrivals = []
        for dossier, twin in zip(dossiers, known, strict=True):
            try:
                if twin:
                    _update(page, twin, dossier)
                owner = players.get(folded(dossier.player))
                character = twin or _create(page, dossier, role, owner)
                _attach(page, character, dossier, is_new=not twin)
            except Refusal as why:
                raise Refusal(f"{dossier.name}: {why}") from why
            arrivals.append(Arrival(character, not twin))
        return arrivals


def settle_for(member: Member, dossiers: Sequence[Dossier]) -> None:
    """What this member cannot bring in as it stands goes to the notes."""
    players = {folded(str(each)) for each in member.campaign.members.playing()}
    for dossier in dossiers:
        if dossier.player and folded(dossier.player) not in players:
            dossier.set_aside(
                "Player", dossier.player, f"“{dossier.player[:40]}” is not at this table"
            )
        if member.is_gm:
            continue
        if dossier.gm_notes:
            dossier.set_aside("GM notes", dossier.gm_notes, "can be brought in only by a GM")
        if dossier.is_npc:
            dossier.warn("Only a GM brings in NPCs, so this will be a character of your own")
        dossier.is_npc, dossier.gm_notes = False, ""
        for ability in dossier.abilities:
            ability.seen_by = "private" if ability.seen_by else ""


def _create(page: Page, dossier: Dossier, role: str, owner: Member | None) -> Character:
    by = page.author
    is_npc = dossier.is_npc = by.is_gm and (dossier.is_npc or role != "file")
    sheet = sheet_of(dossier, page.campaign.rules)
    character = create_character(
        name=dossier.name,
        by=by,
        owner=None if is_npc else owner,
        details=sheet.details,
        traits=dossier.traits,
        pips=sheet.pips,
        own_skills=sheet.skills.values(),
        is_npc=is_npc,
        audience=GM_ONLY if is_npc and role == "hidden" else EVERYONE,
        reason=REASON.capitalize(),
    )
    running = {
        "tracks": dict(sheet.tracks),
        "spent": dossier.spent,
        "koku": dossier.koku or 0,
        "tags": dossier.tags,
    }
    # Most rows of a roster have none of these, and the campaign is locked for every query.
    if changed := [name for name, value in running.items() if value != getattr(character, name)]:
        vars(character).update(running)
        saving.update(character, *changed)
    _set_xp(page, character, dossier)
    for key, strength in dossier.conditions.items():
        change_condition(page, character, key, strength)
    if dossier.state != character.state:
        record_fate(page, character, dossier.state, "")
    return character


def _update(page: Page, character: Character, dossier: Dossier) -> None:
    by, fields = page.author, sheet_fields(character)
    for name, skill in dossier.skills.items():
        if name not in character.skills:
            add_skill(
                character, name=name, rank=skill.rank, trait=skill.trait, social=skill.social, by=by
            )
    for key, value in field_values(dossier).items():
        # `edit_field` would read the sheet again, only to find most of them as they were.
        if (field := fields.get(key)) and field.show(field.read(character)) != field.show(value):
            edit_field(character, key, value=value, by=by, reason=REASON, is_copied=True)
    for name, skill in dossier.skills.items():
        own = character.sheet.skills.get(name)
        for emphasis in skill.emphases if own else ():
            if own and folded(emphasis) not in map(folded, own.emphases):
                add_emphasis(character, skill=name, name=emphasis, by=by)
    if by.is_gm:
        for key, text in dossier.scales.items():
            if moved := character.rules.scales[key].read(text) - character.pips[key]:
                move_pips(page, character, key, moved, REASON.capitalize())
        _set_xp(page, character, dossier)


def _set_xp(page: Page, character: Character, dossier: Dossier) -> None:
    if dossier.xp is not None and (amount := dossier.xp - character.xp):
        told = f"{character} has {dossier.xp} XP to spend, {REASON}."
        audience = character.numbers_audience
        entry = page.add(experience.AWARDED, told, audience=audience, about=[character])
        experience.book(character, amount, REASON.capitalize(), entry)


def _attach(page: Page, character: Character, dossier: Dossier, *, is_new: bool) -> None:
    """Prose, abilities and the portrait are written alike for a new sheet and an old one."""
    by = page.author
    for change in attachments_to(character, dossier, by, is_new=is_new):
        if change.ability:
            fields = ability_fields(change.ability)
            write_ability(page, character, change.key, change.ability.seen_by, fields)
        elif change.key == "gm_notes":
            title = f"GM notes: {character}"[:120]
            save_note(
                None,
                title=title,
                text=dossier.gm_notes,
                character=character,
                audience=GM_ONLY,
                by=by,
            )
        elif change.key == "portrait":
            set_portrait(character, picture=_picture(dossier), by=by)
        else:
            write_field(page, character, PROSE_FIELDS[change.key], change.text)


def _picture(dossier: Dossier) -> "ContentFile[bytes]":
    try:
        return ContentFile(b64decode(dossier.portrait))
    except ValueError as error:
        raise Refusal("The portrait is damaged.") from error

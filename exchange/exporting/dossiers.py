"""A sheet as a dossier, with only what its reader may see."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Sequence

from campaigns.audiences import EVERYONE, GM_ONLY, seats_in
from campaigns.factions.models import Faction
from campaigns.models import Member
from characters.models import Character, Portrait
from characters.notes.mentions import Directory
from characters.notes.models import Note
from exchange.dossier import Dossier
from exchange.formats.roster.attitudes import as_cell
from exchange.parts import AbilityPart, AttackPart, LastingPart, SkillPart, key_at
from exchange.sheets import pools_of, ranks_shown
from world.people.reading import Profile, profiles_of


def known_characters(member: Member) -> dict[int, Character]:
    """The characters that this member may see, by id, with the party before the NPCs."""
    found = Character.objects.visible_to(member).select_related("owner__user")
    return {each.pk: each for each in found.order_by("is_npc", "name", "pk")}


def dossier_of(character: Character, member: Member, *, in_full: bool = True) -> Dossier:
    """`in_full` adds his portrait, his player and the GM's notes."""
    (dossier,) = dossiers_of([character], member, with_notes=in_full)
    if in_full and (portrait := Portrait.objects.filter(character=character).first()):
        dossier.portrait = b64encode(bytes(portrait.webp)).decode()
    if in_full:
        dossier.player = str(character.owner or "")
    return dossier


def dossiers_of(
    characters: Sequence[Character], member: Member, *, with_notes: bool = True
) -> list[Dossier]:
    """Dossiers without portraits, for many characters in a fixed number of queries."""
    factions = {each.pk: each for each in Faction.objects.visible_to(member)}
    players = {m.seat: str(m) for m in member.campaign.members.present()} if member.is_gm else {}
    notes = gm_notes_on(characters, member) if with_notes else {}
    profiles = profiles_of(member, [each for each in characters if each.is_npc])
    names, dossiers = Directory(member), []
    for character in characters:
        dossier = _in_outline(character, member)
        faction = factions.get(character.faction_id or 0)
        dossier.faction = faction.name if faction else ""
        dossier.faction_is_hidden = bool(faction and faction.audience != EVERYONE)
        if member.sees(character.numbers_audience):
            _add_numbers(dossier, character.as_known_to(member), member)
        for part, column in (("description", "face"), ("gear", "gear"), ("notes", "notes")):
            if getattr(dossier, part) and not member.is_gm:
                setattr(dossier, part, names.text_of(character, column))
        if profile := profiles.get(character.pk):
            _add_person(dossier, profile, names)
        if member.is_gm:
            dossier.gm_notes = notes.get(character.pk, "")
            dossier.secret_tags = character.secret_tags
            dossier.depth = character.depth  # type: ignore[assignment]
            seats = seats_in(character.audience) - seats_in(character.private_audience)
            dossier.known_to = [players[seat] for seat in sorted(seats) if seat in players]
        dossiers.append(dossier)
    return dossiers


def gm_notes_on(characters: Sequence[Character], member: Member) -> dict[int, str]:
    if not (member.is_gm and characters):
        return {}
    notes = Note.objects.visible_to(member).filter(audience=GM_ONLY, character__in=characters)
    texts = defaultdict(list)
    for character, text in notes.order_by("pk").values_list("character", "text"):
        texts[character].append(text)
    return {character: "\n\n".join(filter(None, own)) for character, own in texts.items()}


def _in_outline(character: Character, member: Member) -> Dossier:
    sees_numbers = member.sees(character.numbers_audience)
    open_details = [d.key for d in character.rules.details if sees_numbers or not d.choices]
    return Dossier.model_validate(
        {
            "name": character.name,
            "is_npc": character.is_npc,
            "state": character.state,
            "is_hidden": character.audience != EVERYONE,
            "details": {k: character.details[k] for k in open_details if character.details.get(k)},
            "tags": character.tags,
            "description": character.face,
            "notes": character.notes if member.sees(character.private_audience) else "",
        }
    )


def _add_person(dossier: Dossier, his: Profile, names: Directory) -> None:
    def told(text: str) -> str:
        return text if names.member.is_gm else names.told(text)

    texts = {"office": his.office, "manner": his.manner, "place": str(his.place or "")}
    texts |= {row.sort: row.text for row in (his.wants, his.hides) if row}
    for name, text in texts.items():
        if text:
            setattr(dossier, name, told(text))
    for each in his.attitudes.values():
        dossier.attitudes[each.toward] = as_cell(each.word, told(each.note))


def _add_numbers(dossier: Dossier, character: Character, member: Member) -> None:
    rules, sheet = character.rules, character.sheet_known_to(member)

    def sees(rating: str) -> bool:
        return member.sees(character.audience_of_rating(rating))

    # A sheet that names no weapon holds the usual one, but an NPC from such a file is unarmed.
    for detail in (each for each in rules.details if each.none):
        dossier.details.setdefault(detail.key, detail.choices[0])
    dossier.traits = {key: character.traits[key] for key in rules.sheets.traits}
    if following := [rank.key for rank in rules.sheets.ranks if rank.unset]:
        dossier.ranks = {key: n for key, n in ranks_shown(sheet, rules).items() if key in following}
    dossier.scales = {
        key: scale.show(sheet.pips[key])
        for key, scale in rules.scales.items()
        if sees(key) and character.is_rated_in(key)
    }
    dossier.hides_inward_scales = character.keeps_inward_scales
    dossier.tracks = dict(sheet.tracks)
    dossier.conditions = {c.key: n for c in rules.conditions if (n := sheet.conditions.get(c.key))}
    pools = pools_of(rules)
    dossier.spent = {k: n for k, n in character.spent.items() if n and k in pools and sees(k)}
    dossier.skills = {name: SkillPart(**character.skills[name]) for name in sorted(sheet.skills)}
    dossier.abilities = [AbilityPart.of(each, sheet) for each in sheet.abilities]
    if rules.catalogue:
        dossier.catalogue, dossier.in_use = sheet.follows_catalogue, list(sheet.in_use)
        dossier.schooling = dict(sheet.schooling)
    keys = {each.key: key_at(place) for place, each in enumerate(sheet.abilities)}
    dossier.lasting = [LastingPart.of(each, keys) for each in sheet.lasting]
    if character.can_have_attacks:
        dossier.attacks = [AttackPart.of(each) for each in sheet.attacks]
    dossier.koku, dossier.gear = character.koku, character.gear
    dossier.xp = character.xp if member.sees(character.private_audience) else None

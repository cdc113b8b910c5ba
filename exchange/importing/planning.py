"""Works out all that an import will do. It only reads, so it needs no lock."""

from base64 import b64decode
from copy import copy
from functools import partial

from django.core.files.base import ContentFile

from campaigns.models import Member
from campaigns.ways import way_of
from characters.models import Character
from characters.review import pending
from characters.sheet.portraits import store_portrait
from exchange.dossier import Dossier, Reading
from exchange.exporting.dossiers import dossiers_of
from exchange.importing.changes import SheetChanges
from exchange.importing.factions import Factions
from exchange.importing.matching import People
from exchange.importing.newcomers import cast, fill_sheet
from exchange.importing.persons import keep_in_a_note, plan_persons
from exchange.importing.standing import find_standing
from exchange.importing.steps import (
    CHANGE_OF_STATE,
    CheckedChange,
    Choices,
    Edit,
    ImportPlan,
    ImportStep,
    ImportWay,
)
from exchange.importing.table import TableImport
from exchange.importing.war import WarImport
from pages.pictures import square_webp
from rules.refusal import Refusal

# In ledger lines. Writing this many holds the lock for about as long as the longest roster.
MOST_COST = 10_000
WAYS: dict[str, type[ImportWay]] = {"table": TableImport, "war": WarImport}


def plan_import(reading: Reading, choices: Choices, people: People) -> ImportPlan:
    """`reading` must have been fitted to the campaign's rules, and is left as it is."""
    by = people.member
    matched = list(people.match(reading.dossiers, choices))
    twins = [step.twin for step, _ in matched if step.twin]
    known = dict(zip(twins, dossiers_of(twins, by), strict=True)) if twins else {}
    way = WAYS[way_of(by.campaign.rules).key](by)
    # Our own files name each faction outright, so there is none to infer from a Clan.
    factions = Factions(by, choices, reads_clans=way.clan_is_a_faction and not reading.is_own)
    for step in (step for step, comes_in in matched if comes_in):
        try:
            _plan_step(step, choices, people, factions, way, known)
        except Refusal as why:
            raise Refusal(f"{step.dossier.name}: {why}") from why
    steps, offers = [step for step, _ in matched], list(factions.offers.values())
    plan_persons(steps, known, by)
    _must_be_brief(steps)
    wanted = [each for each in offers if factions.is_wanted(each)]
    return ImportPlan(by, way, reading, choices, steps, offers, wanted, people.as_of)


def _plan_step(
    step: ImportStep,
    choices: Choices,
    people: People,
    factions: Factions,
    way: ImportWay,
    known: dict[Character, Dossier],
) -> None:
    by, twin, dossier = people.member, step.twin, step.dossier
    if not by.is_gm:
        _within_a_players_rights(dossier)
    after = step.after = copy(twin.as_known_to(by)) if twin else cast(step, choices, people, way)
    way.place(step, twin or after, after)
    if twin:
        find_standing(step, twin, after, people, way)
    if dossier.secret_tags and not after.is_npc and dossier.secret_tags != after.secret_tags:
        dossier.keep_secret("Secret tags", ", ".join(dossier.secret_tags))
        dossier.secret_tags = []
    if not (after.is_npc and way.describes_npcs):
        keep_in_a_note(dossier)
    if by.is_gm:
        factions.choose_for(step, is_npc=after.is_npc, is_hidden=bool(after.secrecy))
    if twin:
        SheetChanges(step, known[twin], by).find()
        _change_faction(step, known[twin], by)
    else:
        fill_sheet(after, dossier, people)
        step.gm_note = dossier.gm_notes
        if pending.new_sheet_must_wait(by):
            ask = partial(pending.put_forward, character=after)
            step.deeds.append(
                CheckedChange("The GM is asked to approve this sheet", ask, CHANGE_OF_STATE)
            )
    if dossier.portrait and not after.portrait_tag:
        _add_portrait(step, twin or after)


def _change_faction(step: ImportStep, known: Dossier, by: Member) -> None:
    dossier = step.dossier
    if not by.is_gm and dossier.faction not in ("", known.faction):
        step.remarks.append("The faction stays as it is, because only the GM changes it")
    elif step.faction != known.faction and (step.faction or step.leaves_faction):
        words = f"Faction: {known.faction or 'none'} to {step.faction or 'none'}"
        step.edits.append(Edit(words, "faction", "", step.faction, "gm"))


def _within_a_players_rights(dossier: Dossier) -> None:
    """His own notes are as secret as anything that he writes can be."""
    keep_in_a_note(dossier)
    if dossier.secret_tags:
        dossier.note("Secret tags", ", ".join(dossier.secret_tags))
    if dossier.is_npc:
        dossier.warn("Only a GM brings in NPCs, so this will be a character of your own")
    dossier.notes = f"{dossier.notes}\n\n{dossier.gm_notes}".strip()
    dossier.gm_notes, dossier.secret_tags = "", []
    dossier.abilities = [
        each.model_copy(update={"seen_by": "private"}) if each.seen_by else each
        for each in dossier.abilities
    ]
    dossier.lasting[:] = [
        each.model_copy(update={"seen_by": "private"}) if each.seen_by else each
        for each in dossier.lasting
    ]


def _add_portrait(step: ImportStep, character: Character) -> None:
    try:
        webp = square_webp(ContentFile(b64decode(step.dossier.portrait)))
    except ValueError as error:
        raise Refusal("The portrait is damaged.") from error
    step.deeds.append(
        CheckedChange(
            "A portrait is added",
            lambda writer: store_portrait(character, webp=webp, by=writer.author),
            restore=("portrait", None) if step.twin else None,
        )
    )


def _must_be_brief(steps: list[ImportStep]) -> None:
    total = 0
    for step in steps:
        if (total := total + sum(deed.cost for deed in step.deeds)) > MOST_COST:
            raise Refusal(
                "This file changes more ledgers, abilities and players than one import can. "
                f"Split it: the first {step.place:,} characters fit in one."
            )

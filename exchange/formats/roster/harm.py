"""A column of Wounds may hold those taken, those that he can take in all, or those left."""

from collections.abc import Sequence

from exchange.dossier import Dossier, Reading
from exchange.formats.roster.rows import RowReader
from exchange.parts import key_at
from rules.questions import Answers, Question
from rules.ruleset import Ruleset
from rules.sheets.sheet import Sheet, Track

# Where the rules have no levels to go by, few characters have taken more than this and lived.
LOOKS_LIKE_A_TOTAL = 20


def _room(dossier: Dossier, rules: Ruleset, track: Track) -> int:
    """How much he can take in all, or 0 where the rules set no such figure."""
    blank = rules.sheets.new_sheet("")
    abilities = [each.as_ability(key_at(n)) for n, each in enumerate(dossier.abilities)]
    traits = {**blank.traits, **dossier.traits}
    sheet = Sheet("", traits, pips=blank.pips, tracks=blank.tracks, abilities=tuple(abilities))
    levels = rules.track_levels(sheet, track)
    return levels[-1].last if levels else 0


def settle_harm(
    rows: Sequence[RowReader], rules: Ruleset, reading: Reading, answers: Answers
) -> None:
    for track in rules.tracks:
        figures = [
            (row.dossier, row.harm[track.key], _room(row.dossier, rules, track))
            for row in rows
            if row.harm.get(track.key)
        ]
        is_total = any(figure >= (room or LOOKS_LIKE_A_TOTAL) for _, figure, room in figures)
        # Beside printed attacks, it is part of a stat block.
        is_total |= any(dossier.printed.attacks for dossier, _, _ in figures)
        meaning = "taken"
        if is_total or (figures and not reading.is_own):
            meaning = _ask(track, reading, answers, is_total, can_count=all(f[2] for f in figures))
        for row in rows:
            if track.key in row.harm and meaning == "taken":
                row.dossier.tracks[track.key] = row.harm[track.key]
        for dossier, figure, room in figures:
            if meaning == "left":
                dossier.tracks[track.key] = max(room - figure, 0)
            elif (
                meaning == "total"
                and rules.printed.figure_names
                and (dossier.is_npc or dossier.attacks)
            ):
                dossier.printed.total = figure
            elif meaning == "total" and figure != room:
                dossier.set_aside(f"{track.name} in all", figure, "is not what the rules give")


def _ask(track: Track, reading: Reading, answers: Answers, is_total: bool, can_count: bool) -> str:
    choices = {"taken": f"{track.name} taken", "total": "The total that each can take"}
    if can_count:
        choices["left"] = "What each has left"
    usual = "total" if is_total and not reading.is_own else "taken"
    label = f"Is the column of {track.name} what was taken, or the total?"
    meaning = str(reading.ask(Question(track.key, label, usual, "", (*choices.items(),)), answers))
    if track.key not in answers:
        reading.warnings.append(f"{label} Unless you say, it is “{choices[usual]}”.")
    return meaning

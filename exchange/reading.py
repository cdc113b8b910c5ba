"""Recognises a file by what is in it, and reads it for one ruleset."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from pydantic import ValidationError

from exchange import decoding
from exchange.dossier import Reading
from exchange.fitting import fit
from exchange.formats import foundry, l5rcm, native, roster, spreadsheets, stat_block, workbooks
from exchange.formats.paired_abilities import join_pairs
from exchange.parts import clean_text
from exchange.printed import settle_printed
from rules.questions import Answer, Answers, Question
from rules.refusal import Refusal
from rules.registry import DEFAULT, ruleset
from rules.ruleset import Ruleset
from rules.words import listed

KNOWN = (
    "an L5R Character Manager save, a Foundry l5r4 actor, a character from Daicho, stat blocks as "
    "text, or a roster as CSV, TSV or xlsx"
)
_STRANGERS = {
    b"%PDF": "a PDF. Copy a stat block from it, and paste that",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file. Save it as xlsx or CSV",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a compressed file. Unpack it first",
    b"SQLite format": "a database",
}


def read_file(
    data: bytes, rules: Ruleset | None = None, answers: Answers | None = None
) -> tuple[Reading, Ruleset]:
    """With no `rules`, it is read for the ruleset that it was written for."""
    try:
        reading = _read(data, rules, answers or {})
        rules = rules or ruleset(reading.ruleset or DEFAULT)
        if reading.ruleset not in ("", rules.id):
            reading.warnings.append(f"It was written for other rules than {rules.name}.")
        for dossier in reading.dossiers:
            join_pairs(dossier, rules)
            fit(dossier, rules)
            settle_printed(dossier, rules)
    except ValidationError as error:
        fault = error.errors()[0]
        where = clean_text(".".join(map(str, fault["loc"]))[:100])
        raise Refusal(f"The file's “{where}” cannot be read: {fault['msg'].lower()}.") from error
    return reading, rules


def _read(data: bytes, rules: Ruleset | None, answers: Answers) -> Reading:
    if len(data) > decoding.LARGEST_FILE:
        raise Refusal("A character file or a roster is at most 10 MB.")
    if data.startswith(b"PK\x03\x04"):
        return roster.read(workbooks.sheets_in_workbook(data), rules, answers)
    if stranger := next((s for magic, s in _STRANGERS.items() if data.startswith(magic)), None):
        raise Refusal(f"That is {stranger}. Daicho reads {KNOWN}.")
    text = decoding.as_text(data)
    if fenced := re.fullmatch(r"\s*```json\s(.*)```\s*", text, re.DOTALL):
        text = fenced[1]
    if not text.strip():
        raise Refusal("The file is empty.")
    if stat_block.recognises(text, rules) and not roster.has_headings(text, rules):
        return stat_block.read(text, rules)
    if text.lstrip().startswith(("{", "[", "//", "/*")) and not roster.has_header(text):
        return _read_json(decoding.as_json(text), rules, answers)
    return roster.read(spreadsheets.sheets_in_text(text), rules, answers)


def _read_json(parsed: Any, rules: Ruleset | None, answers: Answers) -> Reading:
    if isinstance(parsed, dict):
        for reader in (native, l5rcm, foundry):
            if reader.recognises(parsed):
                reading: Reading = reader.read(parsed, rules, answers)
                return reading
    raise Refusal(f"This JSON is no character that Daicho knows. It reads {KNOWN}.")


def answers_to(questions: Sequence[Question], typed: Sequence[str]) -> Answers:
    """Reads answers that were typed on the command line as `key=value`."""
    asked, answers = {question.key: question for question in questions}, {}
    for key, _, text in (each.partition("=") for each in typed):
        if not (question := asked.get(key)):
            raise Refusal(
                f"The file asks nothing called {key!r}. It asks: {listed(asked) or 'nothing'}."
            )
        options: Iterable[Answer] = [choice for choice, _ in question.choices]
        if not options and isinstance(question.default, int):
            options = range(question.lowest, question.highest + 1)
        answer = next((each for each in options if str(each) == text), None) if options else text
        if answer is None:
            raise Refusal(f"{text!r} is not an answer to “{question.label}”.")
        answers[key] = answer
    return answers

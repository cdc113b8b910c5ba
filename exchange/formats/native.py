"""Daicho's own character file."""

from typing import Any

from exchange.dossier import Dossier, Reading
from rules.questions import Answers
from rules.refusal import Refusal
from rules.ruleset import Ruleset

FORMAT = "daicho-character"
VERSION = 1
_HEAD = ("format", "version", "ruleset", "warnings")


def recognises(parsed: dict[str, Any]) -> bool:
    return parsed.get("format") == FORMAT


def read(parsed: dict[str, Any], rules: Ruleset | None, answers: Answers) -> Reading:
    if (version := parsed.get("version")) not in (VERSION, str(VERSION)):
        raise Refusal(
            f"This character file is of version {str(version)[:20]!a}, and this Daicho reads "
            f"version {VERSION}. Update Daicho."
        )
    body = {key: value for key, value in parsed.items() if key not in _HEAD and value is not None}
    dossier = Dossier.model_validate(body)
    return Reading("a character from Daicho", [dossier], str(parsed.get("ruleset") or ""))


def write(dossier: Dossier, rules: Ruleset) -> dict[str, Any]:
    body = dossier.model_dump(mode="json", exclude_defaults=True)
    return {"format": FORMAT, "version": VERSION, "ruleset": rules.id, **body}

from typing import Any

from exchange.dossier import Reading
from rules.questions import Answers
from rules.ruleset import Ruleset


def recognises(parsed: dict[str, Any]) -> bool:
    return False


def read(parsed: dict[str, Any], rules: Ruleset | None, answers: Answers) -> Reading:
    raise NotImplementedError

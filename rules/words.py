"""Numbers and lists as a person would say them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

Named = TypeVar("Named")

_ACCENTS = re.compile("[\u0300-\u036f]")
# Unicode does not part these into a letter and an accent, but people type them as if it did.
PLAIN_LETTERS = {
    **{"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ŧ": "t", "ı": "i"},
    **{"æ": "ae", "œ": "oe", "ß": "ss", "þ": "th", "’": "'"},
}
_AS_PLAIN = str.maketrans(PLAIN_LETTERS)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if abs(number) == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def sentence(text: str) -> str:
    """End with one full stop, whatever a person typed last."""
    return text if text.rstrip("”’").endswith((".", "!", "?", "…")) else f"{text}."


def quoted(text: str) -> str:
    """A quotation inside it takes single marks."""
    return "“" + text.replace("“", "‘").replace("”", "’") + "”"


def because(reason: str) -> str:
    """ "keeping a promise" reads on after "for"; "Kept a promise" does not."""
    reason = reason.rstrip(".")
    is_clause = reason[:1].isupper() or bool(re.match(r"\w+[^e\W]ed\b", reason))
    return f" ({reason})" if is_clause else f" for {reason}" if reason else ""


def plain(text: str) -> str:
    """Full-width digits and typographic minus signs, as ASCII."""
    return unicodedata.normalize("NFKC", text).replace("−", "-").replace("–", "-").strip()


def folded(text: str) -> str:
    """Without case or accents, so that "sota" matches Sōta."""
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold()).translate(_AS_PLAIN)


def alphabetical(things: Iterable[Named]) -> list[Named]:
    """By name, as a reader would look for them: Akodo, bayushi, Émi, Ōtomo, Zeni."""
    return sorted(things, key=lambda thing: (folded(str(thing)), str(thing)))


def lowered(words: str) -> str:
    """The text as it is written in the middle of a sentence."""
    return words[:1].lower() + words[1:]


def raised(words: str) -> str:
    """The text as it is written at the start of a sentence."""
    return words[:1].upper() + words[1:]


@lru_cache(maxsize=8192)
def slug(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", folded(name)).strip("-")


def initial(name: str) -> str:
    """The letter that stands for someone with no portrait. The given name comes last in Rokugan."""
    return re.sub(r"\s*\(.*", "", name).rpartition(" ")[2][:1]

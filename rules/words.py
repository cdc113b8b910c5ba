"""Numbers and lists as a person would say them."""

import unicodedata
from collections.abc import Iterable


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if abs(number) == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def sentence(text: str) -> str:
    """End with one full stop, whatever a person typed last."""
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."


def plain(text: str) -> str:
    """Full-width digits and typographic minus signs, as ASCII."""
    return unicodedata.normalize("NFKC", text).replace("−", "-").replace("–", "-").strip()


def folded(text: str) -> str:
    """Without case or accents, so that "sota" matches Sōta."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))

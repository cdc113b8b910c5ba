"""A tie's word says what one end is to the other: "Harunobu is lord of Shizu"."""

LONGEST_WORD = 40
USUAL = ("lord", "vassal", "kin", "betrothed", "rival", "ally")
_ANSWERS = {"lord": "vassal", "vassal": "lord"}
_LINKS = {"about", "against", "at", "by", "for", "from", "of", "on", "over", "to", "under", "with"}


def tidied(word: str) -> str:
    """Both "Lord" and "lord of" are the usual word, and so have its answer."""
    word = " ".join(word.split())
    bare = word.lower().removesuffix(" of").removesuffix(" to")
    return bare if bare in USUAL else word


def answer_to(word: str) -> str:
    """The word that goes the other way, unless the GM gives another."""
    return _ANSWERS.get(word, word)


def between_names(word: str) -> str:
    """So "steward" becomes "steward of", and "in love with" needs nothing."""
    if word == "betrothed":
        return "betrothed to"
    return word if word.rpartition(" ")[2].lower() in _LINKS else f"{word} of"

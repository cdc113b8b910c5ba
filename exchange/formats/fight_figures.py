"""Attacks, damage and wound levels, as a stat block or a roster's cell writes them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from string import capwords

from exchange.dossier import Dossier
from exchange.parts import AttackPart
from exchange.printed import arm
from exchange.skills import bare
from rules.editions.wounds import PENALTIES
from rules.refusal import Refusal
from rules.ruleset import Ruleset
from rules.sheets.attacks import MOST_ATTACKS, read_pool
from rules.words import plain

POOL = r"(?<![\w.])\d{1,2} ?[kKgG] ?\d{1,2}(?!\d)(?: ?[+-] ?\d{1,3}(?!\d| ?[kK] ?\d))?"
FIGURES = {"armor_tn": "Armor TN", "reduction": "Reduction", "initiative": "Initiative"}
UNNAMED = "Strike"
LONGEST = 2000
MOST_WOUNDS = 999
LEVELS = tuple(name.lower() for name in PENALTIES)
_STRIKE = re.compile(rf"({POOL})(?: ?/ ?({POOL}))?((?: ?[(\[][^()\[\]]*[)\]])*)")
_ACTION = re.compile(r"(?i)\b(simple|complex)\b(?: actions?)?")
_JOINERS = re.compile(r"(?i)^(?:[\s,;:/•|.-]|(?:or|and|with)\b)+|[\s,;:/•|=-]+$")
_LEVEL = rf"(?:{'|'.join(LEVELS)}|dead|death|destroyed)"
_PENALTY = rf"(?:[+-] ?\d{{1,2}}(?!\d)|{_LEVEL}\b)"


@dataclass
class Strike:
    """One pool of an Attack or a Damage line."""

    name: str
    pool: str
    action: str = ""
    # For one that is written "6k4/5k2".
    damage: str = ""


def in_usual_case(name: str) -> str:
    """For a name that is all in capitals, or has none."""
    if not (name.isupper() or name.islower()):
        return name
    first, *rest = capwords(name).split(" ")
    small = ("Of", "The", "And", "No", "In", "To")
    return " ".join([first, *(word.lower() if word in small else word for word in rest)])


def _as_pool(text: str) -> str:
    return text.lower().replace(" ", "").replace("g", "k")


def _strikes(text: str) -> tuple[list[Strike], bool]:
    """Also whether that is all that the text says."""
    text = " ".join(plain(text).split())
    found = list(_STRIKE.finditer(text)) if len(text) <= LONGEST else []
    if not found:
        return [], not text
    # In "6k4 claws, 4k4 bite" each name follows its pool.
    names_follow = not _JOINERS.sub("", text[: found[0].start()])
    edges = [0, *(edge for each in found for edge in each.span()), len(text)]
    gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    strikes, is_whole = [], names_follow or not _JOINERS.sub("", _ACTION.sub("", gaps[-1]))
    for place, each in enumerate(found):
        beside = gaps[place + names_follow]
        if not names_follow:
            # In "Claws 6k4 simple, Bite 4k4" the action belongs to the pool before it.
            after = re.match(r"(?i) ?(simple|complex)\b( action)?", gaps[place + 1])
            gaps[place + 1] = gaps[place + 1][after.end() if after else 0 :]
            beside += after[0] if after else ""
        action = _ACTION.search(f"{beside} {each[3]}")
        words = re.split(r"[()\[\],;]", _ACTION.sub("", f"{beside},{each[3]}"))
        name, *more = [*filter(None, (_JOINERS.sub("", word).rstrip(".") for word in words))] or [
            ""
        ]
        is_whole &= not more
        pools = _as_pool(each[1]), _as_pool(each[2] or "")
        strikes.append(
            Strike(in_usual_case(name), pools[0], action[1].lower() if action else "", pools[1])
        )
    return strikes, is_whole


def _stem(name: str) -> str:
    return bare(name).removesuffix("s")


def _pair(attacks: Sequence[Strike], damages: list[Strike]) -> list[Strike]:
    """Gives each attack its damage: by name, or else by order. Returns the damage left over."""
    left = list(damages)
    for is_match in (str.__eq__, lambda one, other: one in other or other in one):
        for attack in (each for each in attacks if each.name and not each.damage):
            named = (d for d in left if d.name and is_match(_stem(attack.name), _stem(d.name)))
            if damage := next(named, None):
                attack.damage = damage.pool
                left.remove(damage)
    for attack in (each for each in attacks if not each.damage):
        is_only = len(attacks) == len(damages) == 1
        if damage := next((d for d in left if is_only or not (d.name and attack.name)), None):
            attack.name, attack.damage = attack.name or damage.name, damage.pool
            attack.action = attack.action or damage.action
            left.remove(damage)
        elif len(damages) == 1 and not damages[0].name:
            attack.damage = damages[0].pool
    return left


def _read_attacks(
    attack_lines: Sequence[str], damage_lines: Sequence[str], unread: list[tuple[str, str]]
) -> list[AttackPart]:
    """Each line that was not wholly understood is added to `unread`, with its label."""
    strikes: dict[str, list[Strike]] = {"Attack": [], "Damage": []}
    for label, lines in (("Attack", attack_lines), ("Damage", damage_lines)):
        for line in lines:
            found, is_whole = _strikes(line)
            strikes[label] += found
            if not is_whole or len(strikes[label]) > MOST_ATTACKS:
                unread.append((label, line))
    attacks = strikes["Attack"][:MOST_ATTACKS]
    left = _pair(attacks, strikes["Damage"][:MOST_ATTACKS])
    unread += [("Damage", f"{each.pool} {each.name}".strip()) for each in left]
    parts: dict[str, AttackPart] = {}
    for place, each in enumerate(attacks, 1):
        name = each.name or UNNAMED
        name = f"{name} {place}" if bare(name) in parts else name
        parts[bare(name)] = AttackPart.model_validate(
            {"name": name, "attack": each.pool, "damage": each.damage}
            | {"action": each.action or "complex"}
        )
    return list(parts.values())


def take_attacks(
    dossier: Dossier, attack_lines: Sequence[str], damage_lines: Sequence[str], rules: Ruleset
) -> None:
    unread: list[tuple[str, str]] = []
    attacks = _read_attacks(attack_lines, damage_lines, unread)
    for label, line in unread:
        keep_unread(dossier, label, line)
    for attack in attacks:
        if attack.name == UNNAMED:
            attack.name = dossier.details.get("weapon") or attack.name
    if attacks:
        arm(dossier, attacks, rules)
        dossier.printed.without_damage = [each.name for each in attacks if not each.damage]


def keep_unread(dossier: Dossier, label: str, text: str) -> None:
    dossier.set_aside(label, " ".join(text.split()), "was not wholly understood", seen_by="gm")


def take_figure(dossier: Dossier, key: str, text: str, rules: Ruleset) -> None:
    """Armor TN, Reduction or Initiative. What follows the figure is kept as a note."""
    label, text = FIGURES[key], " ".join(plain(text).split())
    if key not in rules.printed.figure_names:
        dossier.set_aside(label, text, seen_by="gm")
        return
    # A spreadsheet may write 25 as 25.0.
    text = re.sub(r"^(\d+)[.,]0+$", r"\1", text)
    pattern = POOL if key == "initiative" else r"(?i:\d{1,3}(?![.,]?\d| ?k)|none\b|-$)"
    found = re.match(pattern, text)
    try:
        if found and key == "initiative":
            dossier.printed.initiative = str(read_pool(_as_pool(found[0])))
        elif found:
            setattr(dossier.printed, key, int(found[0]) if found[0].isdecimal() else 0)
    except Refusal:
        found = None
    if not found or text[found.end() :].strip(" ,;."):
        keep_unread(dossier, label, text)


def take_wounds(dossier: Dossier, text: str, rules: Ruleset) -> None:
    """ "20: +5; 40: +10; 60: Dead", "15 (+0), 21 (+3), 57 (Out)", or only the total."""
    text = " ".join(plain(text).split())
    if not rules.printed.figure_names:
        dossier.set_aside("Wounds in all", text, "is for the rules to work out", seen_by="gm")
        return
    if re.fullmatch(r"\d{1,3}[.,;]?", text):
        dossier.printed.total = int(text.rstrip(".,;"))
        return
    number = r"(?P<wounds>\d{1,3})(?!\d)"
    pattern = rf"(?i)(?<!\d){number} ?[:=(/]? ?(?P<level>{_PENALTY})\)?"
    if re.match(f"(?i){_PENALTY}", text):
        pattern = rf"(?i)(?P<level>{_PENALTY})(?: ?\(\+\d+\))? ?(?:[:=(@]|at|from)? ?{number}\)?"
    steps = [(int(each["wounds"]), each["level"].lower()) for each in re.finditer(pattern, text)]
    if 0 < len(steps) <= len(LEVELS) + 1 and [n for n, _ in steps] == sorted(dict(steps)):
        dossier.printed.levels = _levels(steps)
    if not dossier.printed.levels or re.search(r"\w", re.sub(pattern, "", text)):
        keep_unread(dossier, "Wounds", text)


def _levels(steps: list[tuple[int, str]]) -> dict[str, tuple[int, int]]:
    """A list that begins unhurt gives each level's top. Any other gives where each begins."""
    last, ending = steps[-1]
    has_death = ending[0] == "d" and ending != "down"
    words = [word for _, word in (steps[:-1] if has_death else steps)]
    tops = [number for number, _ in steps]
    if words and words[0].replace(" ", "") in ("+0", "-0", "healthy"):
        tops = [*tops[: len(words) - 1], last - 1 if has_death else last]
    else:
        words = ["+0", *words]
        # With no Dead printed, the last level is as long as the one before it.
        end = last if has_death else 2 * last - [0, *tops][-2]
        tops = [min(top - 1, MOST_WOUNDS) for top in (*tops[: len(words) - 1], end)]
    levels: dict[str, tuple[int, int]] = {}
    for place, (word, top) in enumerate(zip(words, tops, strict=True)):
        if word in LEVELS:
            levels[word] = top, PENALTIES[word.title()]
        elif word[0] in "+-" and place < len(LEVELS) - 1:
            levels[LEVELS[place]] = top, int(word[1:])
    is_sound = len(levels) == len(words) and [*levels] == sorted(levels, key=LEVELS.index)
    return levels if is_sound and tops[-1] > 0 else {}


def attack_cells(attacks: Sequence[AttackPart]) -> tuple[str, str]:
    """The Attack and the Damage lines that are read as these attacks."""
    return (
        ", ".join(f"{each.name} {each.attack} ({each.action.title()})" for each in attacks),
        ", ".join(f"{each.name} {each.damage}" for each in attacks if each.damage),
    )

"""Replays a save's list of purchases."""

from typing import Any

from exchange.formats.l5rcm.origins import name_of, names_by_id, trait_bought
from exchange.formats.loose import Loose
from exchange.formats.transcripts import Transcript, joined
from exchange.skills import listed_skill

_FREE_RANKS = {
    "fk_gaijin_pepper": "craft_explosives",
    **{f"fk_{lore}": f"lore_{lore}" for lore in ("gozoku", "kolat", "lying_darkness", "maho")},
}


def skill_name(transcript: Transcript, identifier: str) -> str:
    if name := names_by_id("rules.editions", "skills").get(identifier):
        return name
    if own := listed_skill(transcript.rules, identifier):
        return own.name
    family, _, rest = identifier.partition("_")
    if rest and family in ("artisan", "craft", "games", "lore", "perform"):
        return f"{name_of(family)} ({name_of(rest)})"
    return name_of(identifier)


def teach(transcript: Transcript, identifier: str, ranks: int = 1, *emphases: str) -> None:
    if identifier:
        skill = transcript.skill(skill_name(transcript, identifier))
        skill.rank += ranks
        skill.emphases += emphases


def is_flaw(perk: Loose) -> bool:
    tag = perk["tag"].word()
    return tag == "flaw" or (tag != "merit" and perk["cost"].whole() < 0)


def replay(transcript: Transcript, entry: Loose) -> None:
    sort, rule = entry["type"].word(), entry["rule"].line()
    if trait := trait_bought(entry):
        transcript.dossier.traits[trait] += 1
    elif sort == "skill" and entry["skill"].line():
        teach(transcript, entry["skill"].line())
    elif sort == "emph" and entry["skill"].line():
        teach(transcript, entry["skill"].line(), 0, entry["text"].line())
    elif sort == "perk":
        add_perk(transcript, entry, is_flaw(entry))
    elif sort in ("kata", "kiho"):
        learn(transcript, entry[sort].line(), sort.title())
    elif sort not in ("rank", "spell", "memo_spell"):
        transcript.set_aside(f"The purchase “{sort}”", entry["desc"].line() or "no more is said")
    if sort != "perk":
        teach(transcript, _FREE_RANKS.get(rule, ""))


def learn(transcript: Transcript, identifier: str, kind: str) -> None:
    """A kata or a kiho. A save counts a tattoo as a kiho."""
    if not transcript.is_at_home:
        transcript.dossier.warn("A save gives only the names of kata and kiho. Add what each does")
    # Only Fourth Edition has kiho.
    kind = kind if transcript.is_at_home or kind == "Kata" else "Technique"
    transcript.listed(identifier, name_of(identifier), kind)


def add_perk(transcript: Transcript, perk: Loose, flaw: bool) -> None:
    rule, (name, found, _) = perk["rule"].line(), perk["desc"].line().partition(" Rank")
    name = name.rstrip(" ,") if found and name else name_of(perk["perk"].line())
    rank, cost = perk["rank"].whole(), abs(perk["cost"].whole())
    text = joined(
        f"Rank {rank}" if rank else "", f"{cost} XP" if cost else "", perk["extra"].text()
    )
    kind = "Disadvantage" if flaw else "Advantage"
    taken: dict[str, Any] = {"rank": min(max(rank, 0), 10), "choice": perk["extra"].line()[:60]}
    if not any(transcript.knows(each, kind) for each in (perk["perk"].line(), name)):
        transcript.dossier.warn(f"A save does not say what {name} does. Add that")
    called = perk["perk"].line() if transcript.knows(perk["perk"].line(), kind) else name
    transcript.listed(called, name, kind, text, **taken)
    teach(transcript, _FREE_RANKS.get(rule, ""))


def add_spells(transcript: Transcript, granted: list[str], entries: list[Loose]) -> None:
    bought = [(e["spell"].line(), e["type"].word()) for e in entries if e["spell"].line()]
    memorised = {spell for spell, sort in bought if sort == "memo_spell"}
    for spell in dict.fromkeys([*granted, *(spell for spell, _ in bought)]):
        text = "Memorised" if spell in memorised else ""
        if transcript.knows(spell, "Spell"):
            transcript.listed(spell, name_of(spell), "Spell", text)
        else:
            transcript.spell(name_of(spell), text)

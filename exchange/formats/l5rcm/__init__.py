"""Saves of L5R Character Manager, which hold purchases and offsets in place of final values."""

from dataclasses import dataclass, field
from typing import Any

from exchange.dossier import Reading
from exchange.formats.l5rcm import purchases
from exchange.formats.l5rcm.belongings import read_belongings
from exchange.formats.l5rcm.origins import Origins, name_of
from exchange.formats.loose import LARGEST_NUMBER, Loose
from exchange.formats.overlaps import count_once
from exchange.formats.transcripts import TRAITS, Transcript
from rules.questions import Answers, Question
from rules.refusal import Refusal
from rules.ruleset import Ruleset

# A limit that leaves more than this unspent was lifted to build freely.
MOST_XP_SAVED = 100


@dataclass
class Start:
    """What the two layouts store differently. Scales are in pips."""

    honor: int
    glory: int = 10
    status: int = 10
    rank: int = 0
    spells: list[str] = field(default_factory=list)
    perks: list[Loose] = field(default_factory=list)
    skills: list[str] = field(default_factory=list)


def recognises(parsed: dict[str, Any]) -> bool:
    return isinstance(parsed.get("advans"), list)


def read(parsed: dict[str, Any], rules: Ruleset | None, answers: Answers) -> Reading:
    save = Loose(parsed)
    if not (save["starting_traits"] or save["step_0"]):
        raise Refusal("This L5R Character Manager save has no starting Traits. Save it again.")
    transcript = Transcript(save["name"].line(), rules, answers)
    dossier, origins, entries = transcript.dossier, Origins(transcript, save), save["advans"].each()
    ranks = [entry for entry in entries if entry["type"].word() == "rank"]
    dossier.notes = save["extra_notes"].prose()
    family = save["family"].line()
    dossier.details = {
        "clan": name_of(origins.clan),
        "family": origins.name(family, origins.family(family)),
    }
    start = _current(origins, ranks) if save["starting_traits"] else _older(origins)
    for entry in entries:
        purchases.replay(transcript, entry)
    purchases.add_spells(transcript, start.spells, entries)
    _scales(transcript, save, start, {each["rule"].line() for each in (*entries, *start.perks)})
    _insight_rule(transcript, save["insight_calculation"].whole(1), start)
    _rank_taken(transcript, start.rank)
    dossier.tracks["wounds"] = save["wounds"].whole()
    transcript.wound_sizes(
        save["health_base_multiplier"].whole(5), save["health_multiplier"].whole(2)
    )
    if 0 < (left := save["void_points"].whole()) < dossier.traits["void"]:
        dossier.spent = {"void": dossier.traits["void"] - left}
    read_belongings(transcript, save, ranks[0] if ranks else Loose())
    count_once(transcript, has_totals=False)
    _experience(transcript, save, entries)
    return transcript.reading("an L5R Character Manager save")


def _current(origins: Origins, ranks: list[Loose]) -> Start:
    transcript, first = origins.transcript, ranks[0] if ranks else Loose()
    start = Start(origins.start(first["school"].line()), skills=first["skills"].lines())
    for entry in ranks:
        school = entry["school"].line()
        name, start.rank = origins.school_name(school), entry["rank"].whole()
        is_taught = _join(origins, school, name, start.rank)
        start.spells += entry["spells"].lines()
        if origins.is_monastic(school):
            start.glory = 0
        for skill in entry["skills"].lines():
            purchases.teach(transcript, skill)
        for skill, emphases in entry["emphases"].pairs():
            purchases.teach(transcript, skill, 0, *emphases.lines())
        replaced = entry["replaced"].line()
        text = f"In place of {origins.school_name(replaced)}" if replaced else ""
        if not is_taught:
            rank = entry["school_rank"].whole() or start.rank
            transcript.ability(f"{name} Rank {rank}", "Technique", text)
            transcript.dossier.warn(f"The techniques of {name} are placeholders to fill in")
        for kiho in entry["kiho"].lines():
            purchases.learn(transcript, kiho, "Kiho")
        transcript.lean("affinity", entry["affinities"].lines(), name)
        transcript.lean("deficiency", entry["deficiencies"].lines(), name)
        for key, choices in entry.pairs():
            if key.endswith("_to_choose") and choices.each():
                what = f"The open choice of {key.removesuffix('_to_choose')}"
                transcript.set_aside(what, f"{len(choices.each())} at Rank {start.rank}")
    for last in ranks[-1:]:
        # A second school begins again at 1, where a path only stands in for a Rank.
        is_second = 0 < last["school_rank"].whole() < start.rank and not last["replaced"].line()
        if is_second and not _is_taught(origins, last["school"].line()):
            transcript.dossier.traits["school_rank"] = last["school_rank"].whole()
    for key in ("merits", "flaws"):
        for perk in first[key].each():
            purchases.add_perk(transcript, perk, key == "flaws")
            start.perks.append(perk)
    return start


def _is_taught(origins: Origins, school: str) -> bool:
    """Whether the catalogue gives its techniques, which a save does not hold."""
    known, transcript = origins.school(school), origins.transcript
    return bool(transcript.is_at_home and known and transcript.rules.catalogue.techniques_of(known))


def _join(origins: Origins, school: str, name: str, rank: int) -> bool:
    """Records the school in which he took a Rank, and returns whether the catalogue teaches it."""
    dossier, known = origins.transcript.dossier, origins.school(school)
    if not origins.transcript.is_at_home or "school" not in dossier.details:
        dossier.details["school"] = name
        origins.present = school
    elif school != origins.present:
        dossier.schooling = dossier.schooling | {rank: known.id if known else school[:120]}
        if known and known.sort != "path":
            origins.present = school
    return _is_taught(origins, school)


def _older(origins: Origins) -> Start:
    """The layout of version 3.9, which stores what the family and the school gave."""
    transcript, save = origins.transcript, origins.save
    steps, schools = [save[f"step_{n}"] for n in range(3)], save["schools"].each()
    columns = zip(*(step["attribs"].numbers(8) for step in steps), strict=True)
    transcript.dossier.traits = dict(zip(TRAITS, map(sum, columns), strict=True))
    transcript.dossier.traits["void"] = sum(step["void"].whole() for step in steps)
    honor, glory, status = (
        _pips(save[k]) for k in ("step_2.honor", "step_0.glory", "step_0.status")
    )
    start = Start(honor, glory, status)
    for first in schools[:1]:
        for skill, rank in first["skills"].pairs():
            purchases.teach(transcript, skill, rank.whole())
            start.skills.append(skill)
        for skill, emphases in first["emph"].pairs():
            purchases.teach(transcript, skill, 0, *emphases.lines())
    taken = 0
    for school in schools:
        identifier = school["school_id"].line()
        name = origins.school_name(identifier)
        is_taught = _join(origins, identifier, name, taken + 1)
        taken += max(len(school["techs"].lines()), school["school_rank"].whole())
        start.spells += school["spells"].lines()
        for technique in () if is_taught else school["techs"].lines():
            transcript.ability(name_of(technique), "Technique", name)
            transcript.dossier.warn("A save gives only the names of techniques. Add what each does")
    if any("monk" in each["tags"].lines() for each in (save, *steps, *schools)):
        start.glory = 0
    return start


def _insight_rule(transcript: Transcript, rule: int, start: Start) -> None:
    """Rule 2 leaves out skills at Rank 1, and rule 3 those of them that he did not start with."""
    counted = {purchases.skill_name(transcript, each) for each in start.skills if rule == 3}
    skills = transcript.dossier.skills.items()
    left_out = sum(skill.rank == 1 and name not in counted for name, skill in skills)
    if rule in (2, 3) and left_out:
        name = "Insight house rule"
        transcript.passives(name, "Skills at Rank 1 that the save leaves out", insight=-left_out)
        transcript.dossier.warn(
            f"The save counts less Insight. Remove “{name}” to count every skill"
        )


def _rank_taken(transcript: Transcript, taken: int) -> None:
    """It is fixed on the sheet only where it differs, since a fixed Rank does not rise in play."""
    if not transcript.is_at_home:
        transcript.dossier.traits["insight"] = taken or transcript.earned_rank()
    elif taken and taken != (earned := transcript.earned_rank()):
        transcript.dossier.traits["insight"] = taken
        free = "To let it rise, set Insight Rank to “Follows Insight” on the sheet"
        transcript.dossier.warn(f"Insight gives Rank {earned}, but Rank {taken} was taken. {free}")
    else:
        transcript.dossier.traits["insight"] = 0


def _pips(ranks: Loose) -> int:
    return round(10 * ranks.real())


def _scales(transcript: Transcript, save: Loose, start: Start, effects: set[str]) -> None:
    bases = {
        "honor": start.honor,
        "glory": start.glory + (10 if "fame" in effects else 0),
        "status": 0 if "social_disadvantage" in effects else start.status,
        "infamy": 0,
        "taint": 0,
    }
    for key, base in bases.items():
        transcript.scale(key, base + _pips(save[key]))


def _experience(transcript: Transcript, save: Loose, entries: list[Loose]) -> None:
    costs = [entry["cost"].whole() for entry in entries]
    spent = sum(cost for cost in costs if cost > 0)
    from_flaws = -sum(cost for cost in costs if cost < 0)
    total = limit = save["exp_limit"].whole(40) + from_flaws
    if limit - spent > MOST_XP_SAVED:
        why = f"The save allows {limit} XP, of which {spent} are spent."
        usual = max(spent, 40 + from_flaws)
        asked = Question("total_xp", "XP earned in all", usual, why, highest=LARGEST_NUMBER)
        total = Loose(transcript.ask(asked)).whole()
        transcript.dossier.warn(f"{why} The limit looks lifted, so the total is taken as {total}")
    transcript.xp_left(total, spent, limit)

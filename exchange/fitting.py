"""Makes a dossier fit one ruleset's sheet. What does not fit goes to the notes, with a warning."""

from collections.abc import Mapping
from decimal import Decimal

from exchange.dossier import LONGEST_NAME, Dossier
from exchange.fitting_abilities import fit_ability, fit_attacks, fit_lasting, too_many
from exchange.fitting_catalogue import fit_catalogue
from exchange.parts import SkillPart
from exchange.sheets import pools_of
from exchange.skills import bare, kin_of, listed_skill
from rules.effects.lasting import MOST_LASTING
from rules.refusal import Refusal
from rules.ruleset import Ruleset
from rules.sheets.attacks import MOST_ATTACKS
from rules.sheets.sheet import HIGHEST_RANK, Detail, Rating
from rules.words import listed, raised, slug

LONGEST_PROSE = 100_000
MOST_SKILLS = MOST_ABILITIES = 200
MOST_EMPHASES = 20
MOST_CHOICES_NAMED = 8


def fit(dossier: Dossier, rules: Ruleset) -> None:
    if not dossier.name:
        dossier.name = "Nameless"
        dossier.warn("The file gives no name")
    if len(dossier.name) > LONGEST_NAME:
        raise Refusal(f"A name is at most {LONGEST_NAME} characters: “{dossier.name[:40]}…”")
    for things, most, noun in (
        (dossier.skills, MOST_SKILLS, "skills"),
        (dossier.abilities, MOST_ABILITIES, "abilities"),
        (dossier.attacks, MOST_ATTACKS, "attacks"),
        (dossier.lasting, MOST_LASTING, "lasting effects"),
        ({*dossier.traits, *dossier.details, *dossier.scales, *dossier.tracks}, 200, "figures"),
        ({*dossier.conditions, *dossier.spent, *(dossier.model_extra or ())}, 200, "other fields"),
        ({*dossier.ranks, *dossier.known_to}, 200, "Ranks and names"),
    ):
        if len(things) > most:
            raise Refusal(f"{dossier.name} has more than the {most} {noun} that a sheet holds.")
    dossier.set_extras_aside(dossier)
    _fit_details(dossier, rules)
    _fit_numbers(dossier, rules)
    _fit_scales(dossier, rules)
    ratings = rules.sheets.ratings(rules.sheets.new_sheet("")) if dossier.skills else {}
    skills, dossier.skills = dossier.skills, {}
    for name, skill in skills.items():
        _fit_skill(dossier, rules, ratings, name, skill)
    fit_attacks(dossier, rules)
    fit_lasting(dossier, rules)
    dossier.abilities = [each for each in dossier.abilities if fit_ability(dossier, rules, each)]
    fit_catalogue(dossier, rules)
    if too_many(dossier.tags):
        dossier.set_aside("The list of tags", ", ".join(dossier.tags), "is too long")
        dossier.tags = []
    if too_many(dossier.secret_tags):
        dossier.keep_secret("Secret tags", ", ".join(dossier.secret_tags))
        dossier.warn("The list of secret tags is too long, so it is kept in a note")
        dossier.secret_tags = []
    if len(dossier.faction) > LONGEST_NAME:
        raise Refusal(f"The name of {dossier.name}'s faction passes {LONGEST_NAME} characters.")
    for name in ("description", "gear", "notes"):
        if len(getattr(dossier, name)) > LONGEST_PROSE:
            raise Refusal(f"{dossier.name}'s {name} would pass {LONGEST_PROSE:,} characters.")


def _title(key: str) -> str:
    return raised(key.replace("_", " "))


def _offered(detail: Detail) -> dict[str, str]:
    """Under the heading Armor, "Light" is enough for Light armor."""
    heading, choices = bare(detail.name), {bare(each): each for each in detail.choices}
    short = {name.removesuffix(heading): each for name, each in choices.items()}
    return short | {bare(each): each for each in detail.suggestions} | choices


def _fit_details(dossier: Dossier, rules: Ruleset) -> None:
    given, dossier.details = dossier.details, {}
    known = {detail.key: detail for detail in rules.details}
    for key, text in given.items():
        if not text:
            continue
        if not (detail := known.get(key)):
            dossier.set_aside(_title(key), text)
            continue
        offered = _offered(detail)
        if len(text) > LONGEST_NAME or (detail.choices and bare(text) not in offered):
            why = f"“{text[:40]}” is not one that the sheet takes"
            if 0 < len(detail.choices) <= MOST_CHOICES_NAMED:
                why += f" ({listed(detail.choices, 'or')})"
            dossier.set_aside(detail.name, text, why)
        else:
            dossier.details[key] = offered.get(bare(text), text)
    dossier.details = {key: dossier.details[key] for key in known if key in dossier.details}


def _fit_numbers(dossier: Dossier, rules: Ruleset) -> None:
    dossier.traits = _within(
        dossier, dossier.traits, dict.fromkeys(rules.sheets.traits, HIGHEST_RANK)
    )
    shown = {key: rank for key, rank in dossier.ranks.items() if key not in dossier.traits}
    shown = _within(dossier, shown, {each.key: HIGHEST_RANK for each in rules.sheets.ranks})
    # Only a Rank that the rules can work out needs the whole sheet to be settled.
    dossier.ranks = {
        key: rank for key, rank in shown.items() if rules.sheets.traits[key].unset and rank
    }
    dossier.traits |= {key: rank for key, rank in shown.items() if key not in dossier.ranks}
    dossier.tracks = _within(dossier, dossier.tracks, {t.key: t.highest for t in rules.tracks})
    if dossier.conditions:
        strengths = {each.key: 999 for each in rules.conditions}
        dossier.conditions = _within(dossier, dossier.conditions, strengths)
    if dossier.spent:
        pools = dict.fromkeys(pools_of(rules), 100)
        dossier.spent = _within(dossier, dossier.spent, pools, "{} spent")
    if dossier.koku is not None and dossier.koku < 0:
        dossier.set_aside(rules.sheets.money_name, dossier.koku, "cannot be below 0")
        dossier.koku = Decimal(0)
    if dossier.koku is not None and dossier.koku != (rounded := round(dossier.koku, 2)):
        dossier.warn(f"{rules.sheets.money_name} is rounded to {rounded}")
        dossier.koku = rounded


def _within(
    dossier: Dossier, numbers: Mapping[str, int], highest: Mapping[str, int], label: str = "{}"
) -> dict[str, int]:
    fitted = {}
    for key, number in numbers.items():
        name = label.format(_title(key))
        if key in highest:
            fitted[key] = min(max(number, 0), highest[key])
            if fitted[key] != number:
                dossier.note(name, number)
                dossier.warn(f"{name} runs from 0 to {highest[key]}, so {number} is {fitted[key]}")
        elif number:
            dossier.set_aside(name, number)
    return fitted


def _fit_scales(dossier: Dossier, rules: Ruleset) -> None:
    given, dossier.scales = dossier.scales, {}
    for key, text in given.items():
        if not (scale := rules.scales.get(key)):
            if text.strip("0.,"):
                dossier.set_aside(_title(key), text)
            continue
        try:
            dossier.scales[key] = scale.show(scale.read(text))
        except Refusal as why:
            dossier.note(scale.name, text)
            dossier.warn(f"{why} The file's {text[:20]} went to the notes")
            try:
                nearest = scale.moved(0, round(float(text) * scale.pips_per_rank))
            except (ValueError, OverflowError):
                continue
            dossier.scales[key] = scale.show(nearest)


def _fit_skill(
    dossier: Dossier, rules: Ruleset, ratings: Mapping[str, Rating], name: str, skill: SkillPart
) -> None:
    dossier.set_extras_aside(skill, f"{name}'s ")
    known = listed_skill(rules, name)
    emphases = list({slug(each) or each: each for each in skill.emphases if each}.values())
    in_words = f"{skill.rank} ({listed(emphases)})" if emphases else str(skill.rank)
    if not (skill.rank or emphases):
        return
    if not (rules.skills and 0 < len(name) <= LONGEST_NAME and 0 < skill.rank <= HIGHEST_RANK):
        dossier.set_aside(f"The skill {name}", in_words, f"at Rank {skill.rank} does not fit")
        return
    name = known.name if known else name
    if skill.trait not in ratings:
        like = known or kin_of(rules, name)
        mind = next(
            key for key in ("intelligence", *rules.sheets.traits) if key in rules.sheets.traits
        )
        skill.trait, skill.trait_is_assumed = like.trait if like else mind, True
        if not known:
            rolled = f"It keeps its Rank, and is rolled with {ratings[skill.trait].name}"
            dossier.warn(f"{name} is not a listed skill. {rolled} until you change that")
    skill.social |= bool(known and known.social)
    fits = len(emphases) <= MOST_EMPHASES and all(len(each) <= LONGEST_NAME for each in emphases)
    skill.emphases = emphases if rules.has_emphases and fits else []
    if emphases and not skill.emphases:
        dossier.set_aside(f"The emphasis in {name}", listed(emphases))
    if twin := dossier.skills.get(name):
        dossier.warn(f"{name} is there twice, at {twin.rank} and {skill.rank}. The higher is kept")
        skill.rank = max(skill.rank, twin.rank)
        skill.emphases = list(dict.fromkeys([*twin.emphases, *skill.emphases]))[:MOST_EMPHASES]
    dossier.skills[name] = skill

"""A ruleset's templates are stat blocks, which come in as pasted ones do."""

from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import writing
from campaigns.models import Member
from characters.models import Character
from characters.npcs.copying import numbered_names
from exchange.dossier import Dossier, Reading
from exchange.importing.bringing_in import bring_in
from exchange.importing.matching import People
from exchange.importing.planning import plan_import
from exchange.importing.steps import Choices
from exchange.reading import read_file
from exchange.sheets import sheet_of
from rules.refusal import Refusal
from rules.rolling.rolls import Attempt
from rules.ruleset import Ruleset
from rules.tables import read_text
from rules.words import slug

SKILLS_NAMED = 3


def templates_of(rules: Ruleset) -> dict[str, Dossier]:
    """Read afresh, since a table's house rules and corrections bear on their figures."""
    if not rules.sheets.templates_in:
        return {}
    text = read_text(rules.sheets.templates_in, "templates.txt")
    reading, _ = read_file(text.encode(), rules)
    return {slug(each.name): each for each in reading.dossiers}


def strength_of(template: Dossier, rules: Ruleset) -> str:
    """His Rank, his best pools and his figures for a fight, in one line."""
    sheet = sheet_of(template, rules)
    best = sorted(sheet.skills.values(), key=lambda each: -each.rank)[:SKILLS_NAMED]
    pools = (f"{s.name} {rules.plan(sheet, Attempt(s.trait, s.name)).pool}" for s in best)
    ratings, derived = rules.sheets.ratings(sheet), rules.derived(sheet)
    rank = [f"Rank {ratings[each.key].rank}" for each in rules.sheets.ranks[:1]]
    figures = (f"{name} {derived[name]}" for name in rules.sheets.telling_figures)
    return " · ".join(filter(None, (*rank, ", ".join(pools), ", ".join(figures))))


def add_from_template(
    key: str, *, by: Member, is_secret: bool = True, name: str = ""
) -> tuple[Character, Entry]:
    """The new NPC, and the entry that undoes him."""
    with writing(by, as_gm=True) as writer:
        rules = writer.campaign.rules
        if not (template := templates_of(rules).get(key)):
            raise Refusal("There is no such template. Choose one from the list.")
        return bring_in_npc(template, name=name, is_secret=is_secret, by=by)


def bring_in_npc(
    dossier: Dossier, *, name: str, is_secret: bool, by: Member
) -> tuple[Character, Entry]:
    audience = GM_ONLY if is_secret else EVERYONE
    dossier.name = next(numbered_names(name or dossier.name, by, audience))
    reading = Reading("a template", [dossier], by.campaign.ruleset, is_own=True)
    choices = Choices(update=False, role="hidden" if is_secret else "npc")
    plan, entry = bring_in(plan_import(reading, choices, People(by)))
    npc = plan.steps[0].character
    assert npc and entry
    return npc, entry

"""The table's own families, schools, skills and weapons."""

from campaigns.chronicle.kinds import TABLE, Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Page, writing
from campaigns.models import Campaign, Member
from rules.questions import Answer, Answers, defaults
from rules.refusal import Refusal
from rules.registry import ruleset
from rules.ruleset import Ruleset
from rules.sheets.additions import Catalogue
from rules.words import folded, sentence

ADDITION = Kind("addition", TABLE.heading)
MOST_ADDITIONS = 200


def catalogue_of(rules: Ruleset, kind: str) -> Catalogue:
    for catalogue in rules.catalogues():
        if catalogue.key == kind:
            return catalogue
    raise Refusal(f"{rules.name} has no such list to add to.")


def save_addition(kind: str, *, by: Member, name: str, was: str = "", **answers: Answer) -> Entry:
    """Add one, or with `was` rewrite the one of that name."""
    with writing(by, as_gm=True) as page:
        catalogue = catalogue_of(page.campaign.rules, kind)
        old = _named(page.campaign, kind, was) if was else None
        new = defaults(catalogue.questions) | answers | {"name": name}
        _replace(page.campaign, kind, old, new)
        verb = "changed" if was else "added"
        renamed = f"{was}, now " if was not in ("", name) else ""
        told = sentence(f"{by} {verb} the {kind} {renamed}{name}: {catalogue.describe(new)}")
        return page.add(ADDITION, told, catalogue=kind, old=old, new=new)


def remove_addition(kind: str, *, name: str, by: Member) -> Entry:
    with writing(by, as_gm=True) as page:
        old = _named(page.campaign, kind, name)
        _replace(page.campaign, kind, old, None)
        told = sentence(f"{by} removed the {kind} {name}")
        return page.add(ADDITION, told, catalogue=kind, old=old, new=None)


@ADDITION.undone_by
def _put_back(entry: Entry, page: Page) -> None:
    kind, old, new = (entry.data[key] for key in ("catalogue", "old", "new"))
    if new and new not in page.campaign.additions.get(kind, []):
        raise Refusal(f"{new['name']} has been changed or removed since. Undo that first.")
    _replace(page.campaign, kind, new, old)
    page.reverse(entry)


def _named(campaign: Campaign, kind: str, name: str) -> Answers:
    own: list[Answers] = campaign.additions.get(kind, [])
    if not (found := next((each for each in own if each["name"] == name), None)):
        raise Refusal(f"{name} has been renamed or removed since this page was opened.")
    return found


def _replace(campaign: Campaign, kind: str, old: Answers | None, new: Answers | None) -> None:
    catalogue = catalogue_of(campaign.rules, kind)
    own = [each for each in campaign.additions.get(kind, []) if each != old]
    if new:
        taken = [*catalogue.printed_names, *(str(each["name"]) for each in own)]
        if folded(str(new["name"])) in map(folded, taken):
            raise Refusal(f"There is already a {kind} called {new['name']}.", field="name")
        if len(own) >= MOST_ADDITIONS:
            raise Refusal(f"A table adds at most {MOST_ADDITIONS} {catalogue.title.lower()}.")
        catalogue.describe(new)
        own.append(new)
    _store(campaign, kind, own)


def _store(campaign: Campaign, kind: str, own: list[Answers]) -> None:
    """Refuses a change that would take away what another addition, or a sheet, relies on."""
    additions = campaign.additions | {kind: sorted(own, key=lambda each: folded(str(each["name"])))}
    rules = ruleset(campaign.ruleset, campaign.house_rules, additions)
    for catalogue in rules.catalogues():
        for each in additions.get(catalogue.key, ()):
            catalogue.describe(each)
    kit = {detail.key: detail.choices for detail in rules.details if detail.choices}
    for holder, details in campaign.characters.values_list("name", "details"):
        for key, choices in kit.items():
            if details.get(key) and details[key] not in choices:
                raise Refusal(f"{holder} carries the {details[key]}. Change that sheet first.")
    campaign.additions = additions
    campaign.save(update_fields=["additions"])
    vars(campaign).pop("rules", None)

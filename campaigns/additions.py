"""The table's own families, schools, skills and weapons."""

from campaigns.chronicle.kinds import TABLE
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import writing
from campaigns.models import Campaign, Member
from rules.questions import Answer, Answers, defaults
from rules.refusal import Refusal
from rules.registry import ruleset
from rules.ruleset import Ruleset
from rules.sheets.additions import Catalogue
from rules.words import folded, sentence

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
        others = _without(page.campaign, kind, was)
        taken = [*catalogue.printed_names, *(str(each["name"]) for each in others)]
        if folded(name) in map(folded, taken):
            raise Refusal(f"There is already a {kind} called {name}.", field="name")
        if len(others) >= MOST_ADDITIONS:
            raise Refusal(f"A table adds at most {MOST_ADDITIONS} {catalogue.title.lower()}.")
        typed = defaults(catalogue.questions) | answers | {"name": name}
        described = catalogue.describe(typed)
        _store(page.campaign, kind, [*others, typed])
        verb = "changed" if was else "added"
        renamed = f"{was}, now " if was not in ("", name) else ""
        return page.add(TABLE, sentence(f"{by} {verb} the {kind} {renamed}{name}: {described}"))


def remove_addition(kind: str, *, name: str, by: Member) -> Entry:
    with writing(by, as_gm=True) as page:
        _store(page.campaign, kind, _without(page.campaign, kind, name))
        return page.add(TABLE, sentence(f"{by} removed the {kind} {name}"))


def _without(campaign: Campaign, kind: str, name: str) -> list[Answers]:
    own = campaign.additions.get(kind, [])
    others = [each for each in own if each["name"] != name]
    if name and len(others) == len(own):
        raise Refusal(f"{name} has been renamed or removed since this page was opened.")
    return others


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

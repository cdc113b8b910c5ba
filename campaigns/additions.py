"""The table's own families, schools, skills and weapons."""

from campaigns.chronicle.kinds import TABLE, Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Campaign, Member
from campaigns.renaming import Renaming, renamed
from rules.house import SOCIAL_SKILLS
from rules.questions import Answer, Answers, defaults
from rules.refusal import Refusal
from rules.ruleset import Ruleset
from rules.sheets.additions import Additions, Catalogue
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
    with writing(by, as_gm=True) as writer:
        catalogue = catalogue_of(writer.campaign.rules, kind)
        old = _named(writer.campaign, kind, was) if was else None
        new = defaults(catalogue.questions) | answers | {"name": name}
        _replace(writer.campaign, kind, old, new)
        verb = "changed" if was else "added"
        formerly = f"{was}, now " if was not in ("", name) else ""
        told = sentence(f"{by} {verb} the {kind} {formerly}{name}: {catalogue.describe(new)}")
        return writer.add(ADDITION, told, catalogue=kind, old=old, new=new)


def remove_addition(kind: str, *, name: str, by: Member) -> Entry:
    with writing(by, as_gm=True) as writer:
        old = _named(writer.campaign, kind, name)
        _replace(writer.campaign, kind, old, None)
        told = sentence(f"{by} removed the {kind} {name}")
        return writer.add(ADDITION, told, catalogue=kind, old=old, new=None)


@ADDITION.undone_by
def _put_back(entry: Entry, writer: Writer) -> None:
    kind, old, new = (entry.data[key] for key in ("catalogue", "old", "new"))
    if new and new not in writer.campaign.additions.get(kind, []):
        raise Refusal(f"{new['name']} has been changed or removed since. Undo that first.")
    _replace(writer.campaign, kind, new, old)
    writer.reverse(entry)


@ADDITION.redone_by
def _change_again(entry: Entry, writer: Writer) -> None:
    kind, old, new = (entry.data[key] for key in ("catalogue", "old", "new"))
    if old and old not in writer.campaign.additions.get(kind, []):
        raise Refusal(f"{old['name']} has been changed or removed since this was undone.")
    _replace(writer.campaign, kind, old, new)
    writer.restore(entry)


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
    additions = campaign.additions | {kind: sorted(own, key=lambda each: folded(str(each["name"])))}
    if old and new and old["name"] != new["name"]:
        additions = _rename(campaign, kind, str(old["name"]), str(new["name"]), additions)
    _store(campaign, additions)


def _rename(campaign: Campaign, kind: str, was: str, now: str, additions: Additions) -> Additions:
    """Everything that named it follows, the other additions too."""
    before = _offering(campaign.rules, was)
    after = _offering(campaign.rules_with(additions), now)
    renaming = Renaming(was, now, frozenset({kind} | (before & after)))
    renamed.send(Campaign, campaign=campaign, renaming=renaming)
    if renaming.is_of_a_skill and (social := campaign.house_rules.get(SOCIAL_SKILLS.key)):
        names = [name.strip() for name in social.split(",")]
        followed = [now if folded(name) == folded(was) else name for name in names]
        campaign.house_rules[SOCIAL_SKILLS.key] = ", ".join(followed)
    return {key: [renaming.within(each) for each in own] for key, own in additions.items()}


def _offering(rules: Ruleset, name: str) -> set[str]:
    """The keys of the sheet's lines, and of the additions' questions, that offer it as a choice."""
    questions = [question for each in rules.catalogues() for question in each.questions]
    lines = {
        detail.key for detail in rules.details if name in (*detail.choices, *detail.suggestions)
    }
    return lines | {question.key for question in questions if name in dict(question.choices)}


def _store(campaign: Campaign, additions: Additions) -> None:
    """Refuses a change that would take away what another addition, or a sheet, relies on."""
    rules = campaign.rules_with(additions)
    for catalogue in rules.catalogues():
        for each in additions.get(catalogue.key, ()):
            catalogue.describe(each)
    # A line that goes from the sheet altogether, as with the last dojo, keeps only its default.
    offered = {detail.key: detail.choices for detail in campaign.rules.details if detail.choices}
    kit = {key: choices[:1] for key, choices in offered.items()}
    kit |= {detail.key: detail.choices for detail in rules.details if detail.choices}
    for holder, details in campaign.characters.values_list("name", "details"):
        for key, choices in kit.items():
            if details.get(key) in offered.get(key, ()) and details[key] not in choices:
                raise Refusal(f"{holder}'s sheet has the {details[key]}. Change that sheet first.")
    campaign.additions = additions
    campaign.save(update_fields=["additions", "house_rules"])

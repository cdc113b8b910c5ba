"""What a new student has from the catalogue: his school's gifts, and the entries that he picks."""

from collections.abc import Iterator
from textwrap import shorten

from rules.catalogue.entries import Entry
from rules.effects.describing import works
from rules.fourth.learning import terms
from rules.fourth.learning.learner import FourthLearner
from rules.fourth.learning.owed import Place
from rules.fourth.learning.prices import prices
from rules.fourth.switches import FOREIGN_SCHOOL
from rules.questions import Answers, Question, picked
from rules.refusal import Refusal
from rules.words import listed, raised

_LONGEST_DESCRIPTION = 600


def questions(learner: FourthLearner) -> Iterator[Question]:
    catalogue = learner.index.catalogue
    suggested = [each for each in learner.suggested() if each not in _fixed(learner)]
    for key, place in _open_places(learner).items():
        default = [each for each in suggested if place.takes(each)][: place.count]
        suggested = [each for each in suggested if each not in default]
        offered = [
            each
            for each in catalogue.entries(place.sort).values()
            if place.takes(each) and each not in _fixed(learner) and learner.offer(each).is_allowed
        ]
        offered.sort(key=lambda each: (each not in default, each.element, -each.mastery, each.name))
        if offered:
            choices = tuple(
                (e.key, f"{e.name.replace(': ', ', ')}: {_summary(learner, e)}") for e in offered
            )
            usual = ",".join(each.key for each in default)
            label, help = (
                raised(place.as_owed().words),
                "Any that you leave open can be chosen later.",
            )
            yield Question(key, label, usual, help, choices, most_picks=place.count)


def chosen(learner: FourthLearner, answers: Answers) -> list[Entry]:
    """A question that is not answered at all has what is suggested."""
    found, places = _fixed(learner), _open_places(learner)
    usual = (
        {} if places.keys() <= answers.keys() else {q.key: q.default for q in questions(learner)}
    )
    for fixed in found:
        learner = learner.having(fixed)
    for key, place in places.items():
        keys = picked(answers.get(key, usual.get(key, "")))
        if len(keys) > place.count:
            raise Refusal(f"Choose at most {place.as_owed().words}, not {len(keys)}.", field=key)
        for each in keys:
            entry = learner.index.catalogue.entry(each)
            if not (entry and place.takes(entry)):
                raise Refusal("That is no longer one of the choices.", field=key)
            offer = learner.offer(entry)
            if offer.is_exhausted:
                raise Refusal(f"{entry.name} is already chosen. Pick another.", field=key)
            if offer.objections:
                raise Refusal(
                    f"{entry.name} cannot be chosen. {' '.join(offer.objections)}", field=key
                )
            found.append(entry)
            learner = learner.having(entry)
    return found


def gifts(learner: FourthLearner) -> list[Entry]:
    named = (id for school in learner.standing.training.schools for id in school.gifts)
    return [entry for id in named if (entry := learner.index.by_rule.get(id))]


def fee(learner: FourthLearner) -> tuple[Entry, int] | None:
    """The advantage that another clan's school needs, and its price."""
    if not terms.has_a_foreign_school(learner.standing):
        return None
    entry = terms.opener(FOREIGN_SCHOOL)
    return entry, prices(learner.standing, entry)[0]


def notes(learner: FourthLearner) -> Iterator[tuple[str, str]]:
    """What he has without choosing it."""
    for each in (*learner.standing.training.techniques, *gifts(learner)):
        yield each.name, _summary(learner, each)
    if fixed := _fixed(learner):
        yield "Spells", listed(each.name for each in fixed)
    if owing := fee(learner):
        yield owing[0].name, f"Another clan's school costs {owing[1]} of your starting XP"


def _summary(learner: FourthLearner, entry: Entry) -> str:
    """A reminder from a pack only points to its description, so that is given as well."""
    says = learner.index.rules.effects.says(learner.index.catalogue.ability(entry))
    if entry.text and works(entry.effects) == "reminder":
        return f"{says}. {shorten(entry.text, _LONGEST_DESCRIPTION, placeholder='…')}"
    return says


def _fixed(learner: FourthLearner) -> list[Entry]:
    return [place.only for place in learner.places if place.only]


def _open_places(learner: FourthLearner) -> dict[str, Place]:
    """By their questions' keys, such as "spells_earth"."""
    return {
        "_".join(filter(None, (p.sort, p.element, p.keyword, p.but_not and f"not_{p.but_not}"))): p
        for p in learner.places
        if not p.only
    }

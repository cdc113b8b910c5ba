"""The world at the back of the book, as its reader knows it. An empty appendix is left out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from characters.models import Character
from characters.notes.mentions import Directory
from pages.templating import unmarked
from play.petitions.models import CourtPetition
from play.petitions.reading import standings_of
from rules.words import alphabetical, listed, quoted, raised, sentence
from world.calendar.reading import events_of
from world.handouts.models import Handout
from world.lore.models import NamedLore
from world.people.reading import Profile, profiles_of
from world.places.models import Place
from world.places.reading import Atlas
from world.threads.models import Clue
from world.threads.reading import first_learnings, plots
from world.ties.reading import OPPOSED, ties_known_to


@dataclass(frozen=True)
class Passage:
    text: str
    secrecy: str = ""
    opens_scene: bool = False


@dataclass(frozen=True)
class Article:
    """One person, place or the like. Its two texts are Markdown, and the rest is plain."""

    name: str
    about: str = ""
    description: str = ""
    for_the_gm: str = ""
    lines: list[Passage] = field(default_factory=list)


@dataclass(frozen=True)
class Appendix:
    title: str
    articles: list[Article]


def appendices_for(names: Directory) -> list[Appendix]:
    written = {
        "Ties": _ties(names),
        "Places": _places(names),
        "Threads and clues": _threads(names),
        "Petitions": _petitions(names),
        "Letters and pictures": _handouts(names),
        "Events": _events(names),
    }
    every = (Appendix(title, list(articles)) for title, articles in written.items())
    return [each for each in every if each.articles]


def who_they_are(names: Directory, cast: Iterable[Character]) -> dict[int, list[Passage]]:
    """The lines under each NPC in the cast, by his id."""
    profiles = profiles_of(names.member, (each for each in cast if each.is_npc))
    return {pk: list(_profile(names, profile)) for pk, profile in profiles.items()}


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _profile(names: Directory, profile: Profile) -> Iterator[Passage]:
    for label, text in (("Office", profile.office), ("Manner", profile.manner)):
        if text:
            yield Passage(f"{label}: {_plain(names, text)}")
    if profile.place:
        yield Passage(f"Place: {profile.place}", profile.place.secrecy)
    for motive in (profile.wants, profile.hides):
        if motive and motive.text:
            text = f"{motive.get_sort_display()}: {_plain(names, motive.text)}"
            yield Passage(text, motive.secrecy)
    for each in profile.attitudes.values():
        text = joined(f"Toward {each.toward}: {each.word}", _plain(names, each.note))
        yield Passage(text, each.secrecy)


def _ties(names: Directory) -> Iterator[Article]:
    """Every campaign begins with factions that are opposed, so those are no news."""
    by_source = defaultdict(list)
    for tie in ties_known_to(names.member):
        if tie.kind != OPPOSED:
            note = _plain(names, tie.note) if tie.row else tie.note
            secrecy = tie.secrecy or ("Secret reason" if tie.note_is_secret else "")
            by_source[tie.source].append(Passage(f"{tie}. {raised(note)}".strip(), secrecy))
    for source in alphabetical(by_source):
        yield Article(source.name, lines=by_source[source])


def _places(names: Directory) -> Iterator[Article]:
    atlas = Atlas(names.member)
    in_full = Place.objects.visible_to(names.member).in_bulk(list(atlas.places))
    for place in atlas.all_within():
        around = ", ".join(map(str, reversed(atlas.around(place))))
        yield _article(names, in_full[place.pk], around and f"In {around}")


def _threads(names: Directory) -> Iterator[Article]:
    member = names.member
    clues = list(Clue.objects.visible_to(member))
    knowers = defaultdict(list)
    for learned in first_learnings(member) if clues else ():
        knowers[learned.clue_id].append(str(learned.character))
    by_thread: dict[int, list[Passage]] = defaultdict(list)
    lines = {}
    for clue in clues:
        known = f"Known to {listed(knowers[clue.pk])}" if knowers[clue.pk] else "Not given yet"
        told = (clue.name, _plain(names, clue.text), known)
        lines[clue] = [Passage(" ".join(sentence(each) for each in told if each))]
        if member.is_gm and clue.gm_text:
            lines[clue].append(Passage(_plain(names, clue.gm_text), "GM only"))
        by_thread[clue.thread_id] += lines[clue]
    for plot in plots(member):
        state = "Closed" if plot.thread.is_closed else "Open"
        about = joined(state, f"Clock: {plot.clock}" if plot.clock else "")
        yield _article(names, plot.thread, about, by_thread.pop(plot.thread.pk, []))
    # These stay in the order of their names, which does not show which of them belong together.
    if loose := [line for clue in clues if clue.thread_id in by_thread for line in lines[clue]]:
        yield Article("Other clues", lines=loose)


def _petitions(names: Directory) -> Iterator[Article]:
    known = CourtPetition.objects.visible_to(names.member).order_by("pk")
    for standing in standings_of(names.member, known):
        lines = []
        for each in standing.sides:
            backers = listed(f"{b} (in secret)" if b.secrecy else str(b) for b in each.backers)
            weight = f"{each.side}: a weight of {each.weight} in {standing.whole_weight}"
            lines.append(Passage(joined(weight, backers and f"Backed by {backers}")))
        for person in standing.people:
            stand = f"is with {quoted(person.side.name)}" if person.side else "is undecided"
            secrecy = person.listener.secrecy or person.listener.character.secrecy
            lines.append(Passage(f"{person.listener} {stand}", secrecy))
        outcome = f"Won by {quoted(standing.winner.name)}" if standing.winner else "Closed"
        state = outcome if standing.petition.is_closed else "Open"
        yield _article(names, standing.petition, state, lines)


def _handouts(names: Directory) -> Iterator[Article]:
    for handout in Handout.objects.visible_to(names.member):
        yield _article(names, handout, "A picture" if handout.picture_id else "A letter")


def _events(names: Directory) -> Iterator[Article]:
    calendar = names.member.campaign.calendar
    for event in events_of(names.member):
        yield _article(names, event, calendar.time(event.day, event.hour))


def _article(
    names: Directory, row: NamedLore, about: str, lines: Iterable[Passage] = ()
) -> Article:
    for_the_gm = names.told(row.gm_text) if names.member.is_gm else ""
    about = joined(about, row.secrecy)
    return Article(row.name, about, names.told(row.text), for_the_gm, list(lines))


def _plain(names: Directory, text: str) -> str:
    return unmarked(names.told(text)).strip()

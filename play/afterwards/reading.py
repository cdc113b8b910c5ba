"""What one member knows of a game session. No function's queries grow with the evening."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from campaigns.models import Member
from campaigns.sessions.models import GameSession
from characters.experience.ledger import AWARDED
from characters.experience.models import XpChange
from characters.favors.models import Obligation
from characters.figures.reading import as_known
from characters.figures.wording import pips_moved
from characters.models import Character
from characters.pips.ledger import PIPS
from characters.pips.models import PipChange
from play.meeting import met_in, played_in
from play.scenes.models import Scene
from world.handouts.models import Handout
from world.handouts.reading import shown_in
from world.places.models import Place
from world.places.reading import visited_in
from world.threads.reading import Learned, learned_in


@dataclass(frozen=True)
class Evening:
    met: list[Character]
    places: list[Place]
    # For each clue, everyone's learning of it.
    clues: list[list[Learned]]
    handouts: list[Handout]


def evening_of(member: Member, session: GameSession) -> Evening:
    return Evening(
        list(met_in(member, session)),
        _places(member, session),
        clues_of(member, session),
        shown_in(member, session),
    )


def last_ended(member: Member) -> GameSession | None:
    ended = GameSession.objects.visible_to(member).filter(state=GameSession.State.ENDED)
    return ended.defer("search_text").order_by("-started_at", "-pk").first()


def clues_of(member: Member, session: GameSession) -> list[list[Learned]]:
    by_clue = defaultdict(list)
    for each in learned_in(member, session):
        by_clue[each.clue_id].append(each)
    return list(by_clue.values())


def gains_of(member: Member, session: GameSession) -> dict[Character, list[str]]:
    """What each of his own characters gained or lost in all, such as "+3 pips of Honor"."""
    own = Character.objects.visible_to(member).filter(owner=member, is_npc=False)
    gains: dict[Character, list[str]] = {each: [] for each in own.only("name", "campaign")}
    if not gains:
        return {}
    standing = {"entry__game_session": session, "entry__reversal": None, "character__in": gains}
    xp, pips = Counter[int](), Counter[tuple[int, str]]()
    for award in XpChange.objects.visible_to(member).filter(entry__kind=AWARDED.key, **standing):
        xp[award.character_id] += award.amount
    moved = PipChange.objects.visible_to(member).filter(entry__kind=PIPS.key, **standing)
    for change in as_known(member, moved.select_related("entry")):
        pips[change.character_id, change.scale] += change.applied
    granted = Obligation.objects.visible_to(member).filter(
        character__in=gains, granted_in__game_session=session, granted_in__reversal=None
    )
    obligations = list(granted.select_related("faction", "person").order_by("pk"))
    for character, words in gains.items():
        if earned := xp[character.pk]:
            words.append(f"{_sign(earned)}{abs(earned)} XP")
        for key, scale in member.campaign.rules.scales.items():
            if net := pips[character.pk, key]:
                words.append(f"{_sign(net)}{pips_moved(scale, 0, net)} of {scale.name}")
        words += [str(each) for each in obligations if each.character_id == character.pk]
    return {character: words for character, words in gains.items() if words}


def _sign(amount: int) -> str:
    return "+" if amount > 0 else "\N{MINUS SIGN}"


def _places(member: Member, session: GameSession) -> list[Place]:
    """Where the party went, and then anywhere else that a scene was played."""
    scenes = Scene.objects.visible_to(member).filter(opened_in__in=played_in(member, session))
    staged = Place.objects.visible_to(member).filter(pk__in=scenes.values("place"))
    brief = staged.only("name", "campaign", "audience")
    return list(dict.fromkeys([*visited_in(member, session), *brief]))

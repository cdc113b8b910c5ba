"""The demo's people, and shorthand for playing as them."""

import datetime
import secrets
from collections.abc import Callable
from itertools import chain, count, cycle
from typing import Any

from django.db.models import F
from django.utils import timezone

from accounts.models import User
from accounts.people import create_user
from campaigns import membership, schedule
from campaigns.chronicle.models import Entry
from campaigns.factions.models import Faction
from campaigns.founding import found_campaign
from campaigns.models import Member, Role
from campaigns.sessions.models import GameSession
from characters.creation import create_character
from characters.models import Character
from play.awards.applying import apply_award, apply_debrief
from play.awards.awards import Award, GiveForDeed, GiveXp
from play.awards.models import Receipt
from play.awards.slate import Slate
from play.evening.running import start_session
from play.rolling.rolls import make_roll
from play.scenes import running
from play.scenes.company import Company
from play.scenes.models import Scene
from play.tray.jots import PROPOSED
from rules.dice.sources import Dice, scripted
from rules.questions import Answers
from rules.rolling.rolls import Attempt
from rules.scenes.moves import Choice
from rules.scenes.playing import offered
from world.places.reading import where_the_party_is


def invent_person(username: str, name: str) -> tuple[User, dict[str, str]]:
    names = (f"demo-{username}" + (f"-{number}" if number > 1 else "") for number in count(1))
    free = next(each for each in names if not User.objects.filter(username=each).exists())
    password = secrets.token_urlsafe(9)
    user = create_user(name=name, username=free, password=password)
    return user, {"username": free, "password": password}


def faces(text: str) -> Dice:
    """The story's dice fall as written, so that its recaps stay true. The rest are middling."""
    return scripted(chain(map(int, text.replace("+", " ").split()), cycle((4, 2, 5, 3))))


class Cast:
    def __init__(self, title: str, rules_id: str) -> None:
        user, sign_in = invent_person("gm", "The GM")
        self.gm = found_campaign(name=title, ruleset=rules_id, user=user)
        self.sign_ins = [sign_in]
        self.party: list[Character] = []
        self.npcs: dict[str, Character] = {}
        self._invite = membership.invite(role=Role.PLAYER, days=7, by=self.gm)

    def seat(self, username: str, name: str) -> Member:
        user, sign_in = invent_person(username, name)
        self.sign_ins.append(sign_in)
        return membership.join(self._invite, user)

    def player(
        self,
        username: str,
        given_name: str,
        make: Callable[..., Character] = create_character,
        **sheet: Any,
    ) -> Character:
        character = make(by=self.seat(username, f"{given_name}'s player"), **sheet)
        self.party.append(character)
        return character

    def faction(self, name: str) -> Faction:
        return self.gm.campaign.factions.get(name=name)

    def begin_session(self, title: str, world_date: str, weeks_ago: int) -> GameSession:
        date = timezone.localdate() - datetime.timedelta(weeks=weeks_ago)
        planned = schedule.plan_session(by=self.gm, title=title, date=date, world_date=world_date)
        return start_session(planned, by=self.gm)

    def award(self, *awards: Award) -> Entry:
        return apply_award(awards, by=self.gm)

    def end_session(self, session: GameSession, recap: str, *awards: Award) -> None:
        """The debrief, with XP and the ruleset's usual healing for all."""
        slate = Slate(self.gm, session, closes=True)
        everyone = [each for each in (*slate.party, *slate.harmed_npcs) if each.is_active]
        healing = [GiveForDeed(everyone, deed) for deed in self.gm.campaign.rules.awards.closing]
        # The players have read last week's receipts by now.
        Receipt.objects.filter(member__campaign=self.gm.campaign).delete()
        glory = [
            GiveForDeed([jot.character], jot.deed, jot.answers, jot=jot.pk)
            for jot in slate.jots.values()
            if jot.noted_in.kind == PROPOSED.key and not jot.character.is_npc
        ]
        usual = GiveXp(slate.party, 4), *healing, *glory
        apply_debrief(session, [*usual, *awards], by=self.gm, details={"recap": recap})
        # The evening was played just now, but the story dates it weeks back.
        ago = timezone.localdate() - (session.date or timezone.localdate())
        session.entries.update(written_at=F("written_at") - ago)

    def plays(self, character: Character) -> Member:
        return character.owner or self.gm

    def attempt(self, character: Character, skill: str, *boosts: str, **declared: Any) -> Attempt:
        known = character.rules.sheets.find_skill(skill, character.sheet)
        assert known
        keep = declared.pop("keep", known.trait)
        return Attempt(keep, skill, boosts=frozenset(boosts), **declared)

    def roll(
        self, character: Character, skill: str, dice: str, *boosts: str, **declared: Any
    ) -> Entry:
        how = {name: declared.pop(name) for name in ("seen_by", "aim") if name in declared}
        attempt = self.attempt(character, skill, *boosts, **declared)
        return make_roll(character, attempt, by=self.plays(character), dice=faces(dice), **how)

    def scene(
        self, kind: str, title: str = "", answers: Answers | None = None, **roles: list[Character]
    ) -> Scene:
        place = where_the_party_is(self.gm)
        return running.open_scene(
            kind, by=self.gm, roles=roles, answers=answers, title=title, place=place
        )

    def move(
        self,
        scene: Scene,
        who: Character | None,
        label: str,
        dice: str = "",
        *boosts: str,
        **answers: Any,
    ) -> None:
        """Make the move whose label starts so. `dice` are all the faces that fall during it."""
        company = Company(scene.kind, self.gm, scene)
        actor = company.add(who) if who else None
        moves = list(running.moves_open_to(scene, company, offered(company.stage(scene))).values())
        found = [
            m for m in moves if m.label.startswith(label) and actor in (None, m.actor, m.about)
        ]
        assert found, f"{who} cannot {label} among {[move.label for move in moves if move.due]}"
        given = {k: company.add(v) if isinstance(v, Character) else v for k, v in answers.items()}
        by = self.plays(who) if who and found[0].actor else self.gm
        running.make_move(
            scene, Choice(found[0].key, given, frozenset(boosts)), by=by, dice=faces(dice)
        )

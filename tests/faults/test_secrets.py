"""What a player is sent does not depend on what he may not see."""

from difflib import unified_diff

import pytest
import time_machine
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction

from campaigns.audiences import GM_ONLY
from campaigns.chronicle.revealing import set_audience
from campaigns.chronicle.undoing import undo
from campaigns.factions.editing import save_faction
from campaigns.models import Campaign
from campaigns.schedule import edit_session
from characters.abilities.editing import save_ability
from characters.creation import set_state
from characters.experience import advancing
from characters.experience.ledger import spend_xp
from characters.favors import ledger as favors
from characters.library.editing import save_original
from characters.library.giving import give
from characters.notes.editing import save_note
from characters.npcs.editing import set_stat_block
from characters.sheet.editing import edit_field
from play.rolling.rolls import make_roll
from play.scenes import running
from play.scenes.company import Company
from play.tray.jots import jot_deed
from rules.dice.sources import Dice
from rules.rolling.rolls import Attempt
from rules.scenes.moves import Choice
from rules.scenes.playing import offered
from tests.faults import secret_world
from tests.support.factories import UserFactory
from tests.support.ledgers import award_pips, award_xp, grant
from tests.support.reading_all import all_sent_to
from tests.support.table import Table

SIXES = Dice(lambda: 6)


class Story:
    """Ken plays Sōta, and knows no secret. With `has_secrets`, much goes on behind his back."""

    def __init__(self, ruleset, has_secrets):
        UserFactory.reset_sequence()
        self.table = table = Table(ruleset)
        # An address has a random part, like any other id.
        Campaign.objects.update(slug="court")
        for seat in (table.gm, table.player):
            seat.member.campaign.slug = "court"
        self.after, self.heard = 0, []
        self.has_secrets, self.gm, self.rules = has_secrets, table.gm.member, table.campaign.rules
        self.word = "Kageyuri" if has_secrets else "Nobody"
        self.skill = next((s for s in self.rules.skills if s.social), self.rules.skills[0])
        self.sota = table.samurai(skills={self.skill.name: 2})
        self.ren = table.samurai("Ren", table.other, skills={self.skill.name: 2})
        self.crane = save_faction(None, name="Heron School", kind="other", by=self.gm)
        self.envoy = table.npc()
        # Each campaign needs someone for the party to fight without knowing who he is.
        self.spy = table.npc(f"Soshi {self.word}", audience=GM_ONLY, secret_tags=[self.word])
        set_stat_block(self.spy, ranks={}, skills={}, by=self.gm)

    def play(self):
        for part in (self.awards, self.purchases, self.factions, self.imports):
            part()
            self.listen()
        session = self.table.start()
        for part in (self.awards, self.rolls, self.scenes):
            part()
            self.listen()
        for part in secret_world.parts():
            part.play(self)
            self.listen()
        self.mentions(session)
        self.debrief(session)
        self.listen()
        return self.table.player

    def listen(self):
        """What Ken's open page is told, before and after one more secret."""
        self._ask_for_news()
        if self.has_secrets:
            award_xp(self.spy, amount=1, reason=self.word, audience=GM_ONLY, by=self.gm)
        self._ask_for_news()

    def _ask_for_news(self):
        ken = self.table.player.at("news", query=f"after={self.after}&feed")
        self.heard.append(str(ken.status))
        if ken.status == 200:
            self.after = int(ken.page.input["value"])
            # Secrets take up numbers, so the number is compared by the entry that it names.
            self.heard += [self.table.entries.get(number=self.after).text, ken.text]

    def awards(self):
        gm, why = self.gm, self.word
        for character, audience in ((self.sota, GM_ONLY), (self.ren, self.ren.private_audience)):
            if self.has_secrets:
                award_xp(character, amount=7, reason=why, audience=audience, by=gm)
                character.reload()
                for key, amount in (("koku", character.koku), *self._tracks(character)):
                    edit_field(character, key, value=amount + 3, audience=audience, by=gm)
            for scale in self.rules.scales:
                pips = {"scale": scale, "by": gm}
                if self.has_secrets:
                    award_pips(character, pips=12, reason=why, audience=audience, **pips)
                    undo(
                        award_pips(character, pips=-1, reason=why, audience=GM_ONLY, **pips), by=gm
                    )
                    told_too_soon = award_pips(character, pips=2, reason=why, **pips)
                award_pips(character, pips=1, reason="a kindness", **pips)
                if self.has_secrets:
                    set_audience(told_too_soon, audience=audience, by=gm)
            undo(award_xp(character, amount=1, reason="a slip", by=gm), by=gm)
            award_xp(character, amount=3, reason="a long day", by=gm)
            edit_field(character, "koku", value=character.koku + 2, by=gm)

    def _tracks(self, character):
        return [(f"tracks.{key}", count) for key, count in character.tracks.items()]

    def purchases(self):
        yui = self.table.other.member
        if self.has_secrets:
            save_ability(self.ren, name=self.word, kind="Technique", seen_by="private", by=yui)
            save_ability(self.sota, name=self.word, kind="Disadvantage", seen_by="gm", by=self.gm)
        fan = save_original(None, name="Fan", kind="Item", by=self.gm)
        # Its key is in its address, and so must be the same in both campaigns.
        fan.key = "library-fan"
        fan.save()
        if self.has_secrets:
            give(fan, characters=[self.sota, self.ren], seen_by="gm", by=self.gm)
            blade = save_original(None, name=self.word, kind="Item", seen_by="gm", by=self.gm)
            give(blade, characters=[self.ren], by=self.gm)
        save_original(fan, name="War fan", kind="Item", by=self.gm)
        if self.has_secrets and self.rules.advancement:
            advancing.take_disadvantage(
                self.ren, name=self.word, worth=4, seen_by="private", by=yui
            )
            advancing.take_disadvantage(self.sota, name="Cursed", worth=5, seen_by="gm", by=self.gm)
            advancing.buy_advantage(self.ren, name="Ally", cost=2, seen_by="private", by=yui)
            advancing.buy_advantage(self.sota, name="Fate", cost=1, seen_by="gm", by=self.gm)
        spend_xp(self.ren, other="A fan", cost=1, by=yui)

    def factions(self):
        terms = {"reason": self.word, "by": self.gm}
        grant(self.sota, kind="favor", faction=self.crane, reason="tea", by=self.gm)
        held = grant(self.ren, kind="favor", faction=self.crane, reason="tea", by=self.gm)
        grant(self.ren, kind="blackmail", faction=self.crane, **terms)
        if self.has_secrets:
            cabal = save_faction(
                None,
                name=f"{self.word} Society",
                kind="other",
                parent=self.crane,
                opposed=[self.crane],
                audience=GM_ONLY,
                by=self.gm,
            )
            self.envoy.faction = cabal
            self.envoy.save(update_fields=["faction"])
            grant(self.sota, kind="favor", faction=cabal, **terms)
            grant(self.sota, kind="debt", faction=self.crane, audience=GM_ONLY, **terms)
            favors.end(held, audience=self.ren.private_audience, by=self.table.other.member)

    def imports(self):
        roster = "Name,Type,Description\nHida Gorō,NPC,Tall\n"
        if self.has_secrets:
            columns = "Notes (GM only),Description (secret),Clan (true),Motive"
            roster = f"Name,Type,Description,{columns}\nHida Gorō,NPC,Tall{f',{self.word}' * 4}\n"
        self.table.gm.at("import").presses(
            "Preview", file=SimpleUploadedFile("cast.csv", roster.encode())
        )
        self.table.gm.presses("Bring")
        assert self.table.campaign.characters.filter(name="Hida Gorō").exists()

    def rolls(self):
        attempt, yui = Attempt(self.skill.trait, self.skill.name), self.table.other.member
        if self.has_secrets:
            boosts = [each.key for each in self.rules.boosts(self.ren.sheet, attempt)][:1]
            boosted = Attempt(self.skill.trait, self.skill.name, boosts=frozenset(boosts))
            make_roll(self.ren, boosted, seen_by="private", by=yui, dice=SIXES)
            make_roll(self.sota, attempt, seen_by="gm", by=self.gm, dice=SIXES)
            make_roll(self.spy, attempt, by=self.gm, dice=SIXES)
            jot_deed(self.sota, words=self.word, by=self.gm)
        make_roll(self.sota, attempt, aim=self.envoy, by=self.table.player.member, dice=SIXES)

    def scenes(self):
        for key, kind in self.rules.scenes.kinds.items():
            people = [self.sota, self.spy]
            needed = [role for role in kind.roles if role.required or role.key == "foes"]
            roles = {r.key: [people[n]] if needed[1:] else people for n, r in enumerate(needed)}
            how = {"roles": roles, "answers": {"skill": self.skill.name}, "dice": SIXES}
            if self.has_secrets:
                running.open_scene(key, title=self.word, prepared=True, by=self.gm, **how)
            scene = running.open_scene(key, by=self.gm, **how)
            for _ in range(7):
                company = Company(kind, self.gm, scene)
                moves = running.moves_open_to(scene, company, offered(company.stage(scene)))
                due = [m for m in moves.values() if m.due and (m.is_rolled or m.is_one_tap)]
                if due:
                    running.make_move(scene, Choice(due[0].key), by=self.gm, dice=SIXES)
            for fallen in self.table.campaign.characters.filter(state="dead"):
                set_state(fallen, state="active", by=self.gm)

    def mentions(self, session):
        for text in (f"@{self.word} watched.", f"@Soshi {self.word} watched @Doji Akito."):
            edit_session(session, recap=text, by=self.gm)
            edit_field(self.sota, "face", value=text, by=self.gm)
        save_note(None, title="Clues", text=text, by=self.gm)
        guess = "Who is @Soshi Kageyuri?"
        save_note(None, title="A guess", text=guess, by=self.table.player.member)
        if self.has_secrets:
            about = {"character": self.sota, "game_session": session, "audience": GM_ONLY}
            save_note(None, title="The plot", text="@Sōta and @Clues", by=self.gm, **about)

    def debrief(self, session):
        gm = self.table.gm.at("debrief", session.pk)
        if self.has_secrets:
            gm.adds("XP", characters=[self.sota], amount=2, reason=self.word, seen_by="gm")
            gm.adds(
                self.rules.sheets.money_name, characters=[self.ren], amount=9, seen_by="private"
            )
        gm.adds("XP", everyone=True, amount=3).presses("Apply")
        assert "The books are closed" in gm.text
        if self.has_secrets:
            gm.follows("A late award").adds("XP", characters=[self.sota], amount=1, seen_by="gm")
            gm.presses("Apply")


def sent_to_ken(ruleset, has_secrets):
    with transaction.atomic(), time_machine.travel("2026-03-01 19:00Z", tick=False):
        story = Story(ruleset, has_secrets)
        sent = all_sent_to(story.play(), ("kageyuri", "watched", "soshi"))
        sent["live updates"] = story.heard
        transaction.set_rollback(True)
    return sent


@pytest.mark.parametrize("ruleset", ["earth", "fourth", "third", "dimensions"])
def test_two_campaigns_that_differ_only_in_secrets_look_the_same(db, ruleset):
    plain, secretive = sent_to_ken(ruleset, False), sent_to_ken(ruleset, True)
    assert len(plain) > 40
    assert any(address.endswith("/previously/") for address in plain)
    (book,) = (lines for address, lines in plain.items() if address.endswith("/export/markdown/"))
    assert {"## Ties", "## Places", "## Threads and clues", "## Petitions"} <= set(book)
    differences = {
        line: address
        for address in sorted(plain.keys() | secretive.keys())
        for line in list(unified_diff(plain.get(address, []), secretive.get(address, []), n=0))[2:]
        if not line.startswith("@@")
    }
    assert not differences, "\n".join(f"{at}: {line}" for line, at in differences.items())

"""An import into a campaign that is played at a table, where there are a party and NPCs."""

from collections.abc import Callable

from campaigns.audiences import EVERYONE
from campaigns.models import Member
from characters.models import Character
from characters.npcs.recasting import bring_into_party, make_npc
from exchange.importing.changes import fresh_paragraphs
from exchange.importing.standing import seat_of
from exchange.importing.steps import (
    CHANGE_OF_HANDS,
    CheckedChange,
    ImportStep,
    ImportWay,
)


class TableImport(ImportWay):
    roles = {
        "file": "As the file has them, with its NPCs hidden",
        "known": "As the file has them, with its NPCs known to the players",
        "npc": "All as NPCs that the players know of",
        "hidden": "All as NPCs, hidden until you reveal them",
    }
    roles_help = (
        "Whoever the file marks as hidden stays so. "
        "With the first two, so does whoever it marks as known."
    )
    can_mark_npcs = True
    clan_is_a_faction = True
    describes_npcs = True

    def readers_of_numbers(self) -> str:
        is_gm = self.member.is_gm
        return "Everyone for the party, and only the GM for an NPC" if is_gm else "Everyone"

    def comes_as_npc(self, *, is_npc: bool, is_hidden: bool) -> bool:
        # At a table, only an NPC can be hidden.
        return is_npc or is_hidden

    def place(self, step: ImportStep, character: Character, after: Character) -> None:
        """There is only the one party, so there is nothing to plan."""

    def recast(
        self,
        step: ImportStep,
        twin: Character,
        after: Character,
        named_player: Callable[[], Member | None],
    ) -> Member | None:
        owner = None if step.dossier.is_npc and not twin.is_npc else named_player()
        _change_type(step, twin, after, owner)
        if step.dossier.is_hidden and twin.audience == EVERYONE and not after.is_npc:
            step.remarks.append("Is not hidden, since only an NPC can be")
        return owner


def _change_type(step: ImportStep, twin: Character, after: Character, owner: Member | None) -> None:
    dossier = step.dossier
    if not dossier.says("is_npc") or dossier.is_npc == twin.is_npc:
        return
    if dossier.is_npc:
        step.deeds.append(
            CheckedChange(
                "Leaves the party, and becomes an NPC",
                lambda writer: make_npc(twin, by=writer.author),
                CHANGE_OF_HANDS,
                is_first=True,
                restore=("party", seat_of(twin.owner)),
            )
        )
        after.is_npc, after.owner = True, None
    elif twin.audience != EVERYONE:
        step.remarks.append("Stays an NPC while he is hidden. Reveal him on his own page first")
    else:
        played = f", played by {owner}" if owner else ""
        step.deeds.append(
            CheckedChange(
                f"Joins the party{played}, so that every player reads his sheet",
                lambda writer: bring_into_party(twin, owner=owner, by=writer.author),
                CHANGE_OF_HANDS,
                restore=("npc", twin.notes),
            )
        )
        after.is_npc, after.owner, after.notes = False, owner, ""
        # An NPC's notes are the GM's, and must not pass to his new player.
        if more := fresh_paragraphs(dossier.notes, twin.notes):
            dossier.keep_secret("Notes", more)
        dossier.notes = ""

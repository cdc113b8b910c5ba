"""The GM makes the deed tables her own."""

from daicho.demo.cast import Cast
from play.awards.awards import GiveForDeed
from play.deeds.editing import add_deed, change_deed
from rules.awards import DUEL_WON


def make_the_tables_hers(cast: Cast) -> None:
    gm, awards = cast.gm, cast.gm.campaign.rules.awards
    if not awards.is_offered(DUEL_WON):
        return
    # The humbler a samurai's Honor, the more such a kindness says of him.
    sheltering = [max(4 - rank, 1) for rank in awards.ranks("honor")]
    added = add_deed("honor", name="Sheltering a stranger in winter", pips=sheltering, by=gm)
    add_deed("glory", name="Winning a contest of poetry", pips=[2], by=gm)
    change_deed(DUEL_WON, name=awards.deeds[DUEL_WON].name, pips=[4], by=gm)
    cast.award(GiveForDeed(cast.party[-1:], added.data["new"]["key"]))

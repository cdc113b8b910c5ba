import pytest

from characters.beginning import begin_guided
from characters.learning.schooling import choose_course
from characters.sheet.editing import edit_field
from tests.support.bad_input import Walk, forms_on
from tests.support.table import Table

KUNI = {"clan": "Crab", "family": "none", "school": "Crab: Kuni Shugenja School"}


@pytest.mark.slow
def test_the_forms_that_ask_for_a_rank_a_choice_or_spells_take_bad_input(db):
    table, walk = Table("fourth"), Walk()
    aki = begin_guided(name="Aki", answers=KUNI | {"skill_1": "Knives"}, by=table.player.member)
    edit_field(aki, "traits.insight", value=3, by=table.gm.member)
    choose_course(aki, rank=2, school="crab_kuni_shugenja_school", by=table.player.member)
    keys = ("advantages-luck", "advantages-allies", "advantages-great-potential", "kiho-air-fist")
    pages = [
        *(table.campaign.url("pick", aki.pk, key) for key in keys),
        table.campaign.url("ranks", aki.pk),
        table.campaign.url("picker", aki.pk),
        f"{table.campaign.url('character-guided')}?clan=Crab&family=none&school={KUNI['school']}",
    ]
    for seat in (table.player, table.gm):
        for url in pages:
            found = list(forms_on(seat.opens(url)))
            walk.ask_oddly(seat, url, ["sort", "q", "page", "rank", "element", "group"])
            for form in found:
                walk.abuse(seat, form)
    assert not walk.faults, "\n".join(walk.faults)
    assert {"pick", "ranks", "character-guided"} <= walk.posted

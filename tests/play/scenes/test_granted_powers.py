from characters.sheet.editing import edit_field
from characters.sheet.points import refill_points
from tests.support.table import Table


def test_a_schools_power_is_used_from_the_sheet_and_its_limit_refills(db):
    table = Table("fourth")
    sota = table.samurai(skills={"Lore (Underworld)": 1})
    for field, value in (("details.school", "Kasuga Smuggler"), ("traits.insight", 4)):
        edit_field(sota, field, value=value, by=table.gm.member)

    def uses():
        return table.player.opens(sota.get_absolute_url()).follows("Use Hand in Hand")

    assert "the GM tells him" in uses().text
    table.player.presses("Roll", dice="10+9 9 1")
    assert "Hand in Hand: The GM tells him one useful fact" in table.player.text
    sota.reload()
    assert list(sota.spent.values()) == [1]
    refill_points(table.campaign)
    sota.reload()
    assert not sota.spent

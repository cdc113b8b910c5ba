from tests.support.script import Script


def test_pages_in_either_order_hold_each_entry_once(table):
    mika = Script(table.gm.member)
    for _ in range(3):
        mika.posts("/rolls", expression="3k2")
    numbers = [entry.number for entry in table.entries]
    for query, expected in (("", numbers[::-1]), ("&oldest_first=true&past=1", numbers[1:])):
        assert [e["number"] for e in mika.reads_all(f"/chronicle?limit=2{query}")] == expected

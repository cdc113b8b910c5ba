"""Access that has been taken away is gone from the very next request, whatever is still open."""

from tests.support.factories import PASSWORD
from tests.support.script import Script
from tests.support.visitor import Visitor


class Devices:
    """A phone with the sheet and a half-filled form open, and a script."""

    def __init__(self, table):
        self.table, self.sota = table, table.samurai()
        self.phone, self.script = Visitor(table.player.member.user), Script(table.player.member)
        self.sheet = self.sota.get_absolute_url()
        self.form = self.phone.opens(self.sheet).fills("Save Koku", {"value": 4})
        assert self.reads() == [200, 200, 200]

    def reads(self):
        poll = self.table.campaign.url("news") + "?after=0"
        return [
            self.phone.client.get(self.sheet).status_code,
            self.phone.client.get(poll).status_code,
            self.script.calls("GET", "/chronicle").status_code,
        ]

    def writes(self):
        """How many entries the form and the script manage to add."""
        written = self.table.entries.count()
        self.phone.sends(*self.form)
        self.script.calls("POST", "/rolls", {"expression": "3k2"})
        return self.table.entries.count() - written


def test_removing_a_member(table):
    ken = Devices(table)
    table.gm.at("member-remove", table.player.member.seat).presses("Remove")
    assert (ken.reads(), ken.writes()) == ([404, 404, 404], 0)
    assert ken.script.gets("/api/campaigns") == []


def test_changing_a_password_signs_out_all_but_the_device_that_changed_it(table):
    ken = Devices(table)
    table.player.opens("/accounts/password/")
    table.player.presses("Change it", old_password=PASSWORD, password="plum rain at dusk")
    assert (ken.reads(), ken.writes()) == ([302, 302, 401], 0)
    assert table.player.opens(ken.sheet).url == ken.sheet


def test_revoking_a_token_leaves_the_phone_signed_in(table):
    ken = Devices(table)
    table.player.opens("/accounts/tokens/").presses("Revoke")
    assert (ken.reads(), ken.writes()) == ([200, 200, 401], 1)

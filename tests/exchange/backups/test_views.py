import shutil

from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from accounts.models import User
from accounts.owner import setup_token
from exchange.backups.folder import name_for
from exchange.backups.making import make, make_if_wanted
from exchange.backups.state import FAILED
from exchange.keeping.tables import tables_in
from tests.support.bundles import altered, opened, setting
from tests.support.factories import UserFactory
from tests.support.table import Table
from tests.support.visitor import Visitor


def test_the_owner_asks_for_one_and_she_alone_downloads_it(table, folder):
    owner = Visitor(UserFactory(is_owner=True)).opens("/accounts/profile/").follows("Backups")
    assert "none yet" in owner.text
    assert "being made" in owner.presses("Back up now").text
    make_if_wanted()
    sent = owner.follows("Look again").follows("Download").response.getvalue()
    assert opened(sent)[1]["campaigns.campaign"][0]["slug"] == table.campaign.slug
    assert table.gm.opens(owner.url).status == 403
    (folder / "other.zip").touch()
    assert {owner.opens(f"/backups/{name}").status for name in ("other.zip", "..", "%00")} == {404}


def test_only_the_owner_is_told_of_a_failure_until_one_works(table, folder, settings):
    owner = Visitor(UserFactory(is_owner=True))
    FAILED.set("The disk is away.")
    assert "The last backup failed. The disk is away." in owner.reads("/")
    assert "backup" not in table.gm.reads("/")
    make_if_wanted()
    assert "failed" not in owner.reads("/")
    owner.opens("/backups/")
    settings.BACKUPS_DIR = None
    assert "turned off on this server" in owner.presses("Back up now").text


def test_the_owner_is_told_when_there_is_no_room_for_three_more(db, folder):
    owner = UserFactory(is_owner=True)
    folder.mkdir()
    with (folder / name_for(Table().entries.first().written_at)).open("wb") as sparse:
        sparse.truncate(shutil.disk_usage(folder).free // 2)
    assert Visitor(owner).reads("/").count("is nearly full") == 1


def test_the_first_page_restores_one_whole_or_not_at_all(transactional_db, folder):
    def everything():
        return {name: list(t.objects.order_by("pk").values()) for name, t in tables_in().items()}

    def restores(data, token):
        host = Visitor(REMOTE_ADDR="192.168.1.9").opens(f"/accounts/setup/?token={token}")
        return host.presses("Restore the backup", backup=SimpleUploadedFile("b.zip", data))

    (table := Table()).samurai()
    archive = table.gm.at("archive").response.getvalue()
    before, good = everything(), make().read_bytes()
    call_command("flush", interactive=False, verbosity=0)
    for data, token, why in [
        (good, "guess", "not the token"),
        (good, "", "required"),
        (b"", setup_token(), "empty"),
        (good[:-40], setup_token(), "b.zip is damaged"),
        (archive, setup_token(), "one campaign's archive"),
        (
            altered(good, setting("characters.character", owner_id=999_999)),
            setup_token(),
            "damaged",
        ),
    ]:
        host = restores(data, token)
        assert (host.status, why in host.text, User.objects.exists()) == (422, True, False)
    assert "Everything is restored" in restores(good, setup_token()).text
    again = {"backup": SimpleUploadedFile("b.zip", good)}
    assert "has accounts now" in Visitor().sends("/accounts/setup/restore/", again).text
    assert everything() == before

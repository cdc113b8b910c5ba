"""Writes what this version stores and offers into a new folder here. Run it with `make freeze`."""

import json
import lzma
import os
import sys
import tempfile
from importlib.metadata import version
from io import BytesIO
from pathlib import Path

from daicho.commands.site import open_database
from tests.released.releases import RELEASES

HERE = Path(__file__).parent
# Few of these are public. A release starts from the last one's list, and adds to it by hand.
ONLY_IN_PART = ("routes", "rules")


def furnish():
    """Each ruleset's demo, and a row in every table that the demos leave empty."""
    from django.core.files.base import ContentFile
    from PIL import Image

    from accounts.tokens import make_token
    from campaigns.founding import set_house_rules
    from campaigns.models import Campaign
    from characters.sheet.editing import edit_field
    from characters.sheet.portraits import set_portrait
    from daicho.demo import make_demo
    from exchange.discord.models import Channel
    from exchange.keeping.tables import tables_in
    from rules.registry import ruleset_ids
    from tests.support.table import Seat

    demos = {name: make_demo(name) for name in ruleset_ids()}
    gm = Campaign.objects.get(ruleset="earth").members.get(seat=1)
    samurai = gm.campaign.characters.party()[0]
    Image.linear_gradient("L").save(picture := BytesIO(), "PNG")
    set_portrait(samurai, picture=ContentFile(picture.getvalue()), by=gm)
    set_house_rules({"approval": True}, by=gm)
    edit_field(samurai, "traits.stamina", value=5, by=samurai.owner)
    Seat(gm).at("award").adds("Pips", characters=[samurai], amount=2, reason="a draft")
    token = make_token(gm.user, name="A script")
    # A dead address, so that no server that opens these files asks Discord anything.
    channel = Channel.objects.create(
        campaign=gm.campaign, token="none", is_dead=True, posted_up_to=0, reviewed_up_to=0
    )
    channel.messages.create(discord_id="1", subjects=["entry:1"])
    empty = [label for label, table in tables_in().items() if not table.objects.exists()]
    assert not empty, f"Give `furnish` a row for {empty}."
    return {"demos": demos, "token": token}


def keep_files(folder):
    from django.db import connection

    from campaigns.models import Campaign
    from exchange.keeping.backups import back_up
    from tests.support.table import Seat

    for campaign in Campaign.objects.all():
        gm, name = Seat(campaign.members.get(seat=1)), campaign.ruleset
        (folder / f"archive-{name}.zip").write_bytes(gm.at("archive").response.getvalue())
        sheet = gm.at("character-file", campaign.characters.party()[0].pk).response.getvalue()
        (folder / f"character-{name}.json").write_bytes(sheet)
    back_up(folder / "backup.zip")
    (folder / "backup.zip").chmod(0o644)
    # Closing folds the write-ahead log into the file.
    connection.close()
    database = Path(connection.settings_dict["NAME"]).read_bytes()
    (folder / "daicho.sqlite3.xz").write_bytes(lzma.compress(database))


def keep_surfaces(folder):
    from tests.released.surface import SURFACES

    for name, offered in SURFACES.items():
        lines = sorted(set(offered()))
        if name in ONLY_IN_PART:
            listed = (RELEASES[-1] / f"{name}.txt").read_text().splitlines()
            names = {line.partition("(")[0] for line in listed}
            lines = [line for line in lines if line.partition("(")[0] in names]
        (folder / f"{name}.txt").write_text("".join(f"{line}\n" for line in lines))


def main():
    if (folder := HERE / version("daicho")).exists():
        sys.exit(f"{folder.name} is already frozen. Give the new release a version of its own.")
    with tempfile.TemporaryDirectory() as data, tempfile.TemporaryDirectory(dir=HERE) as draft:
        os.environ.pop("DATABASE_URL", None)
        os.environ["DAICHO_DATA_DIR"] = data
        open_database(may_be_new=True)
        from daicho import assets

        assets.collect()
        (made := Path(draft, folder.name)).mkdir()
        (made / "sign-ins.json").write_text(json.dumps(furnish(), indent=1) + "\n")
        keep_files(made)
        keep_surfaces(made)
        made.rename(folder)


if __name__ == "__main__":
    main()

"""Runs inside an installation: `note_import.py N` prints the seconds for 10 N notes, and for N.

An import is all that one does: unzip, read, preview, write and commit. Each is the best of two.
"""

import sys
import time
from io import BytesIO
from pathlib import PurePosixPath

from daicho.commands.site import start_django

FOLDERS = ("People", "Places", "Notes", "Notes", "Notes")


def invented(count: int) -> dict[PurePosixPath, bytes]:
    files = {}
    for number in range(count):
        links = " ".join(f"See [[Page {(number * 7 + step) % count}]]." for step in range(5))
        front = f"tags: [court]\naliases: Leaf {number}\noffice: Clerk\nplace: '[[Page 1]]'"
        text = f"---\n{front}\n---\n{'The snow lay deep on the road. ' * 30}\n\n{links}\n"
        files[PurePosixPath(FOLDERS[number % 5], f"Page {number}.md")] = text.encode()
    return files


def seconds_for(count: int) -> float:
    from django.contrib.auth import get_user_model

    from campaigns.founding import found_campaign
    from exchange.formats.vault.container import zipped
    from exchange.notes.bringing_in import bring_in
    from exchange.notes.planning import Plan
    from exchange.notes.vault import prepared, vault_of

    user, _ = get_user_model().objects.get_or_create(username="notes")
    gm, data = found_campaign(name="Notes", ruleset="earth", user=user), zipped(invented(count))
    began = time.perf_counter()
    vault = vault_of(prepared(BytesIO(data), gm.campaign))
    assert len(Plan(vault, vault.guesses(), gm).outcomes["new"]) == count
    assert bring_in(vault, vault.guesses(), by=gm)
    return time.perf_counter() - began


if __name__ == "__main__":
    start_django()
    few = int(sys.argv[1])
    print(*(min(seconds_for(count) for _ in range(2)) for count in (10 * few, few)))

"""Runs inside an installation: `pack_import.py FILE N` prints the seconds of an import and a parse.

Each is the median of N. An import is all that one does: read, preview, store and commit.
"""

import sys
import time
from io import BytesIO
from pathlib import Path
from statistics import median
from xml.etree import ElementTree
from zipfile import ZipFile

from daicho.commands.site import start_django


def compare(data: bytes, times: int) -> tuple[float, float]:
    from campaigns.founding import found_campaign
    from campaigns.models import Member, Role
    from exchange.formats.l5rcm_pack import RULESET, read_pack
    from exchange.packs.previews import arrivals
    from exchange.packs.shelving import add_packs

    with ZipFile(BytesIO(data)) as pack:
        sheets = [pack.read(name) for name in pack.namelist() if name.endswith(".xml")]
    user = Member.objects.filter(role=Role.GM)[0].user
    assert user
    imports, parses = [], []
    for _ in range(times + 1):
        gm = found_campaign(name="Packs", ruleset=RULESET, user=user)
        began = time.perf_counter()
        file = read_pack(data)
        arrivals([file], gm.campaign.rules, [])
        add_packs([file], by=gm)
        imported = time.perf_counter()
        for each in sheets:
            ElementTree.fromstring(each)
        imports.append(imported - began)
        parses.append(time.perf_counter() - imported)
    # The first also reads the catalogue's own files, which a process does once.
    return median(imports[1:]), median(parses[1:])


if __name__ == "__main__":
    start_django()
    print(*compare(Path(sys.argv[1]).read_bytes(), int(sys.argv[2])))

"""Importing the core pack beside parsing its XML, and the picker with many packs beside none."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from benchmarks.client import Client
from benchmarks.figures import Figure, beside
from benchmarks.invented_packs import write_packs
from benchmarks.pages import WARM_UPS
from benchmarks.processes import HERE, ROOT, Installation, run_python
from benchmarks.workshop import NEW, SQLITE, Workshop

PICKERS = {"advantages": "", "spells": "?sort=spells", "a search": "?sort=all&q=ka"}


def measure(workshop: Workshop) -> Iterator[Figure]:
    real = workshop.real_packs
    files = sorted(real.glob("*.l5rcmpack")) if real else write_packs(workshop.new_path())
    demo = workshop.empty(NEW, SQLITE)
    demo.run("demo", "--rules=fourth")
    sort = "real" if real else "invented"
    # The core pack is by far the largest.
    core = max(files, key=lambda each: each.stat().st_size)
    script, times = str(HERE / "pack_import.py"), str(workshop.sizes.samples)
    timed = run_python(script, str(core), times, settings=_copy(workshop, demo).settings)
    importing, parsing = map(float, timed.output.split())
    work = f"Importing the {sort} core pack, beside parsing its XML"
    yield Figure(work, importing / parsing, 20, beside(importing, parsing))
    for name, (stocked, bare) in _pickers(workshop, demo, files):
        work = f"The picker of {name} with {len(files)} {sort} packs, beside none"
        yield Figure(work, stocked / bare, 2, beside(stocked, bare))


def _copy(workshop: Workshop, demo: Installation) -> Installation:
    return Installation(ROOT, shutil.copytree(demo.folder, workshop.new_path()))


def _pickers(
    workshop: Workshop, demo: Installation, files: list[Path]
) -> Iterator[tuple[str, list[float]]]:
    with ExitStack() as running:
        sites: list[tuple[Client, str]] = []
        for packs in (files, []):
            copy = _copy(workshop, demo)
            ((home, people),) = copy.sign_everyone_in().items()
            port = running.enter_context(copy.serving()).port
            with Client(port, people[0]) as gm:
                # The demo comes with a small pack of its own.
                gm.post(f"{home}packs/0/remove/", gm.get(f"{home}packs/").fields("#packs"))
            for each in packs:
                copy.run("pack", str(each), f"--campaign={home}")
            player = running.enter_context(Client(port, people[1]))
            sheet = player.get(f"{home}characters/mine/", expect=(302,)).location
            sites.append((player, f"{sheet}pick/"))
            player.hang_up()
        for name, query in PICKERS.items():
            turns = range(WARM_UPS + 3 * workshop.sizes.samples)
            rounds = [[each.get(url + query).seconds for each, url in sites] for _ in turns]
            yield name, [median(each) for each in zip(*rounds[WARM_UPS:], strict=True)]

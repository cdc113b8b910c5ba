"""The pages of the intrigue with 300 people and 1,000 ties, beside 30 and 100."""

import json
import shutil
from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median

from benchmarks.client import Client
from benchmarks.figures import Figure, beside
from benchmarks.pages import WARM_UPS
from benchmarks.processes import HERE, ROOT, Installation, run_python
from benchmarks.workshop import NEW, SQLITE, Workshop

# How many people, and how many ties.
LARGE, SMALL = (300, 1000), (30, 100)
Pages = dict[str, tuple[Client, str]]


def measure(workshop: Workshop) -> Iterator[Figure]:
    demo = workshop.empty(NEW, SQLITE)
    demo.run("demo", "--rules=earth")
    with ExitStack() as running:
        sites = [_served(workshop, demo, size, running) for size in (LARGE, SMALL)]
        for name in sites[0]:
            if workshop.pages and not any(each.lower() in name.lower() for each in workshop.pages):
                continue
            asked = [site[name] for site in sites]
            for client, _ in asked:
                # The server closes a connection that has been left idle.
                client.hang_up()
            turns = range(WARM_UPS + workshop.sizes.samples)
            rounds = [[client.get(path).seconds for client, path in asked] for _ in turns]
            large, small = map(median, zip(*rounds[WARM_UPS:], strict=True))
            work = f"{name}, {LARGE[0]} people beside {SMALL[0]}"
            yield Figure(work, large / small, 3, beside(large, small))


def _served(
    workshop: Workshop, demo: Installation, size: tuple[int, int], running: ExitStack
) -> Pages:
    copy = Installation(ROOT, shutil.copytree(demo.folder, workshop.new_path()))
    filled = run_python(str(HERE / "populating.py"), *map(str, size), settings=copy.settings)
    ids = json.loads(filled.output)
    ((home, people),) = copy.sign_everyone_in().items()
    port = running.enter_context(copy.serving()).port
    gm, player = (running.enter_context(Client(port, each)) for each in people[:2])
    pages = {
        "The cast": (gm, "npcs/"),
        "The cast, filtered": (gm, "npcs/?q=courtier"),
        "A player's cast": (player, "npcs/"),
        "A person's page": (gm, f"characters/{ids['person']}/"),
        "The web of ties": (gm, f"ties/characters/{ids['person']}/"),
        "The grid of clues": (gm, "threads/clues/"),
        "Places": (gm, "places/"),
        "A place": (gm, f"places/{ids['place']}/"),
        "Search for a common word": (player, "search/?q=the"),
        "Search for an absent word": (gm, "search/?q=zeppelin"),
        "A session": (player, f"sessions/{ids['session']}/"),
        "Previously": (player, "previously/"),
        "The GM screen": (gm, "screen/"),
    }
    return {name: (client, home + path) for name, (client, path) in pages.items()}

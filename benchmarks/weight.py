"""The bytes of a first visit, with nothing in the browser's cache."""

import re
from collections.abc import Iterator
from urllib.parse import urljoin

from benchmarks.browser import Browser, RollPanel
from benchmarks.figures import Figure, progress
from benchmarks.workshop import SHORT, SQLITE, Workshop


def measure(workshop: Workshop) -> Iterator[Figure]:
    folder, demo = workshop.story(SHORT)
    progress("Weighing a first visit")
    with workshop.on(SQLITE, folder).serving() as server, Browser(server.port) as player:
        player.sign_in(demo["players"][0])
        for name, path in (("table", demo["url"]), ("sheet", RollPanel(player, demo["url"]).sheet)):
            sizes = _sizes(player, path)
            detail = f"{len(sizes)} files, with their headers"
            yield Figure(f"A first visit to the {name}", sum(sizes) / 1000, 150, detail, " KB")


def _sizes(browser: Browser, path: str) -> list[int]:
    page = browser.get(path)
    wanted = page.values("link[href], use[href]", "href") + page.values("[src]", "src")
    sizes = {path: page.transferred}
    while wanted:
        address = wanted.pop().partition("#")[0]
        if not address.startswith("/") or address in sizes or "portrait" in address:
            continue
        file = browser.get(address)
        sizes[address] = file.transferred
        if address.endswith(".css"):
            wanted += [
                urljoin(address, to) for to in re.findall(r"url\(['\"]?([^'\")]+)", file.text)
            ]
    return list(sizes.values())

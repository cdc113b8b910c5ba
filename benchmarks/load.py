"""Twenty tables at play on Postgres, beside a roll on the idle server."""

import json
import re
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from http.client import HTTPException
from random import Random
from statistics import median, quantiles

from benchmarks.browser import Browser, RollPanel, WrongAnswer
from benchmarks.figures import Figure, beside, progress
from benchmarks.processes import run_module
from benchmarks.workshop import POSTGRES, Workshop

TABLES, SECONDS, BETWEEN_ROLLS = 20, 30, 5
AFTER = re.compile(r'name="after"[^>]* value="(\d+)"')


@dataclass
class Evening:
    """What the threads record. Appending to a list needs no lock."""

    polls: list[float] = field(default_factory=list)
    pages: list[float] = field(default_factory=list)
    rolls: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    def repeat(self, act: Callable[["Evening"], None], first: float, every: float) -> None:
        due = first
        while due < first + SECONDS - every / 2:
            time.sleep(max(due - time.monotonic(), 0))
            try:
                act(self)
            except (WrongAnswer, OSError, HTTPException) as error:
                self.errors.append(repr(error))
            # As htmx does, drop the ticks that came while waiting.
            due += every * (1 + (time.monotonic() - due) // every)


class Watcher:
    """An open table page, which polls and fetches itself again on news."""

    def __init__(self, browser: Browser, home: str) -> None:
        self.browser, self.home = browser, home
        self.after = AFTER.findall(browser.get(home).text)[0]

    def poll(self, evening: Evening) -> None:
        news = self.browser.get(f"{self.home}news/?after={self.after}", (200, 204), htmx=True)
        evening.polls.append(news.seconds)
        if news.status == 200:
            self.after = AFTER.findall(news.text)[0]
            evening.pages.append(self.browser.get(self.home, htmx=True).seconds)


class Roller:
    def __init__(self, browser: Browser, home: str) -> None:
        self.browser, self.panel = browser, RollPanel(browser, home)

    def roll(self, evening: Evening) -> None:
        rolled = self.panel.roll()
        evening.rolls.append(rolled.seconds)
        evening.pages.append(self.browser.get(rolled.location).seconds)


def measure(workshop: Workshop) -> Iterator[Figure]:
    if not workshop.cluster_url:
        return
    installation = workshop.on(POSTGRES, workshop.tables(TABLES))
    signed_in = run_module("benchmarks.seating", "sign-in", settings=installation.settings)
    tables: dict[str, list[dict[str, str]]] = json.loads(signed_in.output)
    progress(f"Playing at {TABLES} tables for {SECONDS} seconds")
    with installation.serving(workers=2) as server, ExitStack() as browsers:

        def browser(cookies: dict[str, str]) -> Browser:
            return browsers.enter_context(Browser(server.port, cookies))

        watchers = [Watcher(browser(each), home) for home in tables for each in tables[home]]
        rollers = [Roller(browser(people[1]), home) for home, people in tables.items()]
        _idle_rolls(rollers)
        idle = _idle_rolls(rollers)
        for watcher in watchers:
            watcher.browser.hang_up()
            watcher.poll(Evening())
        evening = _play(watchers, rollers)
        idle += _idle_rolls(rollers)
        size = server.largest_process() / 1e6

    title = f"{len(tables)} tables, {len(watchers)} people"
    asked = len(evening.polls + evening.pages + evening.rolls)
    outcome = "; ".join([f"{asked:,} requests in {SECONDS} s", *evening.errors[:1]])
    yield Figure(f"{title}: errors", len(evening.errors), 0, outcome, "")
    for name, times, limit in (
        ("roll", evening.rolls, 5),
        ("poll", evening.polls, None),
        ("page", evening.pages, None),
    ):
        slow = quantiles(times, n=20)[-1]
        work = f"{title}: 95th percentile of a {name}, beside an idle roll"
        yield Figure(work, slow / median(idle), limit, beside(slow, median(idle)))
    yield Figure("A server process under that load", size, 150, "the larger of two", " MB")


def _idle_rolls(rollers: list[Roller]) -> list[float]:
    quiet = Evening()
    for roller in rollers:
        roller.roll(quiet)
    return quiet.rolls


def _play(watchers: list[Watcher], rollers: list[Roller]) -> Evening:
    evening, chance, start = Evening(), Random(1), time.monotonic() + 0.5
    acts: list[tuple[Callable[[Evening], None], int]] = [(each.poll, 1) for each in watchers]
    acts += [(each.roll, BETWEEN_ROLLS) for each in rollers]
    with ThreadPoolExecutor(len(acts)) as threads:
        playing = [
            threads.submit(evening.repeat, act, start + chance.uniform(0, every), every)
            for act, every in acts
        ]
    for thread in playing:
        thread.result()
    return evening

"""Pages, a poll and a roll: beside /healthz, and in a long campaign beside a short one."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from statistics import median
from typing import Any

from benchmarks.browser import Answer, Browser, RollPanel
from benchmarks.figures import Figure, beside, progress
from benchmarks.workshop import LONG, SHORT, Workshop

# The rolls of all rounds together must stay under a person's 300 changes a minute.
ROUNDS, IN_A_ROW = 10, 4


@dataclass
class Work:
    name: str
    browser: Browser
    ask: Callable[[], Answer]
    limit: float | None = 10
    growth_limit: float = 1.3
    times: list[float] = field(default_factory=list)
    baselines: list[float] = field(default_factory=list)

    def sample(self) -> None:
        self.baselines += [self.browser.get("/healthz").seconds for _ in range(IN_A_ROW)]
        self.times += [self.ask().seconds for _ in range(IN_A_ROW)]


def measure(workshop: Workshop) -> Iterator[Figure]:
    for database in workshop.databases:
        with ExitStack() as running:
            servers, demos = [], []
            for sessions in (SHORT, LONG):
                folder, demo = workshop.story(sessions)
                servers.append(running.enter_context(workshop.on(database, folder).serving()))
                demos.append(demo)
            progress(f"Timing pages on {database}")
            lists = [works_at(s.port, d, running) for s, d in zip(servers, demos, strict=True)]
            for short, long in zip(*lists, strict=True):
                yield from _compare(database, short, long)
            size = max(server.largest_process() for server in servers) / 1e6
            yield Figure(f"A server process on {database}", size, 150, "after those pages", " MB")


def _compare(database: str, short: Work, long: Work) -> Iterator[Figure]:
    for work in (short, long):
        # This also opens the connection again, which the server closes if it is left idle.
        work.browser.hang_up()
        for _ in range(IN_A_ROW):
            work.ask()
    for _ in range(ROUNDS):
        short.sample()
        long.sample()
    title = f"{short.name} on {database}"
    for sessions, work in ((SHORT, short), (LONG, long)):
        time, baseline = median(work.times), median(work.baselines)
        name = f"{title}, {sessions} sessions, beside `/healthz`"
        yield Figure(name, time / baseline, work.limit, beside(time, baseline))
    late, early = median(long.times), median(short.times)
    name = f"{title}, {LONG} sessions beside {SHORT}"
    yield Figure(name, late / early, short.growth_limit, beside(late, early))


def works_at(port: int, demo: dict[str, Any], running: ExitStack) -> list[Work]:
    """In the order of measuring: the rolls come last, since they change the other pages."""
    player, gm = running.enter_context(Browser(port)), running.enter_context(Browser(port))
    player.sign_in(demo["players"][0])
    gm.sign_in(demo["gm"])
    home = demo["url"]
    panel, gm_table = RollPanel(player, home), gm.get(home)
    scenes = gm_table.values(f'a[href^="{home}scenes/"]', "href")
    tracker = next(link for link in scenes if link.split("/")[-2].isdigit())
    debrief = gm_table.values('a[href$="/debrief/"]', "href")[0]
    # Sessions are numbered in order, and the one before tonight's is a whole evening.
    last_week = f"{home}sessions/{int(debrief.split('/')[-3]) - 1}/"
    poll = f"{home}news/?after={player.get(home).fields('#pulse')['after']}"

    def page(name: str, browser: Browser, path: str, **limits: Any) -> Work:
        return Work(name, browser, partial(browser.get, path), **limits)

    chart = {"limit": None, "growth_limit": 3}
    return [
        page("Sheet", player, panel.sheet),
        page("Table", player, home),
        page("Tracker", gm, tracker),
        page("Sessions list", player, f"{home}sessions/"),
        page("A session's page", player, last_week),
        page("Timeline", player, f"{home}timeline/"),
        page("Debrief", gm, debrief),
        page("Search for a common word", player, f"{home}search/?q=the", growth_limit=3),
        page("Search for an absent word", player, f"{home}search/?q=zeppelin", growth_limit=3),
        page("Standing chart", player, f"{home}standing/", **chart),
        page("Pip ledger and its chart", player, f"{panel.sheet}standing/honor/", **chart),
        Work("Poll", player, partial(player.get, poll, expect=(204,), htmx=True), limit=3),
        Work("Roll", player, panel.roll),
        Work("A roll's result page", player, lambda: player.get(panel.roll().location)),
    ]

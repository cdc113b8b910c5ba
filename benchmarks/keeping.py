"""Backup, restore and verify, at ten times the size."""

from collections.abc import Iterator

from benchmarks.figures import Figure, beside, progress
from benchmarks.processes import Finished
from benchmarks.workshop import LONG, POSTGRES, SHORT, SQLITE, Workshop


def measure(workshop: Workshop) -> Iterator[Figure]:
    short, long = _costs(workshop, SHORT), _costs(workshop, LONG)
    for work in sorted(short):
        small, large = short[work], long[work]
        title = f"{work}, {LONG} sessions beside {SHORT}"
        times = beside(large.seconds, small.seconds)
        yield Figure(f"{title}: time", large.seconds / small.seconds, 12, times)
        peaks = f"{large.peak_bytes / 1e6:.0f} MB beside {small.peak_bytes / 1e6:.0f} MB"
        yield Figure(f"{title}: memory", large.peak_bytes / small.peak_bytes, 2, peaks)


def _costs(workshop: Workshop, sessions: int) -> dict[str, Finished]:
    """The campaign goes to Postgres and back, so that each command runs on each database."""
    folder, _ = workshop.story(sessions)
    progress(f"Backing up, restoring and verifying {sessions} sessions")
    if workshop.cluster_url:
        there = workshop.moved_to_postgres(folder)
        back = workshop.move(there.installation, SQLITE)
        moves = [(SQLITE, POSTGRES, there), (POSTGRES, SQLITE, back)]
    else:
        source = workshop.on(SQLITE, folder)
        source.run("manage", "migrate")
        moves = [(SQLITE, SQLITE, workshop.move(source, SQLITE))]
    costs = {}
    for origin, target, copy in moves:
        costs[f"Backup on {origin}"] = copy.backup
        costs[f"Restore on {target}"] = copy.restore
        costs[f"Verify on {target}"] = copy.installation.run("verify")
    return costs

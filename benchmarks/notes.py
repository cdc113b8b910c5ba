"""Importing 2,000 notes, beside 200."""

from collections.abc import Iterator

from benchmarks.figures import Figure, beside
from benchmarks.processes import HERE, run_python
from benchmarks.workshop import NEW, SQLITE, TRIAL, Workshop


def measure(workshop: Workshop) -> Iterator[Figure]:
    site = workshop.empty(NEW, SQLITE)
    site.run("manage", "migrate")
    few = 10 if workshop.sizes == TRIAL else 200
    timed = run_python(str(HERE / "note_import.py"), str(few), settings=site.settings)
    large, small = map(float, timed.output.split())
    work = f"Importing {10 * few:,} notes, beside {few}"
    yield Figure(work, large / small, 12, beside(large, small))

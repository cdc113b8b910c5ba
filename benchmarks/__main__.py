"""`make bench`: runs the parts, and prints their figures as Markdown."""

import os
import platform
import re
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path

import click

from benchmarks import (
    effects,
    idle,
    keeping,
    load,
    notes,
    odds,
    packs,
    pages,
    postgres,
    stalls,
    tap,
    weight,
    world,
)
from benchmarks.figures import Details, Figure, progress, table_of
from benchmarks.processes import ROOT
from benchmarks.workshop import POSTGRES, SQLITE, TRIAL, Sizes, Workshop

PARTS: dict[str, Callable[[Workshop], Iterator[Figure | Details]]] = {
    "tap": tap.measure,
    "pages": pages.measure,
    "load": load.measure,
    "idle": idle.measure,
    "stalls": stalls.measure,
    "odds": odds.measure,
    "effects": effects.measure,
    "packs": packs.measure,
    "notes": notes.measure,
    "world": world.measure,
    "keeping": keeping.measure,
    "weight": weight.measure,
}
ON_POSTGRES = {"tap", "pages", "load", "idle", "keeping"}
MANUAL = ROOT / "docs" / "reference" / "speed.md"
RESULTS = re.compile(r"(?<=<!-- results -->\n).*(?=<!-- end of results -->)", re.DOTALL)


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option(
    "--keep",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    help="A folder that keeps the campaigns between runs.",
)
@click.option("--postgres", "url", help="The URL of a Postgres in which to make databases.")
@click.option(
    "--only",
    type=click.Choice([SQLITE, POSTGRES], case_sensitive=False),
    help="Measure on this database alone.",
)
@click.option("--page", "names", multiple=True, help="Time only pages with this in their name.")
@click.option(
    "--packs",
    "real_packs",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="A folder of .l5rcmpack files, to measure in place of invented ones.",
)
@click.option("--trial", is_flag=True, help="Use tiny sizes, to see that everything runs.")
@click.option("--write", is_flag=True, help="Put the results in docs/reference/speed.md.")
def bench(
    parts: tuple[str, ...],
    keep: Path | None,
    url: str | None,
    only: str | None,
    names: tuple[str, ...],
    real_packs: Path | None,
    trial: bool,
    write: bool,
) -> None:
    """Measure the named parts, or all of them."""
    chosen, began = set(parts or PARTS), time.monotonic()
    programs = postgres.find_programs()
    if write and (chosen != set(PARTS) or only or names or trial or not (url or programs)):
        raise click.UsageError("--write replaces every result, so it needs a whole run.")
    results: list[Figure | Details] = []
    with ExitStack() as cleanup:
        scratch = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="daicho-bench.")))
        if chosen & ON_POSTGRES and only != SQLITE and not url:
            if programs:
                url = cleanup.enter_context(postgres.throwaway_cluster(programs))
            else:
                progress("Postgres is not installed, so its rows and the load are NOT measured.")
        at_hand = (SQLITE, POSTGRES) if url else (SQLITE,)
        databases = (only,) if only and only in at_hand else at_hand
        if keep:
            keep.mkdir(parents=True, exist_ok=True)
        sizes = TRIAL if trial else Sizes()
        workshop = Workshop(
            keep or scratch, scratch, sizes, databases, url, cleanup, names, real_packs
        )
        for name in filter(chosen.__contains__, PARTS):
            for result in PARTS[name](workshop):
                progress(result.row if isinstance(result, Figure) else str(result))
                results.append(result)
    paragraphs = [
        f"{_machine()} The run took {time.monotonic() - began:.0f} s.",
        table_of(each for each in results if isinstance(each, Figure)),
        *(str(each) for each in results if isinstance(each, Details)),
    ]
    report = "\n\n".join(paragraphs) + "\n"
    click.echo(f"\n{report}")
    if write:
        MANUAL.write_text(RESULTS.sub(lambda _: report, MANUAL.read_text()))


def _machine() -> str:
    described = Path("/proc/cpuinfo")
    models = re.findall(r"model name\s*: (.*)", described.read_text()) if described.exists() else []
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    return (
        f"Measured on {os.cpu_count()} cores of {models[0] if models else platform.machine()} with "
        f"{memory:.0f} GB, {platform.system()} and Python {platform.python_version()}."
    )


if __name__ == "__main__":
    bench(prog_name="python -m benchmarks")

"""`make bench`: runs the parts, and prints their figures as one table."""

import os
import platform
import re
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import click

from benchmarks import keeping, load, odds, pages, postgres, weight
from benchmarks.figures import Figure, progress, table_of
from benchmarks.processes import ROOT
from benchmarks.workshop import Workshop

# Keeping comes before pages, whose rolls would lengthen the campaigns that they share.
PARTS = {
    "odds": odds.measure,
    "keeping": keeping.measure,
    "pages": pages.measure,
    "weight": weight.measure,
    "load": load.measure,
}
ON_POSTGRES = {"keeping", "pages", "load"}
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
@click.option("--write", is_flag=True, help="Put the results in docs/reference/speed.md.")
def bench(parts: tuple[str, ...], keep: Path | None, url: str | None, write: bool) -> None:
    """Measure the named parts, or all of them."""
    chosen, began = set(parts or PARTS), time.monotonic()
    programs = postgres.find_programs()
    if write and (chosen != set(PARTS) or not (url or programs)):
        raise click.UsageError("--write replaces every result, so it needs all parts and Postgres.")
    figures: list[Figure] = []
    with ExitStack() as cleanup:
        scratch = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="daicho-bench.")))
        if chosen & ON_POSTGRES and not url:
            if programs:
                url = cleanup.enter_context(postgres.throwaway_cluster(programs))
            else:
                progress("Postgres is not installed, so its rows and the load are NOT measured.")
        if keep:
            keep.mkdir(parents=True, exist_ok=True)
        workshop = Workshop(keep or scratch, scratch, url, cleanup)
        for name in filter(chosen.__contains__, PARTS):
            for figure in PARTS[name](workshop):
                progress(f"  {figure.row}")
                figures.append(figure)
    results = (
        f"{_machine()} The run took {time.monotonic() - began:.0f} s.\n\n{table_of(figures)}\n"
    )
    click.echo(f"\n{results}")
    if write:
        MANUAL.write_text(RESULTS.sub(lambda _: results, MANUAL.read_text()))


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

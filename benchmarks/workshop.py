"""The campaigns that are measured. Release 1.0.0 makes each once, and only copies are served."""

import shutil
import subprocess
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from benchmarks import postgres
from benchmarks.figures import progress
from benchmarks.processes import ROOT, Installation

RELEASE = "3fb187b"
OLD, NEW = "1.0.0", "today"
SQLITE, POSTGRES = "SQLite", "Postgres"


@dataclass(frozen=True)
class Sizes:
    short: int = 20
    long: int = 200
    tables: int = 50
    seconds: int = 30
    samples: int = 12


# Enough to see that the benchmarks run, and too little for their figures to mean anything.
TRIAL = Sizes(short=5, long=8, tables=3, seconds=6, samples=3)


@dataclass
class Workshop:
    kept: Path
    scratch: Path
    sizes: Sizes
    databases: tuple[str, ...]
    cluster_url: str | None
    cleanup: ExitStack
    # Only the pages whose names contain one of these are timed, if there are any.
    pages: tuple[str, ...] = ()
    # A folder of data packs, to measure in place of invented ones.
    real_packs: Path | None = None
    _originals: dict[tuple[str, str, Path], Installation] = field(default_factory=dict)
    _paths: int = 0

    @cached_property
    def release(self) -> Path:
        """The source of 1.0.0, which runs on the libraries that are installed for today's."""
        archive, folder = self.scratch / "release.tar", self.scratch / "release"
        subprocess.run(["git", "archive", "-o", archive, RELEASE], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, folder)
        return folder

    def story(self, sessions: int) -> Path:
        demo = ("demo", f"--sessions={sessions}")
        return self._kept(f"sessions-{sessions}", lambda draft: draft.run(*demo))

    def war(self) -> Path:
        return self._kept("war", lambda draft: draft.run("demo", "--rules=clans"))

    def tables(self) -> Path:
        count = str(self.sizes.tables)
        return self._kept(f"tables-{count}", lambda draft: draft.seating("make", count))

    def copy(self, data: Path, version: str, database: str) -> Installation:
        """An installation with that data, which the caller may write to."""
        key = (version, database, data)
        if key not in self._originals:
            self._originals[key] = self._original(data, version, database)
        original = self._originals[key]
        folder = shutil.copytree(original.folder, self.new_path())
        url = original.database_url and self._new_database(copy_of=original.database_url)
        return Installation(original.source, folder, url)

    def empty(self, version: str, database: str) -> Installation:
        url = self._new_database() if database == POSTGRES else ""
        return Installation(self.release if version == OLD else ROOT, self.new_path(), url)

    def new_path(self) -> Path:
        self._paths += 1
        return self.scratch / f"copy-{self._paths}"

    def _kept(self, name: str, make: Callable[[Installation], object]) -> Path:
        if not (self.kept / name).exists():
            progress(f"Making {name}, which --keep saves for the next run")
            draft = self.empty(OLD, SQLITE)
            make(draft)
            shutil.move(draft.folder, self.kept / name)
        return self.kept / name

    def _original(self, data: Path, version: str, database: str) -> Installation:
        """Data reaches today's version as a host's would: by upgrading an installation of 1.0.0."""
        if version == NEW:
            old = self.copy(data, OLD, database)
            made = Installation(ROOT, old.folder, old.database_url)
            made.run("manage", "migrate")
        elif database == POSTGRES:
            made, backup = self.empty(OLD, POSTGRES), str(self.new_path())
            self.copy(data, OLD, SQLITE).run("backup", backup)
            made.run("restore", backup)
        else:
            made = Installation(self.release, data)
        if made.database_url:
            # Autovacuum would have done this within a minute.
            postgres.execute(made.database_url, "VACUUM ANALYZE")
        return made

    def _new_database(self, copy_of: str = "") -> str:
        assert self.cluster_url
        return self.cleanup.enter_context(postgres.throwaway_database(self.cluster_url, copy_of))

"""The campaigns that are measured. Each is made once, and only its copies are written to."""

import json
import shutil
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from benchmarks import postgres
from benchmarks.figures import progress
from benchmarks.processes import Finished, Installation, run_module

SHORT, LONG = 20, 200
SQLITE, POSTGRES = "SQLite", "Postgres"


@dataclass(frozen=True)
class Copy:
    """An installation that was restored from a backup, and what each step cost."""

    installation: Installation
    backup: Finished
    restore: Finished


@dataclass
class Workshop:
    kept: Path
    scratch: Path
    cluster_url: str | None
    cleanup: ExitStack
    _on_postgres: dict[Path, Copy] = field(default_factory=dict)
    _copies: int = 0

    @property
    def databases(self) -> tuple[str, ...]:
        return (SQLITE, POSTGRES) if self.cluster_url else (SQLITE,)

    def story(self, sessions: int) -> tuple[Path, dict[str, Any]]:
        """The data folder of a demo of that length, and its address and sign-ins."""
        folder = self.kept / f"sessions-{sessions}"
        sign_ins = folder.with_suffix(".json")
        if not sign_ins.exists():
            progress(f"Playing {sessions} game sessions, which --keep saves for the next run")
            made = Installation(folder).run("demo", f"--sessions={sessions}", "--json")
            sign_ins.write_text(made.output)
        return folder, json.loads(sign_ins.read_text())

    def tables(self, count: int) -> Path:
        folder = self.kept / f"tables-{count}"
        if not folder.exists():
            progress(f"Seating {count} tables, which --keep saves for the next run")
            draft = Installation(self._new_path())
            run_module("benchmarks.seating", "make", str(count), settings=draft.settings)
            shutil.move(draft.folder, folder)
        return folder

    def on(self, database: str, folder: Path) -> Installation:
        if database == POSTGRES:
            return self.moved_to_postgres(folder).installation
        return Installation(shutil.copytree(folder, self._new_path()))

    def moved_to_postgres(self, folder: Path) -> Copy:
        if folder not in self._on_postgres:
            source = self.on(SQLITE, folder)
            # Kept data may be older than the code.
            source.run("manage", "migrate")
            self._on_postgres[folder] = self.move(source, POSTGRES)
        return self._on_postgres[folder]

    def move(self, source: Installation, database: str) -> Copy:
        url = ""
        if database == POSTGRES:
            assert self.cluster_url
            url = self.cleanup.enter_context(postgres.throwaway_database(self.cluster_url))
        target, file = Installation(self._new_path(), url), str(self._new_path())
        copy = Copy(target, source.run("backup", file), target.run("restore", file))
        if url:
            # Autovacuum would have done this within a minute.
            postgres.execute(url, "VACUUM ANALYZE")
        return copy

    def _new_path(self) -> Path:
        self._copies += 1
        return self.scratch / f"copy-{self._copies}"

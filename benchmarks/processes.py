"""Commands and servers, each in a process of its own."""

import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from benchmarks.client import Client

HERE = Path(__file__).parent
ROOT = HERE.parent


@dataclass(frozen=True)
class Finished:
    output: str
    seconds: float
    peak_bytes: int


def _environment(source: Path, settings: Mapping[str, str]) -> dict[str, str]:
    """Never the caller's own installation, and with bytecode kept, as an installed copy has it."""
    dropped = ("DAICHO_", "DATABASE_URL", "DJANGO_", "PYTHONDONTWRITEBYTECODE")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(dropped)}
    return kept | {"PYTHONPATH": str(source), **settings}


def run_python(
    *arguments: str, source: Path = ROOT, settings: Mapping[str, str] | None = None
) -> Finished:
    """Run it with the Daicho that is in `source`. -P keeps a script's own folder off the path."""
    python = [sys.executable, "-P"]
    done = subprocess.run(
        [*python, str(HERE / "stopwatch.py"), *python, *arguments],
        env=_environment(source, settings or {}),
        cwd=source,
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise RuntimeError(f"{' '.join(arguments)} failed:\n{done.stdout}{done.stderr}")
    output, _, cost = done.stdout.rstrip().rpartition("\n")
    seconds, peak = cost.split()
    return Finished(output, float(seconds), int(peak))


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def processor_seconds(pids: list[int]) -> float:
    """All that those processes have used so far, as Linux counts it."""
    stats = [Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids]
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


@dataclass(frozen=True)
class Server:
    port: int
    pid: int

    def processes(self) -> dict[int, int]:
        """The resident bytes of the command and of each worker, by process id."""
        listed = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
        rows = [[int(word) for word in line.split()] for line in listed.splitlines()]
        return {pid: 1024 * size for pid, parent, size in rows if self.pid in (pid, parent)}


@dataclass(frozen=True)
class Installation:
    source: Path
    folder: Path
    database_url: str = ""

    @property
    def settings(self) -> dict[str, str]:
        where = {"DAICHO_DATA_DIR": str(self.folder), "DATABASE_URL": self.database_url}
        # A backup would begin in the middle of whatever is being timed.
        return where | {"DAICHO_BACKUPS": "off"}

    def run(self, *arguments: str) -> Finished:
        return run_python("-m", "daicho", *arguments, source=self.source, settings=self.settings)

    def seating(self, *arguments: str) -> str:
        script = str(HERE / "seating.py")
        return run_python(script, *arguments, source=self.source, settings=self.settings).output

    def sign_everyone_in(self) -> dict[str, list[dict[str, str]]]:
        """By each campaign's address, its people's cookies: the GM's first."""
        return dict(json.loads(self.seating("sign-in")))

    @contextmanager
    def serving(self, workers: int = 1) -> Iterator[Server]:
        port = free_port()
        process = subprocess.Popen(
            [sys.executable, "-m", "daicho", "serve", f"--port={port}", f"--workers={workers}"],
            env=_environment(self.source, self.settings),
            cwd=self.source,
            stdout=subprocess.DEVNULL,
        )
        try:
            _wait_until_healthy(process, port)
            yield Server(port, process.pid)
        finally:
            process.terminate()
            process.wait()


def _wait_until_healthy(process: subprocess.Popen[bytes], port: int) -> None:
    deadline = time.monotonic() + 120
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), Client(port) as client:
            client.get("/healthz")
            return
        time.sleep(0.1)
    raise RuntimeError("The server did not start.")

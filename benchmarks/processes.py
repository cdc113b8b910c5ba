"""Commands and servers, each in a process of its own."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from benchmarks.browser import Browser

ROOT = Path(__file__).parent.parent


@dataclass(frozen=True)
class Finished:
    output: str
    seconds: float
    peak_bytes: int


def _environment(settings: Mapping[str, str]) -> dict[str, str]:
    """Never the caller's own installation, and with bytecode kept, as an installed copy has it."""
    dropped = ("DAICHO_", "DATABASE_URL", "DJANGO_", "PYTHONDONTWRITEBYTECODE")
    return {k: v for k, v in os.environ.items() if not k.startswith(dropped)} | dict(settings)


def run_module(*arguments: str, settings: Mapping[str, str] | None = None) -> Finished:
    command = [sys.executable, "-m", "benchmarks.stopwatch", sys.executable, "-m", *arguments]
    done = subprocess.run(
        command, env=_environment(settings or {}), cwd=ROOT, capture_output=True, text=True
    )
    if done.returncode:
        raise RuntimeError(f"{' '.join(arguments)} failed:\n{done.stdout}{done.stderr}")
    output, _, cost = done.stdout.rstrip().rpartition("\n")
    seconds, peak = cost.split()
    return Finished(output, float(seconds), int(peak))


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@dataclass(frozen=True)
class Server:
    port: int
    pid: int

    def largest_process(self) -> int:
        """The resident bytes of the server's largest process."""
        listed = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
        rows = [[int(word) for word in line.split()] for line in listed.splitlines()]
        return 1024 * max(size for pid, parent, size in rows if self.pid in (pid, parent))


@dataclass(frozen=True)
class Installation:
    folder: Path
    database_url: str = ""

    @property
    def settings(self) -> dict[str, str]:
        return {"DAICHO_DATA_DIR": str(self.folder), "DATABASE_URL": self.database_url}

    def run(self, *arguments: str) -> Finished:
        return run_module("daicho", *arguments, settings=self.settings)

    @contextmanager
    def serving(self, workers: int = 1) -> Iterator[Server]:
        port = free_port()
        process = subprocess.Popen(
            [sys.executable, "-m", "daicho", "serve", f"--port={port}", f"--workers={workers}"],
            env=_environment(self.settings),
            cwd=ROOT,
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
        with suppress(OSError), Browser(port) as browser:
            browser.get("/healthz")
            return
        time.sleep(0.1)
    raise RuntimeError("The server did not start.")

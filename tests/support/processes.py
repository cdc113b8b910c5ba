"""The real `daicho` command, in its own process, on loopback."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from urllib.error import URLError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

from django.db import connection

ROOT = Path(__file__).parents[2]
DAICHO = (sys.executable, "-m", "daicho")
web = build_opener(ProxyHandler({}))


def environment(**more):
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("DJANGO_", "DATABASE_URL"))}
    return kept | {name: str(value) for name, value in more.items()}


def daicho(*arguments, command=DAICHO, cwd=ROOT, **env):
    return subprocess.run(
        [*command, *map(str, arguments)],
        capture_output=True,
        text=True,
        env=environment(**env),
        cwd=cwd,
    )


def url_of_test_database():
    name = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite":
        return f"sqlite:///{name}"
    return urlsplit(os.environ["DATABASE_URL"])._replace(path=f"/{name}").geturl()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def serving(*arguments, command=DAICHO, cwd=ROOT, **env):
    port = free_port()
    with tempfile.NamedTemporaryFile() as log:
        process = subprocess.Popen(
            [*command, "serve", "--port", str(port), *arguments],
            stdout=log,
            stderr=subprocess.STDOUT,
            # Or a backup could be reading the tests' database just as it is emptied.
            env=environment(**{"DAICHO_BACKUPS": "off"} | env),
            cwd=cwd,
        )
        server = SimpleNamespace(url=f"http://127.0.0.1:{port}", port=port, log=Path(log.name))
        server.pid = process.pid
        try:
            _wait_for(server, process)
            yield server
        finally:
            process.terminate()
            process.wait(20)


def _wait_for(server, process):
    for _ in range(600):
        assert process.poll() is None, server.log.read_text()
        try:
            return web.open(f"{server.url}/healthz", timeout=30).close()
        except (URLError, ConnectionError):
            time.sleep(0.1)
    raise AssertionError(f"The server never answered: {server.log.read_text()}")

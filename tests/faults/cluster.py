"""A Postgres of the test's own, which it may stop and start."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.conftest import skip_or_fail_without
from tests.support.processes import free_port

# Postgres refuses to run as root.
OWNER = "postgres" if os.geteuid() == 0 else None


class Cluster:
    def __init__(self, programs, folder):
        self.programs, self.folder, self.port = programs, folder, free_port()
        self.url = f"postgres://daicho@127.0.0.1:{self.port}/postgres"

    def run(self, program, *arguments, check=True):
        command = [self.programs / program, "-D", self.folder, *arguments]
        subprocess.run(command, check=check, user=OWNER, cwd="/", capture_output=True)

    def start(self):
        options = f"-p {self.port} -k {self.folder} -c listen_addresses=127.0.0.1 -c fsync=off"
        self.run("pg_ctl", "-l", f"{self.folder}/log", "-o", options, "-w", "start")

    def crash(self, check=True):
        self.run("pg_ctl", "-m", "immediate", "-w", "stop", check=check)


@contextmanager
def throwaway_cluster():
    initdb = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=""
    )
    if not initdb:
        skip_or_fail_without("Postgres's initdb")
    with tempfile.TemporaryDirectory(prefix="daicho-postgres-") as folder:
        if OWNER:
            shutil.chown(folder, OWNER)
        cluster = Cluster(Path(initdb).resolve().parent, folder)
        cluster.run("initdb", "-U", "daicho", "--auth=trust", "-E", "UTF8", "--no-locale", "-N")
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.crash(check=False)

"""A throwaway PostgreSQL cluster, on a Unix socket of its own."""

import os
import pwd
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from scripts.programs import installed


class Postgres:
    def __init__(self, parent=None):
        self.programs = Path(installed("initdb")).resolve().parent
        self.folder = Path(tempfile.mkdtemp(prefix="five-towers-", dir=parent))
        self.user = None
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            self.user = "postgres" if any(user.pw_name == "postgres" for user in pwd.getpwall()) else "nobody"
            shutil.chown(self.folder, self.user)

    def _run(self, program, *arguments):
        command = [self.programs / program, "-D", self.folder / "data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        self._run("pg_ctl", "start", "-w", "-l", self.folder / "log", "-o", f"-h '' -k {self.folder}")

    def stop(self):
        """As abruptly as a crash."""
        self._run("pg_ctl", "stop", "-w", "-m", "immediate")

    def running(self):
        return (self.folder / "data" / "postmaster.pid").exists()

    def __enter__(self):
        self._run("initdb", "-U", "towers", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *failure):
        if self.running():
            self.stop()
        shutil.rmtree(self.folder)

    def new_database(self):
        name = f"test_{secrets.token_hex(4)}"
        with psycopg.connect(
            host=str(self.folder), user="towers", dbname="postgres", autocommit=True
        ) as link:
            link.execute(f"CREATE DATABASE {name}")
        return f"postgresql://towers@/{name}?host={self.folder}"

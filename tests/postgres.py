"""A throwaway PostgreSQL cluster, on a Unix socket of its own."""

import os
import pwd
import secrets
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

from scripts.programs import installed
from tests.servers import eventually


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

    def new_database(self, encoding="UTF8"):
        name = f"test_{secrets.token_hex(4)}"
        with psycopg.connect(
            host=str(self.folder), user="towers", dbname="postgres", autocommit=True
        ) as link:
            link.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
        return f"postgresql://towers@/{name}?host={self.folder}"

    @contextmanager
    def pooler(self, mode="session"):
        """PgBouncer as it comes. Gives its process and a new database's address."""
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        (folder / "users").write_text('"towers" ""\n')
        (folder / "ini").write_text(
            f"[databases]\n* = host={self.folder}\n"
            f"[pgbouncer]\nunix_socket_dir = {folder}\nauth_type = trust\nauth_file = {folder}/users\n"
            f"pool_mode = {mode}\n"
        )
        if self.user:
            shutil.chown(folder, self.user)
        command = [installed("pgbouncer"), "--quiet", folder / "ini"]
        with subprocess.Popen(command, user=self.user, cwd=folder) as process:
            try:
                eventually((folder / ".s.PGSQL.6432").exists)
                yield process, self.new_database().replace(str(self.folder), f"{folder}&port=6432")
            finally:
                process.kill()

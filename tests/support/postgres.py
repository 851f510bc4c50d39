"""A throwaway PostgreSQL cluster on loopback."""

import itertools
import shutil
import subprocess
import tempfile
from contextlib import closing
from functools import cached_property
from pathlib import Path

from pbem.store.database import Database
from pbem.store.migrate import upgrade
from tests.support.programs import IS_ROOT, free_port, missing


def find_programs():
    on_path = [Path(found)] if (found := shutil.which("initdb")) else []
    candidates = [*Path("/usr/lib/postgresql").glob("*/bin/initdb"), *on_path]
    return candidates[-1].resolve().parent if candidates else None


class Postgres:
    def __init__(self, durable=True):
        """Tests kill only processes, and what those wrote outlives them with no sync. Benchmarks need the sync."""
        self.durable = durable

    def __enter__(self):
        self.programs = find_programs()
        if self.programs is None:
            missing("PostgreSQL is not installed")
        self.folder = Path(tempfile.mkdtemp(prefix="pbem-postgres-"))
        self.port = free_port()
        self._names = itertools.count()
        if IS_ROOT:
            shutil.chown(self.folder, "postgres")
        self._run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def _run(self, program, *arguments):
        as_postgres = ["runuser", "-u", "postgres", "--"] if IS_ROOT else []
        command = [*as_postgres, self.programs / program, "-D", self.folder / "data", *arguments]
        subprocess.run(command, check=True, cwd=self.folder, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} -c fsync={self.durable}"
        self._run("pg_ctl", "-o", options, "-l", self.folder / "log", "-w", "start")

    def stop(self):
        """As abruptly as a crash: the next start replays the write-ahead log."""
        self._run("pg_ctl", "-m", "immediate", "-w", "stop")

    def url(self, name):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{name}"

    def admin(self, sql):
        import psycopg

        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(sql)

    def new_database(self, options=""):
        name = f"games{next(self._names)}"
        self.admin(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def with_schema(self):
        """A new database, copied from one that the migrations have run on."""
        return self.new_database(f"TEMPLATE {self._template}")

    @cached_property
    def _template(self):
        url = self.new_database()
        with closing(Database(url)) as database:
            upgrade(database)
        return url.rpartition("/")[2]

    def drop(self, url):
        self.admin(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

"""Connections and transactions, alike on SQLite and PostgreSQL.

Statements are built and compiled by SQLAlchemy Core, once, and then run on the driver's own cursor:
Core's per-call work would otherwise cost more than deciding a turn.
"""

import sqlite3
import time
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import ClauseElement, Dialect, create_engine, event, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection, DBAPICursor
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.sql.compiler import SQLCompiler

from engine.errors import Error
from pbem.errors import BadSettings, Unavailable
from pbem.settings import create_private
from pbem.text import one_line

T = TypeVar("T")
Row = tuple[Any, ...]

LOCK_WAIT_SECONDS = 15
RETRY_PAUSES = (0, 0, 0.05, 0.2, 0.75, 2)


@lru_cache(maxsize=256)
def _compiled(statement: ClauseElement, dialect: Dialect) -> tuple[str, dict[str, Any]]:
    compiled = statement.compile(dialect=dialect)
    assert isinstance(compiled, SQLCompiler)
    return str(compiled), {name: bind.value for bind, name in compiled.bind_names.items() if not bind.required}


class Transaction:
    def __init__(self, cursor: DBAPICursor, dialect: Dialect) -> None:
        self._cursor, self._dialect = cursor, dialect
        self.on_commit: list[Callable[[], None]] = []

    def run(self, statement: ClauseElement, /, **values: object) -> int:
        """Returns the number of rows changed."""
        sql, constants = _compiled(statement, self._dialect)
        self._cursor.execute(sql, constants | values if constants else values)
        return self._cursor.rowcount

    def run_many(self, statement: ClauseElement, rows: Sequence[dict[str, Any]]) -> None:
        self._cursor.executemany(_compiled(statement, self._dialect)[0], rows)

    def rows(self, statement: ClauseElement, /, **values: object) -> list[Row]:
        self.run(statement, **values)
        return self._cursor.fetchall()  # type: ignore[return-value]

    def row(self, statement: ClauseElement, /, **values: object) -> Row | None:
        rows = self.rows(statement, **values)
        return rows[0] if rows else None


class Database:
    def __init__(self, url: str) -> None:
        try:
            self.url = make_url(url.replace("postgres://", "postgresql://", 1))
            self.sqlite = self.url.get_backend_name() == "sqlite"
            if not self.sqlite and self.url.get_backend_name() != "postgresql":
                raise ValueError
            self.name = str(self.url.database) if self.sqlite else self.url.render_as_string(hide_password=True)
            (self._open_sqlite if self.sqlite else self._open_postgres)()
        except (ArgumentError, ValueError):
            raise BadSettings(
                "That is not a database URL: write sqlite:////path/to/pbem.db or postgresql://USER@HOST/NAME."
            ) from None

    def _open_sqlite(self) -> None:
        if self.url.host:
            raise ValueError
        if self.url.database in (None, "", ":memory:"):
            raise BadSettings("An in-memory database would lose every game: give the db setting a file's path.")
        try:
            create_private(Path(self.name))
        except OSError as error:
            raise BadSettings(
                f"Cannot create the database {self.name}: {error.strerror}. Check the db setting."
            ) from None
        timeout = {} if "timeout" in self.url.query else {"timeout": LOCK_WAIT_SECONDS}
        self.engine = create_engine(
            self.url.set(drivername="sqlite"),
            paramstyle="named",
            isolation_level="AUTOCOMMIT",
            pool_reset_on_return=None,
            connect_args=timeout,
        )
        event.listen(self.engine, "connect", _prepare_sqlite)
        # Taking the write lock first makes writers queue, where upgrading a read lock would fail at once.
        self.begin_write, self.begin_read = "BEGIN IMMEDIATE", "BEGIN"

    def _open_postgres(self) -> None:
        try:
            self.engine = create_engine(
                self.url.set(drivername="postgresql+psycopg"),
                isolation_level="AUTOCOMMIT",
                pool_reset_on_return=None,
                connect_args={"connect_timeout": 10, "client_encoding": "utf8"},
            )
        except ImportError:
            raise BadSettings(
                'PostgreSQL needs the postgres extra: in pbem\'s folder, install ".[postgres]".'
            ) from None
        event.listen(self.engine, "connect", _prepare_postgres)
        self.begin_write, self.begin_read = "BEGIN", "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"

    def close(self) -> None:
        self.engine.dispose()

    def flush_journal(self) -> None:
        """SQLite's write-ahead log keeps old copies of pages until this."""
        if self.sqlite:
            with self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def read(self, work: Callable[[Transaction], T]) -> T:
        """Run `work` on one consistent snapshot."""
        return self._transact(self.begin_read, work)

    def write(self, work: Callable[[Transaction], T]) -> T:
        """Run `work` all or nothing. If it loses a race or its connection, it is run again from the start."""
        return self._transact(self.begin_write, work)

    def _transact(self, begin: str, work: Callable[[Transaction], T]) -> T:
        driver = self.engine.dialect.loaded_dbapi
        for pause in RETRY_PAUSES:
            if pause:
                time.sleep(pause)
            try:
                return self._attempt(begin, work)
            except (driver.Error, DBAPIError) as error:
                failure = error
                lost = not self.sqlite and isinstance(error, driver.OperationalError | DBAPIError)
                if not (isinstance(error, driver.IntegrityError) or (lost and _sqlstate(error) != "55P03")):
                    break
        raise self.explain(failure) from failure

    def _attempt(self, begin: str, work: Callable[[Transaction], T]) -> T:
        driver = self.engine.dialect.loaded_dbapi
        connection = self.engine.raw_connection()
        committing = False
        try:
            cursor = connection.cursor()
            cursor.execute(begin)
            transaction = Transaction(cursor, self.engine.dialect)
            result = work(transaction)
            committing = begin == self.begin_write
            cursor.execute("COMMIT")
        except BaseException as error:
            try:
                connection.rollback()
            except driver.Error:
                connection.invalidate()
                if committing:
                    # Running it again could do it twice.
                    raise Unavailable(
                        f"The connection to {self.name} was lost while saving. See pbem log before trying again."
                    ) from error
            raise
        finally:
            connection.close()
        for callback in transaction.on_commit:
            callback()
        return result

    def explain(self, error: Exception) -> Error:
        cause = getattr(error, "orig", error)
        detail = one_line(str(cause).split("\n")[0])[:200]
        code = getattr(cause, "sqlite_errorname", "") or _sqlstate(error)
        if code.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT")):
            return BadSettings(f"{self.name} is not a database, or is damaged: restore a backup, or move it away.")
        if code.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM")):
            return BadSettings(f"Cannot write to {self.name}: check the permissions of the file and its folder.")
        if code.startswith(("SQLITE_FULL", "SQLITE_IOERR", "53100")):
            return Unavailable(f"Cannot write to {self.name} ({detail}). Nothing was stored: free some disk space.")
        if code.startswith(("SQLITE_BUSY", "SQLITE_LOCKED", "55P03")):
            return Unavailable(f"{self.name} is locked by another program. Nothing was stored: try again.")
        return Unavailable(f"Cannot use the database {self.name}: {detail.rstrip('.')}. Check it and the db setting.")


def _sqlstate(error: Exception) -> str:
    return getattr(getattr(error, "orig", error), "sqlstate", None) or ""


def _prepare_sqlite(connection: DBAPIConnection, _record: object) -> None:
    cursor = connection.cursor()
    # Processes that create the database at once can refuse each other here without waiting.
    for pause in (0.01, 0.05, 0.2, 1, None):
        try:
            cursor.execute("PRAGMA journal_mode=WAL")
            break
        except sqlite3.OperationalError as error:
            if pause is None or error.sqlite_errorname != "SQLITE_BUSY":
                raise
            time.sleep(pause)
    cursor.execute("PRAGMA synchronous=FULL")
    cursor.execute("PRAGMA foreign_keys=ON")
    cursor.execute("PRAGMA secure_delete=ON")  # so that a forgotten address is gone from the file


def _prepare_postgres(connection: DBAPIConnection, _record: object) -> None:
    connection.cursor().execute(f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s'")

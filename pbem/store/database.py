"""Connections and transactions, alike on SQLite and PostgreSQL."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, CursorResult, Executable, create_engine, event, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError, OperationalError, SQLAlchemyError

from engine.errors import Error
from pbem.errors import BadSettings, Unavailable
from pbem.settings import create_private
from pbem.text import one_line

T = TypeVar("T")
Row = tuple[Any, ...]
Statement = Executable | Callable[[str], Executable]  # or what makes one for the dialect of that name

LOCK_WAIT_SECONDS = 15
RECONNECT_PAUSES = (0, 0, 0.05, 0.2, 0.75, 2)
_DEADLOCK = "40P01"
# We send BEGIN ourselves, since SQLite's kind of transaction differs between reading and writing.
_ENGINE_OPTIONS: dict[str, Any] = {
    "isolation_level": "AUTOCOMMIT",
    "hide_parameters": True,
}


class Transaction:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.on_commit: list[Callable[[], None]] = []

    def run(self, statement: Statement, /, **values: object) -> int:
        """Returns the number of rows changed."""
        return self._execute(statement, values).rowcount

    def run_many(self, statement: Statement, rows: Sequence[Mapping[str, Any]]) -> int:
        return self._execute(statement, rows).rowcount if rows else 0

    def rows(self, statement: Statement, /, **values: object) -> list[Row]:
        return self._execute(statement, values).all()  # type: ignore[return-value]

    def row(self, statement: Statement, /, **values: object) -> Row | None:
        return self._execute(statement, values).first()

    def records(self, statement: Statement, /, **values: object) -> list[dict[str, Any]]:
        """Rows by their columns' names, as `run_many` takes them."""
        return [dict(row) for row in self._execute(statement, values).mappings()]

    def _execute(
        self, statement: Statement, values: Mapping[str, Any] | Sequence[Mapping[str, Any]]
    ) -> CursorResult[Any]:
        ours = statement if isinstance(statement, Executable) else statement(self.connection.dialect.name)
        return self.connection.execute(ours, values)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """A part of a write that may fail alone: an exception takes back its rows and its `on_commit` callbacks, and
        is raised again. Catch only refusals outside it; after a database error the whole transaction may be gone."""
        callbacks = len(self.on_commit)
        self.connection.exec_driver_sql("SAVEPOINT attempt")
        try:
            yield
        except Exception as error:
            del self.on_commit[callbacks:]
            # A full disk or a lost connection takes the savepoint with it, and is the error to report.
            with suppress(SQLAlchemyError) if isinstance(error, DBAPIError) else nullcontext():
                self.connection.exec_driver_sql("ROLLBACK TO SAVEPOINT attempt")
                self.connection.exec_driver_sql("RELEASE SAVEPOINT attempt")
            raise
        self.connection.exec_driver_sql("RELEASE SAVEPOINT attempt")


class Database:
    """Threads may share one."""

    def __init__(self, place: str | Path, folder: Path | None = None) -> None:
        """`place` is a URL, or a SQLite file. A relative path in the URL starts at `folder`."""
        try:
            if isinstance(place, Path):
                url = URL.create("sqlite", database=str(place))
            else:
                url = make_url(place.replace("postgres://", "postgresql://", 1))
            self.sqlite = url.get_backend_name() == "sqlite"
            if self.sqlite and not url.host:
                self._open_sqlite(url, folder)
            elif url.get_backend_name() == "postgresql":
                self._open_postgres(url)
            else:
                raise ValueError
        except (ArgumentError, ValueError):
            raise BadSettings(
                "That is not a database URL: write sqlite:////path/to/pbem.db or postgresql://USER@HOST/NAME."
            ) from None

    def _open_sqlite(self, url: URL, folder: Path | None) -> None:
        if not url.database or url.database == ":memory:":
            raise BadSettings("An in-memory database would lose every game: give the db setting a file's path.")
        self.name = str(folder / Path(url.database).expanduser()) if folder else url.database
        try:
            create_private(Path(self.name))
        except OSError as error:
            raise BadSettings(
                f"Cannot create the database {self.name}: {error.strerror}. Check the db setting."
            ) from None
        timeout = {} if "timeout" in url.query else {"timeout": LOCK_WAIT_SECONDS}
        url = url.set(drivername="sqlite", database=self.name)
        self.engine = create_engine(url, connect_args=timeout, **_ENGINE_OPTIONS)
        event.listen(self.engine, "connect", _prepare_sqlite)
        # Taking the write lock first makes writers queue, where upgrading a read lock would fail at once.
        self.begin_write, self.begin_read = "BEGIN IMMEDIATE", "BEGIN"

    def _open_postgres(self, url: URL) -> None:
        self.name = url.difference_update_query(
            key for key in url.query if "password" in key.lower()
        ).render_as_string()
        try:
            self.engine = create_engine(
                url.set(drivername="postgresql+psycopg"),
                connect_args={"connect_timeout": 10, "client_encoding": "utf8"},
                **_ENGINE_OPTIONS,
            )
        except ImportError:
            raise BadSettings(
                'PostgreSQL needs the postgres extra: in pbem\'s folder, install ".[postgres]".'
            ) from None
        event.listen(self.engine, "connect", _prepare_postgres)
        self.begin_write, self.begin_read = "BEGIN", "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"

    def close(self) -> None:
        self.engine.dispose()

    def glance(self, work: Callable[[Transaction], T]) -> T:
        """Run reads that need not agree with each other, without the cost of a transaction."""
        return self._transact(None, work)

    def read(self, work: Callable[[Transaction], T]) -> T:
        """Run `work` on one consistent snapshot."""
        return self._transact(self.begin_read, work)

    def write(self, work: Callable[[Transaction], T]) -> T:
        """Run `work` all or nothing. If it loses its connection or a deadlock, it is run again from the start."""
        return self._transact(self.begin_write, work)

    def _transact(self, begin: str | None, work: Callable[[Transaction], T]) -> T:
        for pause in RECONNECT_PAUSES:
            if pause:
                time.sleep(pause)
            try:
                return self._attempt(begin, work)
            except DBAPIError as error:
                failure = error
                never_connected = isinstance(error, OperationalError) and error.statement is None
                lost = error.connection_invalidated or (never_connected and not error_code(error))
                if not (lost or error_code(error) == _DEADLOCK):
                    break
        raise self.explain(failure) from failure

    def _attempt(self, begin: str | None, work: Callable[[Transaction], T]) -> T:
        with self.engine.connect() as connection:
            transaction = Transaction(connection)
            if begin:
                connection.exec_driver_sql(begin)
            result = work(transaction)
            if begin:
                self._commit(connection, wrote=begin == self.begin_write)
        for callback in transaction.on_commit:
            callback()
        return result

    def _commit(self, connection: Connection, wrote: bool) -> None:
        try:
            connection.commit()
        except DBAPIError as error:
            if error.connection_invalidated and wrote:
                # Running it again could do it twice.
                raise Unavailable(
                    f"The connection to {self.name} was lost while saving. See pbem log before trying again."
                ) from error
            connection.invalidate()  # SQLite's transaction can outlive a failed commit
            raise

    def explain(self, error: DBAPIError) -> Error:
        detail, code = one_line(str(error.orig).split("\n")[0])[:200], error_code(error)
        if isinstance(error, IntegrityError):
            return Error(f"{self.name} refused the change ({detail}). Nothing was stored: run pbem audit --all.")
        if code.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT")):
            return BadSettings(f"{self.name} is not a database, or is damaged: restore a backup, or move it away.")
        if code.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM")):
            return BadSettings(f"Cannot write to {self.name}: check the permissions of the file and its folder.")
        if code.startswith(("SQLITE_FULL", "SQLITE_IOERR", "53100")):
            return Unavailable(f"Cannot write to {self.name} ({detail}). Nothing was stored: free some disk space.")
        if code.startswith(("SQLITE_BUSY", "SQLITE_LOCKED", "55P03")):
            return Unavailable(f"{self.name} is locked by another program. Nothing was stored: try again.")
        return Unavailable(f"Cannot use the database {self.name}: {detail.rstrip('.')}. Check it and the db setting.")


def error_code(error: DBAPIError) -> str:
    return getattr(error.orig, "sqlite_errorname", None) or getattr(error.orig, "sqlstate", None) or ""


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
    cursor.execute("PRAGMA fullfsync=ON")  # macOS's plain fsync leaves data in the drive's cache
    cursor.execute("PRAGMA foreign_keys=ON")
    cursor.execute("PRAGMA secure_delete=ON")  # so that a forgotten address is gone from the file


def _prepare_postgres(connection: DBAPIConnection, _record: object) -> None:
    connection.cursor().execute(f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s'")

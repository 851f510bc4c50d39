"""A lock that every `pbem serve` shares, and that a restore needs alone. It ends with its process, killed or not."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from sqlalchemy import event, text
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import DBAPIError

from engine.errors import Refused
from pbem.errors import Unavailable
from pbem.store.database import Database, error_code

_ADVISORY_LOCK = 1885496686
_WAIT_SECONDS = 1  # for one that is just ending
_LOCK_TIMED_OUT = "55P03"
_HOLDERS = text(
    "SELECT 1 FROM pg_locks JOIN pg_database ON database = pg_database.oid WHERE datname = current_database() "
    f"AND locktype = 'advisory' AND objid = {_ADVISORY_LOCK} AND mode = 'ShareLock'"
)


def being_served(database: Database) -> AbstractContextManager[None]:
    if database.sqlite:
        return _file_lock(database, "BEGIN", Unavailable(f"{database.name} is being restored. Start again after that."))
    return _on_every_connection(database)


def not_being_served(database: Database) -> AbstractContextManager[None]:
    busy = Refused(
        f"pbem serve, or another restore, is running on {database.name}. Stop it first. Nothing was changed."
    )
    return _file_lock(database, "BEGIN EXCLUSIVE", busy) if database.sqlite else _advisory_lock(database, busy)


def is_served(database: Database) -> bool:
    if not database.sqlite:
        return database.glance(lambda tx: tx.row(_HOLDERS)) is not None
    try:
        with _file_lock(database, "BEGIN EXCLUSIVE", Refused("served"), wait=0):
            return False
    except Refused:
        return True


@contextmanager
def _file_lock(database: Database, begin: str, busy: Exception, wait: int = _WAIT_SECONDS) -> Iterator[None]:
    """SQLite's own lock on an empty file, which works on every system, and even if the database is damaged."""
    file = f"{Path(database.name).resolve()}.lock"
    with closing(sqlite3.connect(file, timeout=wait, isolation_level=None)) as connection:
        try:
            connection.execute(begin)
            connection.execute("SELECT 1 FROM sqlite_master")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY":
                raise Unavailable(f"Cannot lock {file} ({error}): check its permissions.") from None
            raise busy from None
        yield


@contextmanager
def _on_every_connection(database: Database) -> Iterator[None]:
    """Not on one of its own, which would be lost unnoticed when PostgreSQL restarts."""

    def share(connection: DBAPIConnection, _record: object) -> None:
        connection.cursor().execute(f"SELECT pg_advisory_lock_shared({_ADVISORY_LOCK})")

    event.listen(database.engine, "connect", share)
    try:
        database.engine.dispose()
        database.glance(lambda _: None)
        yield
    finally:
        event.remove(database.engine, "connect", share)
        database.engine.dispose()


@contextmanager
def _advisory_lock(database: Database, busy: Exception) -> Iterator[None]:
    try:
        with database.engine.connect() as connection:
            connection.detach()  # so that leaving closes it, and ends the lock
            connection.exec_driver_sql(f"SET lock_timeout = '{_WAIT_SECONDS}s'")
            connection.exec_driver_sql(f"SELECT pg_advisory_lock({_ADVISORY_LOCK})")
            yield
    except DBAPIError as error:
        raise (busy if error_code(error) == _LOCK_TIMED_OUT else database.explain(error)) from None

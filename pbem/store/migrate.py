"""Create the schema, or bring an older one up to date."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, text
from sqlalchemy.exc import DBAPIError

import migrations
from pbem.store.database import Database, Transaction
from pbem.store.schema import REVISION

_HAS_VERSION = {
    True: text("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'"),
    False: text("SELECT 1 WHERE to_regclass('alembic_version') IS NOT NULL"),
}
_VERSION = text("SELECT version_num FROM alembic_version")
_UPGRADE_LOCK = "SELECT pg_advisory_xact_lock(1885496685)"
_ALEMBIC = threading.Lock()  # it keeps the running upgrade in module globals


def revision_of(database: Database) -> str | None:
    def read(tx: Transaction) -> str | None:
        row = tx.row(_HAS_VERSION[database.sqlite]) and tx.row(_VERSION)
        return row[0] if row else None

    return database.glance(read)


def is_ours(revision: str) -> bool:
    """Whether this release can use it, or upgrade from it."""
    return revision.isdigit() and len(revision) == len(REVISION) and revision <= REVISION


@contextmanager
def whole_database(database: Database, *, write: bool) -> Iterator[Connection]:
    """A transaction on a Core connection, for work on the schema or on every table."""
    try:
        with database.engine.connect() as connection:
            connection.exec_driver_sql(database.begin_write if write else database.begin_read)
            try:
                if write and not database.sqlite:
                    connection.exec_driver_sql(_UPGRADE_LOCK)
                yield connection
                connection.exec_driver_sql("COMMIT")
            except BaseException:
                connection.invalidate()  # closing it rolls back
                raise
    except DBAPIError as error:
        raise database.explain(error) from error


def upgrade(database: Database, revision: str = REVISION) -> None:
    """All revisions run in one transaction, so an interrupted upgrade changes nothing."""
    from alembic import command, config  # slow, and rarely needed

    settings = config.Config()
    settings.set_main_option("script_location", str(Path(migrations.__file__).parent).replace("%", "%%"))
    with _ALEMBIC, whole_database(database, write=True) as connection:
        settings.attributes["connection"] = connection
        command.upgrade(settings, revision)

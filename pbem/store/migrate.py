"""Create the schema, or bring an older one up to date after a backup."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, text
from sqlalchemy.exc import DBAPIError

from pbem.errors import BadSettings
from pbem.store.database import Database, Transaction
from pbem.store.schema import REVISION

_HAS_VERSION = {
    True: text("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'"),
    False: text("SELECT 1 WHERE to_regclass('alembic_version') IS NOT NULL"),
}
_VERSION = text("SELECT version_num FROM alembic_version")
_UPGRADE_LOCK = "SELECT pg_advisory_xact_lock(1885496685)"


def revision_of(database: Database) -> str | None:
    def read(tx: Transaction) -> str | None:
        row = tx.row(_HAS_VERSION[database.sqlite]) and tx.row(_VERSION)
        return row[0] if row else None

    return database.read(read)


def ensure_current(database: Database, backup_folder: Path) -> Path | None:
    """Returns the backup, if one was made."""
    found = revision_of(database)
    if found == REVISION:
        return None
    if found is not None and not (found.isdigit() and len(found) == len(REVISION) and found < REVISION):
        raise BadSettings(f"{database.name} is from a newer release (schema {found[:32]!r}): upgrade pbem.")
    saved = None
    if found is not None:
        from pbem.store.backup import back_up

        saved = backup_folder / f"before-upgrade-{found}-{time.time_ns() // 1000}.db"
        back_up(database, saved)
    upgrade(database)
    return saved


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
    from alembic import command
    from alembic.config import Config

    import migrations

    config = Config()
    config.set_main_option("script_location", str(Path(migrations.__file__).parent).replace("%", "%%"))
    with whole_database(database, write=True) as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, revision)

"""Where an erased address can live on outside the rows: free pages, the journal, and saved copies of the database."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from pbem.errors import Unavailable
from pbem.store.database import Database


def rewrite(database: Database) -> None:
    """SQLite can leave a copy behind when it moves a row between pages, and its journal holds old pages."""
    if not database.sqlite:
        return
    try:
        with database.engine.connect() as connection:
            connection.exec_driver_sql("VACUUM")
            busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
        obstacle = "another program is reading it" if busy else None
    except DBAPIError as error:
        obstacle = str(error.orig)
    if obstacle:
        raise Unavailable(
            f"The address is erased, but {database.name} and {database.name}-wal may hold old copies of it, since the "
            f"file could not be rewritten ({obstacle}). Put that right, and run pbem forget again."
        )


def holds(file: Path, mentions: Callable[[str | bytes], bool]) -> bool:
    """Whether any value in a saved copy does, whatever its schema. One that cannot be read may hold anything."""
    try:
        with closing(sqlite3.connect(f"{file.absolute().as_uri()}?immutable=1", uri=True)) as copy:
            tables = copy.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name <> 'events'").fetchall()
            rows = (row for (table,) in tables for row in copy.execute(f'SELECT * FROM "{table}"'))
            return any(isinstance(value, str | bytes) and mentions(value) for row in rows for value in row)
    except sqlite3.DatabaseError:
        return True

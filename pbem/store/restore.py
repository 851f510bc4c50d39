"""Check a backup, and put its rows in place of a database's own."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, delete, inspect, text
from sqlalchemy.exc import DBAPIError

from pbem.errors import BadFile, Unavailable
from pbem.settings import create_private
from pbem.store.backup import back_up, fill, tables_of
from pbem.store.database import Database, error_code
from pbem.store.migrate import is_ours, revision_of, upgrade, whole_database
from pbem.store.schema import metadata
from pbem.store.upgrading import ensure_current

_WITH_JOURNAL = ("", "-wal")


def copy_file(file: Path, copy: Path) -> None:
    """To look into a SQLite file without changing it. A copy of a live one may have its last changes in a journal."""
    for suffix in _WITH_JOURNAL:
        if not suffix or Path(f"{file}{suffix}").exists():
            create_private(Path(f"{copy}{suffix}"))
            shutil.copyfile(f"{file}{suffix}", f"{copy}{suffix}")


def unpack(file: Path, copy: Path) -> None:
    """Make a copy of a backup, with the current schema. Raises BadFile unless it is whole."""
    if not file.is_file():
        raise BadFile(f"There is no file {file}. Name one that pbem db backup made.")
    try:
        copy_file(file, copy)
    except OSError as error:
        raise BadFile(f"Cannot copy {file} to {copy.parent}: {error.strerror}. Nothing was changed.") from None
    unusable = BadFile(f"{file} is not a backup of pbem's, or is damaged. Nothing was changed: name another.")
    with closing(Database(copy)) as backup:
        if not _is_sound(backup) or (revision := revision_of(backup)) is None or not revision.isdigit():
            raise unusable
        if not is_ours(revision):
            raise BadFile(f"{file} is from a newer release (schema {revision[:32]}): upgrade pbem first.")
        try:
            upgrade(backup)
        except (Unavailable, ValueError) as error:
            raise BadFile(f"{file} cannot be brought up to date, so nothing was changed. {error}") from None
        with whole_database(backup, write=False) as reader:
            if metadata.tables.keys() - inspect(reader).get_table_names():
                raise unusable
            if reader.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise unusable


def _is_sound(database: Database) -> bool:
    try:
        with database.engine.connect() as connection:
            return connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() == "ok"
    except DBAPIError as error:
        if error_code(error).startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT")):
            return False
        raise database.explain(error) from error


def replace_all(database: Database, source: Database, kept: Path, prepare: Callable[[], None]) -> None:
    """All or nothing. What the database held, if anything, is saved as `kept`; then `prepare` may change the source.

    Other writers wait meanwhile, so that nothing is stored which is in neither.
    """
    if database.sqlite and not _is_sound(database):
        _replace_damaged(database, source, kept, prepare)
        return
    used = revision_of(database) is not None
    ensure_current(database, kept.parent)
    with whole_database(database, write=True) as writer:
        tables = tables_of(writer)
        if not database.sqlite:
            writer.execute(text(f"LOCK TABLE {', '.join(table.name for table in tables)} IN EXCLUSIVE MODE"))
        try:
            if used:
                back_up(database, kept)
            prepare()
            with _events_unguarded(writer):
                for table in reversed(tables):
                    writer.execute(delete(table))
            fill(writer, source)
        except BaseException:
            kept.unlink(missing_ok=True)
            raise


def _replace_damaged(database: Database, source: Database, kept: Path, prepare: Callable[[], None]) -> None:
    """The file is kept byte for byte, since more may yet be recovered from it."""
    file = Path(database.name).resolve()
    database.close()
    copy_file(file, kept)
    prepare()
    fresh = file.with_name(f"{file.name}.restored")
    fresh.unlink(missing_ok=True)
    back_up(source, fresh, marked=False)
    for suffix in ("-wal", "-shm"):
        Path(f"{file}{suffix}").unlink(missing_ok=True)
    fresh.replace(file)


@contextmanager
def _events_unguarded(writer: Connection) -> Iterator[None]:
    """The triggers that keep the log append-only are lifted in this transaction alone."""
    if writer.dialect.name == "sqlite":
        triggers = writer.exec_driver_sql("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'").all()
        lift, put_back = [f'DROP TRIGGER "{name}"' for name, _ in triggers], [sql for _, sql in triggers]
    else:
        lift, put_back = (["ALTER TABLE events DISABLE TRIGGER USER"], ["ALTER TABLE events ENABLE TRIGGER USER"])
    for statement in lift:
        writer.exec_driver_sql(statement)
    yield
    for statement in put_back:
        writer.exec_driver_sql(statement)

"""Copy a whole database, consistently, while games are being played."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from sqlalchemy import (
    BigInteger,
    Column,
    Connection,
    Integer,
    MetaData,
    RowMapping,
    Table,
    delete,
    func,
    insert,
    inspect,
    select,
    text,
)

from pbem.errors import BadFile, BadSettings
from pbem.store.database import Database, Transaction
from pbem.store.migrate import revision_of, upgrade, whole_database
from pbem.store.schema import metadata

_BATCH = 500

# It has a row only in a backup, until that is taken into use.
backup_mark = Table("backup_mark", metadata, Column("made_at", BigInteger, nullable=False))


def made_at(tx: Transaction) -> int | None:
    """None unless this database is a backup."""
    moment: int | None = tx.rows(select(func.min(backup_mark.c.made_at)))[0][0]
    return moment


def take_backup_mark(tx: Transaction) -> bool:
    """True for only one of several writers that find a backup."""
    return tx.run(delete(backup_mark)) > 0


def _mark(tx: Transaction) -> None:
    backup_mark.create(tx.connection, checkfirst=True)  # the copy before an upgrade has an older schema
    tx.run(insert(backup_mark), made_at=int(time.time()))


def back_up(database: Database, path: Path, *, marked: bool = True) -> int:
    """A backup is a SQLite file, whatever the source. Returns the number of games in it."""
    if path.exists():
        raise BadFile(f"{path} exists already: a backup never overwrites, so choose another name.")
    if not os.access(path.parent, os.W_OK):
        raise BadFile(f"Cannot write {path}: its folder is missing or read-only.")
    partial = path.with_name(f"{path.name}.{os.getpid()}.partial")
    try:
        with closing(Database(partial)) as target:
            games = copy_all(database, target)
            if marked:
                target.write(_mark)
        partial.replace(path)
    finally:
        for suffix in ("", "-wal", "-shm"):
            Path(f"{partial}{suffix}").unlink(missing_ok=True)
    return games


def copy_all(source: Database, target: Database) -> int:
    """Fill a database that has no games, in one transaction. Returns the number of games."""
    revision = revision_of(source)
    assert revision is not None
    if revision_of(target) not in (None, revision):
        raise BadSettings(f"{target.name} has another release's schema: use an empty database.")
    upgrade(target, revision)
    with whole_database(target, write=True) as writer:
        if writer.scalar(text("SELECT count(*) FROM games")):
            raise BadSettings(f"{target.name} holds games already: use an empty database.")
        fill(writer, source)
        return writer.scalar(text("SELECT count(*) FROM games")) or 0


def tables_of(connection: Connection) -> list[Table]:
    """Each after those that it refers to. They are reflected, since the schema may be an older one."""
    schema = MetaData()
    schema.reflect(connection)
    return [table for table in schema.sorted_tables if table.name != "alembic_version"]


def fill(writer: Connection, source: Database) -> None:
    """Copy every row into empty tables of the same revision."""
    with whole_database(source, write=False) as reader:
        shared = inspect(reader).get_table_names()
        for table in (table for table in tables_of(writer) if table.name in shared):
            for batch in _batches(reader, table, source.sqlite):
                writer.execute(insert(table), [dict(row) for row in batch])
            if writer.dialect.name == "postgresql" and "id" in table.c and isinstance(table.c.id.type, Integer):
                last = select(func.coalesce(func.max(table.c.id), 1)).scalar_subquery()
                writer.execute(select(func.setval(func.pg_get_serial_sequence(table.name, "id"), last)))


def _batches(reader: Connection, table: Table, sqlite: bool) -> Iterator[Sequence[RowMapping]]:
    if sqlite:
        yield from reader.execute(select(table)).mappings().partitions(_BATCH)
        return
    # PostgreSQL's driver would otherwise hold the whole table in memory.
    reader.execute(text(f"DECLARE copied CURSOR FOR SELECT * FROM {table.name}"))
    while batch := reader.execute(text(f"FETCH {_BATCH} FROM copied")).mappings().all():
        yield batch
    reader.execute(text("CLOSE copied"))

"""Work that comes out the same in every test is done once. The programs that tests start take no such shortcut."""

import os
import sqlite3
from contextlib import ExitStack, closing
from functools import cache, lru_cache
from pkgutil import resolve_name
from unittest import mock

import pytest
import trustme

from pbem.store.migrate import upgrade, whole_database
from pbem.store.schema import REVISION
from tests.support.hosting import empty_database

# Pure functions, where mails call them. Most tests begin with the same few mails.
_PURE = [
    "pbem.mail.outbound.compose.picture_of",
    "pbem.mail.outbound.layout.defuse",
    "pbem.mail.outbound.layout.phone_lines",
]
_CREATING = ["pbem.store.backup.upgrade", "pbem.store.upgrading.upgrade"]


@cache
def _migrated():
    """The statements that make what the migrations made, in the same order."""
    with closing(sqlite3.connect(":memory:")) as made:
        image = bytearray(empty_database())
        image[18:20] = 1, 1  # out of WAL mode, which a database in memory cannot have
        made.deserialize(image)
        schema = made.execute("SELECT sql FROM sqlite_master WHERE sql NOT NULL AND name != 'sqlite_sequence'")
        return [sql for (sql,) in schema] + [sql for sql in made.iterdump() if sql.startswith("INSERT")]


def _upgrade(database, revision=REVISION):
    """Only a blank SQLite file is spared the migrations."""
    if database.sqlite and revision == REVISION:
        with whole_database(database, write=True) as connection:
            if not connection.exec_driver_sql("SELECT count(*) FROM sqlite_master").scalar():
                for statement in _migrated():
                    connection.exec_driver_sql(statement)
                return
    upgrade(database, revision)


@pytest.fixture(scope="session", autouse=True)
def shortcuts(tmp_path_factory):
    # Each TLS connection would read all the system's authorities, and none of them signed a test's server.
    trustme.CA().cert_pem.write_to_path(stranger := tmp_path_factory.mktemp("system") / "authorities.pem")
    with ExitStack() as patches:
        patches.enter_context(mock.patch.dict(os.environ, SSL_CERT_FILE=str(stranger)))
        for path in _PURE:
            patches.enter_context(mock.patch(path, lru_cache(maxsize=2048)(resolve_name(path))))
        for path in _CREATING:
            patches.enter_context(mock.patch(path, _upgrade))
        yield

"""Digests of the headers of mail that IMAP has handed over, so that its copy in an archive is not downloaded too."""

from collections.abc import Collection

from sqlalchemy import BigInteger, Column, Index, Table, Text, bindparam, delete, select

from pbem.store.database import Transaction
from pbem.store.inbox import KEEP_DEDUPE_KEYS
from pbem.store.schema import metadata
from pbem.store.statements import inserting_if_absent, matching

downloads = Table(
    "downloads",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Index("downloads_by_age", "at"),
)

_FIND = select(downloads.c.at).where(matching(downloads, "digest"))
_NOTE = inserting_if_absent(downloads)
_PRUNE = delete(downloads).where(downloads.c.at < bindparam("before"))


def is_known(tx: Transaction, digest: str) -> bool:
    return tx.row(_FIND, digest=digest) is not None


def note(tx: Transaction, digests: Collection[str], now: int) -> None:
    tx.run_many(_NOTE, [{"digest": digest, "at": now} for digest in digests])


def prune(tx: Transaction, now: int) -> None:
    tx.run(_PRUNE, before=now - KEEP_DEDUPE_KEYS)

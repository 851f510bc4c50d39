"""Messages that the IMAP server would not hand over. They stay on it, and are asked for again."""

from collections.abc import Callable

from msgspec import Struct
from sqlalchemy import BigInteger, Column, Integer, Table, Text, bindparam, delete, select, update

from pbem.store.database import Transaction
from pbem.store.schema import metadata
from pbem.store.statements import inserting_if_absent, matching, updating
from pbem.times import DAY

KEEP_ASKING = 30 * DAY

skipped = Table(
    "skipped",
    metadata,
    Column("account", Text, primary_key=True),
    Column("uid", BigInteger, primary_key=True, autoincrement=False),
    Column("reason", Text, nullable=False),
    Column("since", BigInteger, nullable=False),
    Column("tried_at", BigInteger, nullable=False),
    Column("sender", Text),
    Column("arrived_after", BigInteger, nullable=False, server_default="0"),
    Column("outage", Integer, nullable=False, server_default="0"),
)


class Skipped(Struct, frozen=True):
    account: str
    uid: int
    reason: str
    since: int
    tried_at: int
    sender: str | None = None  # the mailbox whose reply it may be: None if that is unknown, and "" if it is no reply
    arrived_after: int = 0
    outage: int = 0  # whether, for all we have seen, the server would refuse any other message too


_ALL = select(skipped).order_by(skipped.c.account, skipped.c.uid)
_NOTE = inserting_if_absent(skipped)
_TRIED = updating(skipped, ("reason", "tried_at"), by=("account", "uid"))
_CLEAR = delete(skipped).where(matching(skipped, "account", "uid"))
_PRUNE = delete(skipped).where(skipped.c.since < bindparam("before"))


def every(tx: Transaction) -> list[Skipped]:
    return [Skipped(*row) for row in tx.rows(_ALL)]


def note(tx: Transaction, account: str, uid: int, reason: str, now: int) -> None:
    tx.run(_NOTE, account=account, uid=uid, reason=reason, since=now, tried_at=now)
    tx.run(_TRIED, at_account=account, at_uid=uid, reason=reason, tried_at=now)


def clear(tx: Transaction, account: str, uid: int) -> None:
    tx.run(_CLEAR, account=account, uid=uid)


def prune(tx: Transaction, now: int) -> None:
    tx.run(_PRUNE, before=now - KEEP_ASKING)


def erase(tx: Transaction, mentions: Callable[[str], bool]) -> None:
    """A server's reason may name a sender."""
    for reason in filter(mentions, {message.reason for message in every(tx)}):
        tx.run(update(skipped).where(skipped.c.reason == reason).values(reason="its reason was erased"))

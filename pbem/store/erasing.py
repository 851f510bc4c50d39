"""Take an address out of the mail that is stored, wherever it is mentioned."""

from collections.abc import Callable, Iterator
from typing import Any

from sqlalchemy import Column, ColumnElement, bindparam, delete, or_, select, update

from pbem.addresses import mailbox_of
from pbem.store.club_schema import host_messages, join_requests
from pbem.store.database import Transaction
from pbem.store.inbox import erase
from pbem.store.mail_schema import folders, inbox, outbox, reply_keys
from pbem.store.people_schema import persons, seats

Mentions = Callable[[str | bytes], bool]

_ROWS_AT_ONCE = 200  # a set-aside message can be megabytes


def _mentioning(tx: Transaction, mentions: Mentions, key: Column[Any], *columns: Column[Any]) -> Iterator[Any]:
    """A condition for each batch of rows in which one of the columns mentions it."""
    rows = select(key, *columns).where(or_(*(column.is_not(None) for column in columns))).order_by(key)
    batch = tx.rows(rows.limit(_ROWS_AT_ONCE))
    while batch:
        if found := [name for name, *texts in batch if any(text and mentions(text) for text in texts)]:
            yield key.in_(found)
        batch = tx.rows(rows.where(key > bindparam("after")).limit(_ROWS_AT_ONCE), after=batch[-1][0])


def _blank(tx: Transaction, mentions: Mentions, key: Column[Any], column: Column[Any], value: str | None) -> int:
    rows: Iterator[ColumnElement[bool]] = _mentioning(tx, mentions, key, column)
    return sum(tx.run(update(key.table).where(found).values({column: value})) for found in rows)


def received(tx: Transaction, mentions: Mentions) -> int:
    """Returns the number of messages."""
    c = inbox.c
    return sum(erase(tx, found) for found in _mentioning(tx, mentions, c.mark, c.sender, c.recipient, c.detail, c.raw))


def mail_to(tx: Transaction, address: str) -> int:
    return tx.run(delete(outbox).where(outbox.c.mailbox == mailbox_of(address)))


def the_rest(tx: Transaction, mentions: Mentions) -> int:
    """Returns the number of rows."""
    out, keys, count = outbox.c, reply_keys.c, 0
    # Somebody else's mail that names it. A sent one keeps its row, since clocks and caps count from it.
    for found in _mentioning(tx, mentions, out.id, out.recipient, out.notice):
        count += tx.run(delete(outbox).where(found, out.state != "sent", out.offer.is_(None)))
        count += tx.run(update(outbox).where(found).values(notice='{"kind":"call"}'))
    for found in _mentioning(tx, mentions, keys.key, keys.mailbox):
        count += tx.run(delete(reply_keys).where(found))
    said, asked = host_messages.c, join_requests.c
    for found in _mentioning(tx, mentions, said.id, said.address, said.text):
        count += tx.run(delete(host_messages).where(found))
    for found in _mentioning(tx, mentions, asked.inbox, asked.address):
        count += tx.run(delete(join_requests).where(found))
    count += _blank(tx, mentions, keys.key, keys.question, None)
    count += _blank(tx, mentions, out.id, out.error, "(erased)")
    count += _blank(tx, mentions, folders.c.account, folders.c.error, "(erased)")
    count += _blank(tx, mentions, persons.c.id, persons.c.moving_to, None)
    return count + _blank(tx, mentions, seats.c.thread_reply, seats.c.thread_reply, None)

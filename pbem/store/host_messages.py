"""What players have written to the host."""

from msgspec import Struct
from sqlalchemy import delete, insert, select, update

from pbem.addresses import untagged
from pbem.store.club_schema import host_messages
from pbem.store.database import Transaction
from pbem.times import DAY, iso

KEPT_FOR = 90 * DAY

_c = host_messages.c
_KEPT = select(_c.sent_at, _c.name, _c.address, _c.game, _c.text).where(_c.text.is_not(None)).order_by(_c.id.desc())


class HostMessage(Struct, frozen=True):
    at: str
    name: str
    address: str
    game: str | None
    text: str


def add(tx: Transaction, now: int, name: str, address: str, game: str | None, text: str | None) -> None:
    row = {"sent_at": now, "inbox": untagged(address), "address": address, "name": name, "game": game, "text": text}
    tx.run(insert(host_messages).values(row))


def writers_since(tx: Transaction, after: int) -> list[str]:
    """The inbox of each message."""
    return [inbox for (inbox,) in tx.rows(select(_c.inbox).where(_c.sent_at > after))]


def kept(tx: Transaction) -> list[HostMessage]:
    """The newest first."""
    return [HostMessage(iso(at), *rest) for at, *rest in tx.rows(_KEPT)]


def clear(tx: Transaction) -> list[HostMessage]:
    """Returns what it has cleared, and leaves any that arrives meanwhile."""
    rows = tx.rows(_KEPT.add_columns(_c.id))
    tx.run(update(host_messages).where(_c.id.in_([row[-1] for row in rows])).values(text=None))
    return [HostMessage(iso(at), *rest) for at, *rest, _ in rows]


def prune(tx: Transaction, now: int) -> None:
    tx.run(delete(host_messages).where(_c.sent_at < now - KEPT_FOR))

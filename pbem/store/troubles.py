"""The troubles that last, and whether the host has been told of each. No name holds an address."""

from collections.abc import Collection

from sqlalchemy import BigInteger, Column, Integer, Table, Text, bindparam, delete, select, update

from pbem.store.database import Transaction
from pbem.store.mail_schema import outbox
from pbem.store.outbox import OVER_LIMIT
from pbem.store.schema import games, metadata
from pbem.store.statements import inserting_if_absent

troubles = Table(
    "troubles",
    metadata,
    Column("name", Text, primary_key=True),
    Column("since", BigInteger, nullable=False),
    Column("told", Integer, nullable=False),
)

_NOTE = inserting_if_absent(troubles)
_TELL = (
    update(troubles)
    .where(troubles.c.name == bindparam("trouble"), troubles.c.told == 0, troubles.c.since <= bindparam("by"))
    .values(told=1)
)
_END_OTHERS = delete(troubles).where(
    troubles.c.name.startswith(bindparam("kind")), troubles.c.name.not_in(bindparam("lasting", expanding=True))
)
_STUCK = (
    select(games.c.name, outbox.c.player, outbox.c.error, outbox.c.server_down)
    .outerjoin_from(outbox, games)
    .where(outbox.c.state == "queued", outbox.c.error.is_not(None), outbox.c.attempts > 0)
    .where(outbox.c.server_down != OVER_LIMIT)  # an alert would meet the same limit, and earn another notice
    .order_by(outbox.c.id)
)


def time_to_tell(tx: Transaction, name: str, now: int, patience: int) -> bool:
    """Note that it lasts. True once, when it has lasted `patience` seconds."""
    tx.run(_NOTE, name=name, since=now, told=0)
    return bool(tx.run(_TELL, trouble=name, by=now - patience))


def end_others(tx: Transaction, kind: str, lasting: Collection[str]) -> None:
    """Of those whose names start with `kind`. One that comes back is then told of again."""
    tx.run(_END_OTHERS, kind=kind, lasting=list(lasting))


def stuck_mail(tx: Transaction) -> list[tuple[str | None, str | None, str, int]]:
    """Game, player, reason, and other than 0 if it waits for the server."""
    return tx.rows(_STUCK)

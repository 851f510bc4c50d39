"""The troubles that last, and whether the host has been told of each. No name holds an address."""

from collections.abc import Collection

from msgspec import Struct
from sqlalchemy import BigInteger, Column, Integer, Table, Text, bindparam, delete, func, select, update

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


class Stuck(Struct, frozen=True):
    game: str | None
    player: str | None
    reason: str
    server_down: int
    passed_by: bool | None  # a later mail has gone out


_NOTE = inserting_if_absent(troubles)
_TELL = (
    update(troubles)
    .where(troubles.c.name == bindparam("trouble"), troubles.c.told == 0, troubles.c.since <= bindparam("by"))
    .values(told=1)
)
_END_OTHERS = delete(troubles).where(
    troubles.c.name.startswith(bindparam("kind")), troubles.c.name.not_in(bindparam("lasting", expanding=True))
)
_others = outbox.alias()
_PASSED_BY = outbox.c.id < select(func.max(_others.c.id)).where(_others.c.state == "sent").scalar_subquery()
_STUCK = (
    select(games.c.name, outbox.c.player, outbox.c.error, outbox.c.server_down, _PASSED_BY)
    .outerjoin_from(outbox, games)
    .where(outbox.c.state == "queued", outbox.c.error.is_not(None), outbox.c.attempts > 0)
    .where(outbox.c.server_down != OVER_LIMIT)  # an alert would meet the same limit, and earn another notice
    .order_by(outbox.c.id)
)


def time_to_tell(tx: Transaction, name: str, now: int, patience: int) -> bool:
    """Note that it lasts. True once, when it has lasted `patience` seconds."""
    tx.run(_NOTE, name=name, since=now, told=0)
    return bool(tx.run(_TELL, trouble=name, by=now - patience))


def since(tx: Transaction, name: str, now: int) -> int:
    """Note that it lasts, and say when it was first noted."""
    tx.run(_NOTE, name=name, since=now, told=0)
    first: int = tx.rows(select(troubles.c.since).where(troubles.c.name == name))[0][0]
    return first


def end_others(tx: Transaction, kind: str, lasting: Collection[str]) -> None:
    """Of those whose names start with `kind`. One that comes back is then told of again."""
    tx.run(_END_OTHERS, kind=kind, lasting=list(lasting))


def stuck_mail(tx: Transaction) -> list[Stuck]:
    return [Stuck(*row) for row in tx.rows(_STUCK)]

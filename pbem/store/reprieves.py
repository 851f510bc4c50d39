"""For a card whose player stopped their mail and started it again: when that first gave them a new turn's time."""

from sqlalchemy import BigInteger, Column, Integer, Table, bindparam, delete, select

from pbem.store.database import Transaction
from pbem.store.schema import game_column, metadata
from pbem.store.statements import inserting_if_absent, matching

reprieves = Table(
    "reprieves",
    metadata,
    game_column(primary_key=True),
    Column("offer", Integer, nullable=False),
    Column("since", BigInteger, nullable=False),
)

_FIND = select(reprieves.c.since).where(matching(reprieves, "game", "offer"), reprieves.c.since >= bindparam("after"))
_CLEAR = delete(reprieves).where(matching(reprieves, "game"))
_NOTE = inserting_if_absent(reprieves)


def find(tx: Transaction, game: int, offer: int, after: int) -> int | None:
    row = tx.row(_FIND, game=game, offer=offer, after=after)
    return row[0] if row else None


def note(tx: Transaction, game: int, offer: int, since: int) -> None:
    tx.run(_CLEAR, game=game)
    tx.run(_NOTE, game=game, offer=offer, since=since)

"""The key of each mail that was written, and what it stands for."""

import os
from base64 import b32encode
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import bindparam, delete, select

from pbem.store.database import Transaction
from pbem.store.mail_schema import reply_keys
from pbem.store.statements import inserting_if_absent, matching


class ReplyKey(Struct, frozen=True):
    """What one mail showed and asked. See the table for each field."""

    key: str
    game: int | None = None
    player: str | None = None
    offer: int | None = None
    request: int | None = None
    half_move: str | None = None
    sender: str | None = None
    guess: str | None = None
    asks: str | None = None
    mailbox: str | None = None


_FIND = select(reply_keys).where(matching(reply_keys, "key"))
_FIND_ALL = select(reply_keys).where(reply_keys.c.key.in_(bindparam("keys", expanding=True)))
_ISSUE = inserting_if_absent(reply_keys)
_HALF_MOVES = (
    select(reply_keys.c.half_move)
    .where(matching(reply_keys, "game", "player", "offer"), reply_keys.c.half_move.is_not(None))
    .distinct()
)


def new_key() -> str:
    """100 bits."""
    return b32encode(os.urandom(15)).decode().lower()[:20]


def find(tx: Transaction, key: str) -> ReplyKey | None:
    row = tx.row(_FIND, key=key)
    return ReplyKey(*row) if row else None


def find_all(tx: Transaction, keys: Sequence[str]) -> dict[str, ReplyKey]:
    return {row[0]: ReplyKey(*row) for row in tx.rows(_FIND_ALL, keys=keys)} if keys else {}


def issue(tx: Transaction, keys: Sequence[ReplyKey]) -> int:
    """Returns how many were new. A key that is known goes on standing for what it did."""
    return tx.run_many(_ISSUE, [asdict(key) for key in keys])


def half_moves(tx: Transaction, key: ReplyKey) -> list[str]:
    """The unfinished moves that this seat has sent for this key's card."""
    return [move for (move,) in tx.rows(_HALF_MOVES, game=key.game, player=key.player, offer=key.offer)]


def void(tx: Transaction, game: int, player: str) -> None:
    tx.run(delete(reply_keys).where(reply_keys.c.game == game, reply_keys.c.player == player))

"""The key of each mail that was written: what that mail showed, and the question that it asked."""

import os
from base64 import b32encode
from collections.abc import Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import bindparam, delete, exists, select, update

from pbem.people.questions import Question
from pbem.store.database import Row, Transaction
from pbem.store.mail_schema import reply_keys
from pbem.store.schema import games
from pbem.store.statements import inserting_if_absent, matching
from pbem.times import DAY

KEPT = 730 * DAY  # long after it has expired, so that a reply to an old mail is still asked about


class ReplyKey(Struct, frozen=True):
    """See the table for each field."""

    key: str
    issued_at: int
    game: int | None = None
    player: str | None = None
    offer: int | None = None
    request: int | None = None
    half_move: str | None = None
    mailbox: str | None = None
    person: int | None = None
    last_game: int | None = None
    answered: int = 0
    question: Question | None = None


_c = reply_keys.c
_KEYS = select(*(_c[name] for name in ReplyKey.__struct_fields__))
_FIND_ALL = _KEYS.where(_c.key.in_(bindparam("keys", expanding=True)))
_OF_CARD = matching(reply_keys, "game", "player", "offer")
_HALF_MOVES = select(_c.half_move).where(_OF_CARD, _c.half_move.is_not(None)).distinct()


def new_key() -> str:
    """100 bits."""
    return b32encode(os.urandom(15)).decode().lower()[:20]


def _read(row: Row) -> ReplyKey:
    *fields, question = row
    return ReplyKey(*fields, question=question and msgspec.json.decode(question, type=Question))  # type: ignore[misc]


def find(tx: Transaction, key: str) -> ReplyKey | None:
    return find_all(tx, [key]).get(key)


def find_all(tx: Transaction, keys: Sequence[str]) -> dict[str, ReplyKey]:
    return {row[0]: _read(row) for row in tx.rows(_FIND_ALL, keys=keys)} if keys else {}


def issue(tx: Transaction, keys: Sequence[ReplyKey]) -> int:
    """Returns how many were new. A key that is known goes on standing for what it did."""
    rows = [
        asdict(key)
        | {
            "question": key.question and msgspec.json.encode(key.question).decode(),
            "likely_turn": key.question.turn if key.question and key.question.stand_in else None,
        }
        for key in keys
    ]
    return tx.run_many(inserting_if_absent(reply_keys), rows)


def close(tx: Transaction, key: str) -> bool:
    """Note that its question has had a yes. False if it had one already."""
    return bool(tx.run(update(reply_keys).where(_c.key == key, _c.answered == 0).values(answered=1)))


def half_move(tx: Transaction, key: ReplyKey) -> str | None:
    """The unfinished move that this seat has sent for this key's card, if there is just one."""
    moves = tx.rows(_HALF_MOVES, game=key.game, player=key.player, offer=key.offer)
    return moves[0][0] if len(moves) == 1 else None


def likely_turn(tx: Transaction, game: int, offer: int) -> str | None:
    """The one reading of the question about this card that is still unanswered."""
    row = tx.row(select(_c.likely_turn).where(_c.game == game, _c.offer == offer, _c.likely_turn.is_not(None)))
    return row[0] if row else None


def withdraw_likely_turn(tx: Transaction, key: ReplyKey) -> None:
    tx.run(update(reply_keys).where(_c.game == key.game, _c.offer == key.offer).values(likely_turn=None))


def void(tx: Transaction, game: int, player: str) -> None:
    tx.run(delete(reply_keys).where(_c.game == game, _c.player == player))


def prune(tx: Transaction, now: int) -> None:
    """However old, the keys of a seat that is awaited stay."""
    awaited = exists().where(games.c.id == _c.game, games.c.player == _c.player)
    tx.run(delete(reply_keys).where(_c.issued_at < now - KEPT, ~awaited))

"""Mail that has been handled, and how far each IMAP folder has been read."""

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import ColumnElement, bindparam, delete, select, update

from pbem.render.overview import SetAside
from pbem.store.database import Transaction
from pbem.store.mail_schema import folders, inbox
from pbem.store.statements import inserting_if_absent, matching, updating
from pbem.times import DAY, iso

SET_ASIDE = "set aside"
KEEP_REPLIES = 30 * DAY
KEPT_FOR_A_SEAT = 100
KEPT_OF_A_REPLY = 128 * 1024
KEEP_DEDUPE_KEYS = 400 * DAY  # far longer than any mail server goes on delivering


class Position(Struct, frozen=True):
    uid_validity: int = 0
    last_uid: int = 0
    fetched_at: int | None = None
    error: str | None = None


_HANDLED = select(inbox.c.mark).where(matching(inbox, "mark"))
_ADD = inserting_if_absent(inbox)
_DROP_TEXT = update(inbox).values(raw=None, sender=None, kept_at=None)
_EXPIRE = _DROP_TEXT.where(inbox.c.kept_at < bindparam("before"))
_DROP_OLD = delete(inbox).where(inbox.c.received_at < bindparam("before"), inbox.c.kept_at.is_(None))
_KEPT_FOR_SEAT = (
    select(inbox.c.mark)
    .where(inbox.c.game == bindparam("at_game"), inbox.c.player == bindparam("at_player"), inbox.c.kept_at > 0)
    .order_by(inbox.c.kept_at.desc())
)
_TRIM = _DROP_TEXT.where(inbox.c.mark.in_(_KEPT_FOR_SEAT.offset(bindparam("newest")).correlate(None)))
_STILL_ASIDE = (inbox.c.outcome == SET_ASIDE) & inbox.c.raw.is_not(None)
_SET_ASIDE = select(inbox.c.received_at, inbox.c.detail).where(_STILL_ASIDE).order_by(inbox.c.received_at)
_POSITION = select(*(folders.c[name] for name in Position.__struct_fields__)).where(matching(folders, "account"))
_NEW_POSITION = inserting_if_absent(folders)
_MOVE_POSITION = updating(folders, Position.__struct_fields__, by=("account",))


def is_handled(tx: Transaction, dedupe_key: str) -> bool:
    return tx.row(_HANDLED, mark=dedupe_key) is not None


def mark_handled(
    tx: Transaction,
    dedupe_key: str,
    now: int,
    outcome: str,
    *,
    game: int | None = None,
    player: str | None = None,
    sender: str | None = None,
    detail: str | None = None,
    raw: bytes | None = None,
    recipient: str | None = None,
) -> bool:
    """False if that key is there already. Of a message that is set aside, all is kept."""
    is_reply = raw is not None and outcome != SET_ASIDE
    marked = tx.run(
        _ADD,
        mark=dedupe_key,
        game=game,
        player=player,
        sender=sender,
        received_at=now,
        outcome=outcome,
        detail=detail,
        raw=raw[:KEPT_OF_A_REPLY] if raw and is_reply else raw,
        recipient=recipient,
        kept_at=now if is_reply else None,
    )
    if is_reply and outcome != "played":  # the game itself bounds those
        tx.run(_TRIM, at_game=game, at_player=player, newest=KEPT_FOR_A_SEAT)
    return bool(marked)


def prune(tx: Transaction, now: int) -> None:
    tx.run(_EXPIRE, before=now - KEEP_REPLIES)
    tx.run(_DROP_OLD, before=now - KEEP_DEDUPE_KEYS)


def set_aside(tx: Transaction) -> list[SetAside]:
    return [SetAside(iso(received_at), reason) for received_at, reason in tx.rows(_SET_ASIDE)]


def set_aside_messages(tx: Transaction) -> list[tuple[str, bytes, str | None]]:
    query = select(inbox.c.mark, inbox.c.raw, inbox.c.recipient).where(_STILL_ASIDE)
    return tx.rows(query.order_by(inbox.c.received_at))


def senders_set_aside(tx: Transaction) -> list[tuple[str, int]]:
    """With when each message came."""
    return tx.rows(select(inbox.c.sender, inbox.c.received_at).where(_STILL_ASIDE, inbox.c.sender.is_not(None)))


def clear_set_aside(tx: Transaction, dedupe_key: str) -> None:
    tx.run(delete(inbox).where(inbox.c.mark == dedupe_key, inbox.c.outcome == SET_ASIDE))


def erase(tx: Transaction, which: ColumnElement[bool]) -> int:
    """The dedupe keys stay, so that a redelivery still plays nothing."""
    return tx.run(update(inbox).where(which).values(raw=None, sender=None, recipient=None, detail=None, kept_at=None))


def erase_seat(tx: Transaction, game: int, player: str) -> int:
    return erase(tx, (inbox.c.game == game) & (inbox.c.player == player) & inbox.c.raw.is_not(None))


def stored(tx: Transaction, game: int) -> list[tuple[int, bytes]]:
    query = select(inbox.c.received_at, inbox.c.raw).where(inbox.c.game == game, inbox.c.raw.is_not(None))
    return tx.rows(query.order_by(inbox.c.received_at))


def position(tx: Transaction, account: str) -> Position:
    row = tx.row(_POSITION, account=account)
    return Position(*row) if row else Position()


def save_position(tx: Transaction, account: str, new: Position) -> None:
    if not tx.run(_MOVE_POSITION, at_account=account, **asdict(new)):
        tx.run(_NEW_POSITION, account=account, **asdict(new))

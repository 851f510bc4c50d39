"""Whether the player who holds a card has been told of it, and has written since, by the records of the mail."""

from sqlalchemy import bindparam, exists, func, select

from pbem.store.database import Transaction
from pbem.store.mail_schema import inbox, outbox, reply_keys
from pbem.store.outbox import OF_THIS_TURN, OVER_LIMIT, OVERTAKEN
from pbem.store.schema import games
from pbem.store.statements import matching
from pbem.times import DAY, MINUTE

# How long after its deadline a turn waits for mail that comes back. A player can make it do so for ever.
LONGEST_UNDELIVERED = 14 * DAY

_c = outbox.c
_QUEUED = _c.state == "queued"
_LONG_OVERDUE = exists().where(games.c.id == _c.game, games.c.deadline_at + LONGEST_UNDELIVERED < _c.queued_at)
_CALLS = select(_c.sent_at).where(matching(outbox, "game", "offer"), ~_LONG_OVERDUE)
_FIRST_CALL = _CALLS.order_by(_c.server_down == OVERTAKEN, _c.id).limit(1)
# A reminder, or the answer to a reply that did not play, which the server held up.
_HELD_UP = select(_c.sent_at).where(
    matching(outbox, "game"),
    OF_THIS_TURN,
    ~_LONG_OVERDUE,
    _c.kind.in_(("call", "error", "question", "sender")),
    _c.offer.is_(None) | (_c.offer == bindparam("offer")),
    (_QUEUED & (_c.attempts > 0)) | ((_c.attempts > 1) & (_c.sent_at > _c.queued_at + 10 * MINUTE)),
)
_FIRST_REPLY = select(func.min(inbox.c.received_at)).where(
    matching(inbox, "game", "player"), inbox.c.received_at >= bindparam("since"), inbox.c.outcome != "played"
)
_HAD_A_YES = exists().where(reply_keys.c.key == _c.key, reply_keys.c.answered == 1)
_LAST_HELD = select(func.max(_c.queued_at)).where(
    matching(outbox, "game"), OF_THIS_TURN, _c.kind == "sender", ~_HAD_A_YES
)
_STILL_SENDING = select(_c.id).where(
    matching(outbox, "game"), OF_THIS_TURN, _QUEUED, _c.server_down != OVER_LIMIT, ~_LONG_OVERDUE
)
_DEADLINE = select(games.c.deadline_at).where(matching(games, "id"))


def mailed_at(tx: Transaction, game: int, offer: int) -> int | None:
    """Since when the player has had all the mail for this card. None if not yet; 0 if no call is on record."""
    kinds = (_FIRST_CALL, _HELD_UP)
    times = [sent_at for mails in kinds for (sent_at,) in tx.rows(mails, game=game, offer=offer)]
    return None if None in times else max(times, default=0)


def first_reply(tx: Transaction, game: int, player: str, since: int) -> int | None:
    """When we first handled a reply of theirs that did not play, from that time on."""
    handled_at: int | None = tx.rows(_FIRST_REPLY, game=game, player=player, since=since)[0][0]
    return handled_at


def last_held(tx: Transaction, game: int) -> int | None:
    """When the awaited player was last asked "Was that you?", of the questions that have had no yes."""
    asked_at: int | None = tx.rows(_LAST_HELD, game=game)[0][0]
    return asked_at


def still_sending(tx: Transaction, game: int) -> bool:
    """Whether mail to the awaited player has yet to be taken by our own server."""
    return tx.row(_STILL_SENDING, game=game) is not None


def long_overdue(tx: Transaction, game: int, now: int) -> bool:
    deadline_at: int | None = tx.rows(_DEADLINE, id=game)[0][0]
    return deadline_at is not None and deadline_at + LONGEST_UNDELIVERED < now

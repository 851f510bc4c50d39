"""Who is owed a mail and why, and whether it has gone. The mail itself is written when it is sent."""

from collections.abc import Collection, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import bindparam, case, delete, exists, func, or_, select, true, update

from pbem.addresses import mailbox_of
from pbem.store.database import Row, Transaction
from pbem.store.mail_schema import outbox
from pbem.store.schema import games
from pbem.store.statements import inserting, matching, updating
from pbem.times import MINUTE

State = Literal["queued", "sent", "failed", "bounced"]

# Why a mail waits, if the fault is not its own: it goes as soon as the server answers, or when its time comes.
NO_SERVER, OVER_LIMIT = 1, 2
OVERTAKEN = 3  # in the same column, for a mail that was given up: a later one has gone out
SUSPECT = 4  # the server balked at this one as it does in an outage, so it may be the cause, and it goes last

CLAIM_SECONDS = 5 * MINUTE


class OutboxRow(Struct, kw_only=True):
    """One row. See the table for each field."""

    id: int = 0
    game: int | None
    player: str | None
    recipient: str
    kind: str
    key: str
    notice: str
    queued_at: int
    offer: int | None = None
    cause: str | None = None
    next_at: int = 0
    attempts: int = 0


class Recent(Struct, frozen=True):
    kind: str
    cause: str | None
    queued_at: int


_c = outbox.c
_QUEUED = _c.state == "queued"
_UNCLAIMED = _QUEUED & (_c.claimed == 0)
_READY = _QUEUED & (_c.next_at <= bindparam("now"))
UNDELIVERABLE = or_(_c.state == "failed", _c.state == "bounced")
MISSED = UNDELIVERABLE & (_c.server_down != OVERTAKEN)
IN_TROUBLE = or_(MISSED, _QUEUED & (_c.attempts > 0))
_INSERT = inserting(outbox).values(state="queued", server_down=0, claimed=0)
_NEXT_AT = select(func.min(_c.next_at)).where(_QUEUED)
LOCKED_ROWS = select(*(_c[name] for name in OutboxRow.__struct_fields__)).with_for_update(skip_locked=True)
_SUSPECT = _c.server_down == SUSPECT
_TIMES_BALKED_AT = case((_SUSPECT, _c.attempts), else_=0)
_DUE = (
    LOCKED_ROWS.where(_READY)
    .order_by(_TIMES_BALKED_AT, _c.offer.is_(None), _c.next_at, _c.id)
    .limit(bindparam("count"))
)
_ONE_AT_A_TIME = select(func.pg_advisory_xact_lock(1885496687))
_OF_GAMES = LOCKED_ROWS.where(_c.game.in_(bindparam("games", expanding=True)), _READY | _UNCLAIMED).order_by(_c.id)
_WITH_CAUSE = select(*LOCKED_ROWS.selected_columns).where(_c.game.is_(None), _c.cause == bindparam("cause"))
_IN_IDS = _c.id.in_(bindparam("ids", expanding=True))
_REMAINING = select(_c.id).where(_IN_IDS).with_for_update()
_HOLD = update(outbox).where(_IN_IDS).values(next_at=bindparam("until"), claimed=1)
_RENEW = _HOLD.where(_c.claimed == 1)
_RELEASE = update(outbox).where(_IN_IDS, _QUEUED).values(next_at=0, claimed=0)
_REMOVE = delete(outbox).where(_IN_IDS)
_REVISED = ("player", "kind", "key", "notice", "offer", "cause", "attempts")
_REVISE = updating(outbox, _REVISED, by=("id",))
_SETTLE = updating(outbox, ("state", "attempts", "server_down", "next_at", "claimed", "sent_at", "error"), by=("id",))
_SENT = (
    update(outbox)
    .where(_IN_IDS, _c.claimed == 1)  # its bounce can be quicker than we are
    .values(state="sent", attempts=_c.attempts + 1, server_down=0, claimed=0, error=None)
    .values(next_at=bindparam("now"), sent_at=bindparam("now"))
)
_WAKE_ALL = update(outbox).where(_UNCLAIMED, _c.attempts > 0).values(next_at=0)
_WAKE_STRANDED = update(outbox).where(_UNCLAIMED, _c.server_down == NO_SERVER).values(next_at=0, server_down=0)
_WAITING = (
    select(_c.id, _c.attempts, _SUSPECT).where(_READY | (_UNCLAIMED & _SUSPECT)).with_for_update(skip_locked=True)
)
_EXCUSE = update(outbox).where(_UNCLAIMED, _c.queued_at < bindparam("since")).values(queued_at=bindparam("since"))
_RECENT = (
    select(_c.kind, _c.cause, _c.queued_at)
    .where(matching(outbox, "mailbox", "recipient"), _c.queued_at > bindparam("after"))
    .where(_c.game.is_not_distinct_from(bindparam("game")))
    .order_by(_c.queued_at)
)
_DROP_HELD_BACK = delete(outbox).where(
    matching(outbox, "game", "recipient", "cause"), _UNCLAIMED, _c.queued_at > bindparam("now")
)
# The mail of a turn still unplayed is kept, since that player's clock counts from it.
OF_THIS_TURN = exists().where(games.c.id == _c.game, games.c.player == _c.player, games.c.since <= _c.queued_at)


def enqueue(tx: Transaction, mails: Sequence[OutboxRow]) -> None:
    rows = [asdict(mail) | {"mailbox": mailbox_of(mail.recipient)} for mail in mails]
    for row in rows:
        del row["id"]
    tx.run_many(_INSERT, rows)


def recent(tx: Transaction, game: int | None, recipient: str, after: int) -> list[Recent]:
    """One game's mail to an address, or with None, its mail that belongs to no game. The oldest first."""
    rows = tx.rows(_RECENT, game=game, mailbox=mailbox_of(recipient), recipient=recipient, after=after)
    return [Recent(*row) for row in rows]


def with_cause(tx: Transaction, cause: str) -> list[OutboxRow]:
    """Of the mail that belongs to no game."""
    return as_rows(tx.rows(_WITH_CAUSE, cause=cause))


def drop_held_back(tx: Transaction, game: int, recipient: str, cause: str, now: int) -> None:
    tx.run(_DROP_HELD_BACK, game=game, recipient=recipient, cause=cause, now=now)


def next_due(tx: Transaction) -> int | None:
    due: int | None = tx.rows(_NEXT_AT)[0][0]
    return due


def as_rows(rows: list[Row]) -> list[OutboxRow]:
    return [OutboxRow(**dict(zip(OutboxRow.__struct_fields__, row, strict=True))) for row in rows]


def lock_due(tx: Transaction, now: int, count: int) -> list[OutboxRow]:
    """Calls to play first. Held until the transaction ends.

    Workers take turns at this, as they do in SQLite, or each could take a part of what should go as one mail.
    """
    if tx.connection.dialect.name == "postgresql":
        tx.run(_ONE_AT_A_TIME)
    return as_rows(tx.rows(_DUE, now=now, count=count))


def lock_waiting(tx: Transaction, game_ids: Sequence[int], now: int) -> list[OutboxRow]:
    """All that these games owe and no worker is sending, due or not. The oldest first."""
    return as_rows(tx.rows(_OF_GAMES, games=game_ids, now=now)) if game_ids else []


def lock_remaining(tx: Transaction, mails: Sequence[int]) -> set[int]:
    return {mail for (mail,) in tx.rows(_REMAINING, ids=mails)} if mails else set()


def hold(tx: Transaction, mails: Sequence[int], until: int) -> None:
    """Claim them past the transaction. If the worker dies, the claim runs out."""
    if mails:
        tx.run(_HOLD, ids=mails, until=until)


def renew(tx: Transaction, mails: Sequence[int], until: int) -> None:
    tx.run(_RENEW, ids=mails, until=until)


def release(tx: Transaction, mails: Sequence[int]) -> None:
    if mails:
        tx.run(_RELEASE, ids=mails)


def remove(tx: Transaction, mails: Sequence[int]) -> None:
    if mails:
        tx.run(_REMOVE, ids=mails)


def revise(tx: Transaction, mails: Sequence[OutboxRow]) -> None:
    tx.run_many(_REVISE, [{"at_id": mail.id} | {name: getattr(mail, name) for name in _REVISED} for mail in mails])


def note_sent(tx: Transaction, mails: Sequence[OutboxRow], now: int) -> None:
    if mails:
        tx.run(_SENT, ids=[mail.id for mail in mails], now=now)


def settle(
    tx: Transaction,
    mail: int,
    state: State,
    attempts: int,
    moment: int,
    error: str | None = None,
    server_down: int = 0,
) -> None:
    """For a mail that did not go. `moment` is when it failed, or when to try again."""
    tx.run(
        _SETTLE, at_id=mail, state=state, attempts=attempts, server_down=server_down, next_at=moment, claimed=0,
        sent_at=None, error=error,
    )  # fmt: skip


def waiting(tx: Transaction, now: int) -> list[tuple[int, int, bool]]:
    """All mail that is due or suspected: its id, its attempts, and whether it is a suspect."""
    return tx.rows(_WAITING, now=now)


def excuse_wait(tx: Transaction, since: int) -> None:
    """An outage of ours must not use up the days that a recipient gets."""
    tx.run(_EXCUSE, since=since)


def wake(tx: Transaction, everything: bool) -> None:
    """Cut short the back-off of all mail, or of mail that only waited for the server."""
    tx.run(_WAKE_ALL if everything else _WAKE_STRANDED)


def requeue(tx: Transaction, now: int, mail: int | None) -> int:
    chosen = MISSED if mail is None else UNDELIVERABLE & (_c.id == mail)
    again = {"state": "queued", "attempts": 0, "server_down": 0, "next_at": 0, "queued_at": now}
    return tx.run(update(outbox).where(chosen).values(again))


def drop(tx: Transaction, game: int, player: str) -> None:
    tx.run(delete(outbox).where(_c.game == game, _c.player == player))


def drop_unsent_to(tx: Transaction, address: str) -> None:
    tx.run(delete(outbox).where(_c.mailbox == mailbox_of(address), _c.state != "sent"))


def drop_own_news(tx: Transaction, game: int, player: str, *, keep_card: bool) -> None:
    """The unsent mail that only tells a seat what it did itself. With `keep_card`, not if it shows their card."""
    waiting = (_c.game == game, _c.player == player, _c.cause == player, _UNCLAIMED)
    tx.run(delete(outbox).where(*waiting, _c.kind.in_(["answer", "news"]), _c.offer.is_(None) if keep_card else true()))


def mailed_because(tx: Transaction, cause: str, after: int) -> list[str]:
    """The mailbox of each such mail."""
    mails = select(_c.mailbox).where(_c.cause == cause, _c.queued_at > after)
    return [mailbox for (mailbox,) in tx.rows(mails)]


def refresh_after_restore(tx: Transaction, now: int, answers: Collection[str]) -> None:
    """Mail is written from the log when it is sent, so what waited stays true, except the kinds in `answers`."""
    tx.run(delete(outbox).where(_QUEUED, _c.kind.in_(answers)))
    tx.run(update(outbox).where(_QUEUED).values(queued_at=now, next_at=0, attempts=0, claimed=0, server_down=0))
    tx.run(update(outbox).where(~_QUEUED).values(offer=None))  # so that a clock waits for its new turn mail

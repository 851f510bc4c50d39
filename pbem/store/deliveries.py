"""What became of the outbox's mail: which did not arrive, when that stops mattering, and how long it is on record."""

from collections.abc import Sequence
from typing import get_args

from msgspec import Struct
from sqlalchemy import bindparam, case, delete, exists, func, select, update

from pbem.addresses import mailbox_of
from pbem.render.overview import Trouble
from pbem.store import calls
from pbem.store.database import Transaction
from pbem.store.mail_schema import outbox
from pbem.store.outbox import (
    IN_TROUBLE,
    LOCKED_ROWS,
    MISSED,
    NO_SERVER,
    OF_THIS_TURN,
    OVERTAKEN,
    UNDELIVERABLE,
    OutboxRow,
    State,
    as_rows,
    remove,
    requeue,
)
from pbem.store.schema import games
from pbem.store.statements import matching
from pbem.times import DAY, HOUR, iso

KEEP_SENT_SECONDS = 14 * DAY  # long enough for a late bounce to be matched and sent again

_c = outbox.c
_AWAITED = _c.offer.is_not(None) & OF_THIS_TURN  # a clock waits for it
_OVERTAKEN = UNDELIVERABLE & (_c.server_down == OVERTAKEN)
_GONE_WITH_KEY = LOCKED_ROWS.where(matching(outbox, "key"), (_c.state == "sent") | (_c.claimed == 1)).with_for_update()
_LAST_TRIED = (
    select(_c.error)
    .where(matching(outbox, "mailbox"), _c.attempts > 0, _c.server_down == 0)
    .order_by(_c.queued_at.desc(), _c.id.desc())
    .limit(1)
)
_FAILED_BEFORE = (
    select(_c.id).where(matching(outbox, "mailbox"), _c.game.is_not_distinct_from(bindparam("game")), UNDELIVERABLE)
).limit(1)
_MISSED_AT = select(_c.id, _c.game, _c.mailbox, _AWAITED).where(
    MISSED, _c.mailbox.in_(bindparam("mailboxes", expanding=True))
)
_OVERTAKE = update(outbox).where(_c.id == bindparam("mail"), MISSED).values(server_down=OVERTAKEN)
_FAILED_FOR_SEAT = select(_c.id, MISSED & _AWAITED).where(matching(outbox, "game", "player"), UNDELIVERABLE)
_PRUNE = delete(outbox).where((_c.state == "sent") | _OVERTAKEN, _c.next_at < bindparam("before"), ~OF_THIS_TURN)
_NOW = bindparam("now", type_=_c.next_at.type)
_UNTRIED = (_c.state == "queued") & (_c.attempts == 0) & (_c.claimed == 0)
_BRING_BACK = (
    update(outbox)
    .where(_c.state.in_(get_args(State)), _c.next_at > bindparam("past_any_retry"))
    .where(~_UNTRIED | (_c.next_at > bindparam("past_any_cap")))
    .values(
        next_at=_NOW,
        queued_at=case((_c.queued_at > _NOW, _NOW), else_=_c.queued_at),
        sent_at=case((_c.sent_at.is_not(None), _NOW), else_=_c.sent_at),
    )
)
_QUEUED = _c.state == "queued"
_BACKLOG = select(
    exists().where(_QUEUED, _c.next_at <= bindparam("now")),
    exists().where(_QUEUED, _c.server_down == NO_SERVER),
    exists().where(MISSED),
)
_COUNTS = select(_c.state, func.count()).where(~_OVERTAKEN).group_by(_c.state)
_TROUBLES = (
    select(_c.id, games.c.name, _c.player, _c.recipient, _c.state, _c.attempts, _c.error, _c.next_at)
    .outerjoin_from(outbox, games)
    .where(IN_TROUBLE)
    .order_by(_c.id)
)


class Backlog(Struct, frozen=True):
    due: bool
    stranded: bool  # some mail waits only for the server
    missed: bool  # some mail failed, and no later one has overtaken it


def backlog(tx: Transaction, now: int) -> Backlog:
    return Backlog(*map(bool, tx.rows(_BACKLOG, now=now)[0]))


def lock_gone(tx: Transaction, key: str) -> OutboxRow | None:
    """The mail with this key, if it has gone out or is just going."""
    return next(iter(as_rows(tx.rows(_GONE_WITH_KEY, key=key))), None)


def unreachable(tx: Transaction, mailbox: str) -> str | None:
    """Why the last mail tried did not reach this mailbox, given in its normal form."""
    row = tx.row(_LAST_TRIED, mailbox=mailbox)
    return row[0] if row else None


def failed_before(tx: Transaction, mail: OutboxRow) -> bool:
    """Whether this game's mail to that mailbox has failed lately, with no reply from the seat since."""
    return tx.row(_FAILED_BEFORE, mailbox=mailbox_of(mail.recipient), game=mail.game) is not None


def overtake(tx: Transaction, sent: Sequence[OutboxRow]) -> None:
    """Earlier failures are no longer shown. They stay on record, since these mails may yet bounce as well."""
    if not sent:
        return
    for failed, game, mailbox, awaited in tx.rows(_MISSED_AT, mailboxes=[mailbox_of(mail.recipient) for mail in sent]):
        later = [mail for mail in sent if (mail.game, mailbox_of(mail.recipient)) == (game, mailbox)]
        if any(mail.id != failed and (mail.offer is not None or not awaited) for mail in later):
            tx.run(_OVERTAKE, mail=failed)


def heard_from(tx: Transaction, game: int, player: str, now: int) -> None:
    """The seat has replied, so its failures are over. A turn mail that it still lacks is sent again."""
    for failed, awaited in tx.rows(_FAILED_FOR_SEAT, game=game, player=player):
        if awaited and not calls.long_overdue(tx, game, now):
            requeue(tx, now, failed)
        else:
            remove(tx, [failed])


def prune(tx: Transaction, now: int) -> None:
    tx.run(_PRUNE, before=now - KEEP_SENT_SECONDS)


def bring_back(tx: Transaction, now: int) -> None:
    """Only a clock that was wrong for a while leaves times so far ahead, and a game would wait for them."""
    tx.run(_BRING_BACK, past_any_retry=now + 5 * HOUR, past_any_cap=now + 2 * DAY, now=now)


def counts(tx: Transaction) -> dict[str, int]:
    return {"queued": 0, "sent": 0, "failed": 0, "bounced": 0} | dict(tx.rows(_COUNTS))


def troubles(tx: Transaction) -> list[Trouble]:
    return [
        Trouble(mail, game or "", player or "", to, state, attempts, error, iso(at) if state == "queued" else None)
        for mail, game, player, to, state, attempts, error, at in tx.rows(_TROUBLES)
    ]

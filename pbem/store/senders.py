"""The other addresses that a mailbox was asked about, and its answers. They hold in every game."""

from typing import Literal

from msgspec import Struct
from sqlalchemy import bindparam, delete, select

from pbem.addresses import mailbox_of
from pbem.store import mailboxes
from pbem.store.database import Transaction
from pbem.store.people_schema import senders
from pbem.store.statements import inserting, matching
from pbem.times import DAY

SenderState = Literal["asked", "accepted", "refused"]


class Standing(Struct, frozen=True):
    state: SenderState | None = None
    asked_at: int = 0
    unsigned: int = 0  # its honest mail fails DMARC. A mailbox can have a row for itself, to say so


_c = senders.c
_ONE_SENDER = matching(senders, "mailbox", "sender")
_STANDING = select(_c.state, _c.asked_at, _c.unsigned).where(_ONE_SENDER)
_SPEAKS_FOR = select(_c.mailbox).where(matching(senders, "sender"), _c.state == "accepted")
_ACCEPTED = (
    select(_c.sender)
    .where(matching(senders, "mailbox"), _c.state == "accepted", _c.sender != _c.mailbox)
    .order_by(_c.sender)
)
_LONG_UNANSWERED = (_c.state == "asked") & (_c.asked_at < bindparam("before"))
_DROP = delete(senders).where(matching(senders, "mailbox"), matching(senders, "sender") | _LONG_UNANSWERED)
_ADD = inserting(senders)


def standing(tx: Transaction, address: str, sender: str) -> Standing:
    return Standing(*tx.row(_STANDING, mailbox=mailbox_of(address), sender=mailbox_of(sender)) or ())


def record(tx: Transaction, address: str, sender: str, state: SenderState, now: int, unsigned: bool = False) -> None:
    pair = {"mailbox": mailbox_of(address), "sender": mailbox_of(sender)}
    mailboxes.lock(tx, address)
    tx.run(_DROP, before=now - DAY, **pair)
    tx.run(_ADD, state=state, asked_at=now, unsigned=int(unsigned), **pair)


def speaks_for(tx: Transaction, sender: str) -> list[str]:
    """The mailboxes that have accepted it."""
    return [mailbox for (mailbox,) in tx.rows(_SPEAKS_FOR, sender=mailbox_of(sender))]


def accepted_by(tx: Transaction, address: str) -> list[str]:
    return [sender for (sender,) in tx.rows(_ACCEPTED, mailbox=mailbox_of(address))]


def with_any_tag(tx: Transaction, sender: str) -> list[str]:
    return [spelt for (spelt,) in tx.rows(select(_c.sender).where(mailboxes.any_tag(_c.sender, sender)).distinct())]


def erase(tx: Transaction, address: str) -> int:
    return tx.run(delete(senders).where((_c.mailbox == mailbox_of(address)) | (_c.sender == mailbox_of(address))))

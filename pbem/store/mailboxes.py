"""What is true of an address in every game. Each function takes any of its spellings."""

from collections.abc import Collection

from msgspec import Struct
from sqlalchemy import bindparam, delete, func, select, update

from pbem.addresses import mailbox_of
from pbem.store.database import Transaction
from pbem.store.mail_schema import outbox
from pbem.store.people_schema import mailboxes
from pbem.store.statements import inserting_if_absent, matching


class Mailbox(Struct, frozen=True):
    stopped_at: int | None = None
    timezone: str | None = None
    approached_at: int | None = None
    known_at: int | None = None
    started_at: int | None = None

    @property
    def stopped(self) -> bool:
        return self.stopped_at is not None


_c = mailboxes.c
_FIND = select(*(_c[name] for name in Mailbox.__struct_fields__)).where(matching(mailboxes, "mailbox"))
_LOCK = _FIND.with_for_update()
_ADD = inserting_if_absent(mailboxes)
_SET = update(mailboxes).where(_c.mailbox == bindparam("at_mailbox"))
_CAUSED = select(func.count()).where(matching(outbox, "mailbox", "cause"), outbox.c.queued_at > bindparam("after"))
_STOPPED = select(_c.mailbox).where(_c.mailbox.in_(bindparam("among", expanding=True)), _c.stopped_at.is_not(None))


def find(tx: Transaction, address: str) -> Mailbox:
    return Mailbox(*tx.row(_FIND, mailbox=mailbox_of(address)) or ())


def exists(tx: Transaction, address: str) -> bool:
    return tx.row(_FIND, mailbox=mailbox_of(address)) is not None


def known_as(tx: Transaction, sender: str) -> str | None:
    """The one mailbox on file that a mail with no key speaks for, in its normal form."""
    return mailbox_of(sender) if exists(tx, sender) else None


def writes_for(tx: Transaction, sender: str, address: str) -> bool:
    """Whether a reply from `sender`, to a mail that went to `address`, comes from that mailbox."""
    return mailbox_of(sender) == mailbox_of(address)


def lock(tx: Transaction, address: str) -> Mailbox:
    """Adds it if it is new. Makes PostgreSQL's writers about one mailbox take turns."""
    tx.run(_ADD, mailbox=mailbox_of(address))
    return Mailbox(*tx.rows(_LOCK, mailbox=mailbox_of(address))[0])


def change(tx: Transaction, address: str, **fields: int | str | None) -> None:
    tx.run(_SET, at_mailbox=mailbox_of(address), **fields)


def stopped_among(tx: Transaction, addresses: Collection[str]) -> set[str]:
    """As they were spelt."""
    if not addresses:
        return set()
    stopped = {mailbox for (mailbox,) in tx.rows(_STOPPED, among=[mailbox_of(address) for address in addresses])}
    return {address for address in addresses if mailbox_of(address) in stopped}


def mails_because(tx: Transaction, address: str, cause: str, after: int) -> int:
    """To all its spellings, so that a new +tag gets round no limit."""
    count: int = tx.rows(_CAUSED, mailbox=mailbox_of(address), cause=cause, after=after)[0][0]
    return count


def erase(tx: Transaction, address: str) -> int:
    return tx.run(delete(mailboxes).where(_c.mailbox == mailbox_of(address)))

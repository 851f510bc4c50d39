"""What is true of an address in every game. Each function takes any of its spellings.

Two +tags are two mailboxes, though one inbox may be behind both. So limits on mail count over every tag.
"""

import time
from collections.abc import Collection

from msgspec import Struct
from sqlalchemy import ColumnElement, bindparam, delete, func, select, true, update

from pbem.addresses import mailbox_of, untagged
from pbem.store.database import Transaction
from pbem.store.mail_schema import outbox
from pbem.store.people_schema import mailboxes, persons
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
_MAILBOX = select(*(_c[name] for name in Mailbox.__struct_fields__))
_FIND = _MAILBOX.where(matching(mailboxes, "mailbox"))
_LOCK = _FIND.with_for_update()
_ADD = inserting_if_absent(mailboxes)
_SET = update(mailboxes).where(_c.mailbox == bindparam("at_mailbox"))


def any_tag(column: ColumnElement[str], address: str) -> ColumnElement[bool]:
    """Whether a column of normal forms holds this address with any tag, or none."""
    name, _, domain = (bare := untagged(address)).rpartition("@")
    tagged = column.startswith(f"{name}+", autoescape=True) & column.endswith(f"@{domain}", autoescape=True)
    return (column == bare) | tagged


def find(tx: Transaction, address: str) -> Mailbox:
    row = tx.row(_FIND, mailbox=mailbox_of(address))
    return Mailbox(*row) if row else Mailbox(stopped_at=_stop_that_covers(tx, address))


def _stop_that_covers(tx: Transaction, address: str) -> int | None:
    """A new tag gets round neither the bare address's `stop`, nor one from when all tags were one mailbox."""
    covers = (_c.mailbox == untagged(address)) | (_c.stopped_at == _c.stopped_every_tag_at)
    stops = select(func.max(_c.stopped_at)).where(_c.stopped_at >= 0, covers, any_tag(_c.mailbox, address))
    stopped_at: int | None = tx.rows(stops)[0][0]
    return stopped_at


def exists(tx: Transaction, address: str) -> bool:
    return tx.row(_FIND, mailbox=mailbox_of(address)) is not None


def with_any_tag(tx: Transaction, address: str) -> list[Mailbox]:
    """Those on file that differ from it at most by their tag."""
    return [Mailbox(*row) for row in tx.rows(_MAILBOX.where(any_tag(_c.mailbox, address)).order_by(_c.mailbox))]


def tags_on_file(tx: Transaction, address: str, *, of_persons: bool = False) -> list[str]:
    """Their normal forms. `of_persons` leaves out one that is nobody's, such as one that somebody has moved from."""
    chosen = _c.mailbox.in_(select(persons.c.mailbox)) if of_persons else true()
    names = select(_c.mailbox).where(any_tag(_c.mailbox, address), chosen).order_by(_c.mailbox)
    return [mailbox for (mailbox,) in tx.rows(names)]


def known_as(tx: Transaction, sender: str) -> str | None:
    """The one mailbox on file that a mail with no key speaks for, in its normal form."""
    own, bare = mailbox_of(sender), untagged(sender)
    if own != bare:
        return next((mailbox for mailbox in (own, bare) if exists(tx, mailbox)), None)
    if tx.row(select(persons.c.id).where(persons.c.mailbox == own)):
        return own
    if exists(tx, own):  # though it is nobody's now: they may have moved to a tag
        tagged = [] if find(tx, own).stopped else tags_on_file(tx, own, of_persons=True)
        return tagged[0] if len(tagged) == 1 else own
    tagged = tags_on_file(tx, own, of_persons=True) or tags_on_file(tx, own)
    return tagged[0] if len(tagged) == 1 else None


def writes_for(tx: Transaction, sender: str, address: str) -> bool:
    """Whether a reply from `sender`, to a mail that went to `address`, comes from that mailbox.

    Most mail programs answer from the bare address, and some people tag all that they send.
    """
    writer, reader = mailbox_of(sender), mailbox_of(address)
    return writer in (reader, untagged(reader)) or (untagged(writer) == reader and not exists(tx, writer))


def lock(tx: Transaction, address: str) -> Mailbox:
    """Adds it if it is new. Makes PostgreSQL's writers about one mailbox take turns."""
    mailbox = mailbox_of(address)
    if not (row := tx.row(_LOCK, mailbox=mailbox)):
        # By the real clock, since it is compared with the times at which a mail server took messages in.
        tx.run(_ADD, mailbox=mailbox, known_at=int(time.time()), stopped_at=_stop_that_covers(tx, address))
        [row] = tx.rows(_LOCK, mailbox=mailbox)
    return Mailbox(*row)


def change(tx: Transaction, address: str, **fields: int | str | None) -> None:
    tx.run(_SET, at_mailbox=mailbox_of(address), **fields)


def stopped_among(tx: Transaction, addresses: Collection[str]) -> set[str]:
    """As they were spelt."""
    return {address for address in addresses if find(tx, address).stopped}


def mails_because(tx: Transaction, address: str, cause: str, after: int) -> int:
    """To all its spellings, so that a new +tag gets round no limit."""
    sent = select(func.count()).where(any_tag(outbox.c.mailbox, address), outbox.c.cause == cause)
    count: int = tx.rows(sent.where(outbox.c.queued_at > after))[0][0]
    return count


def erase(tx: Transaction, address: str) -> int:
    return tx.run(delete(mailboxes).where(_c.mailbox == mailbox_of(address)))


def all_stopped(tx: Transaction) -> set[str]:
    return {mailbox for (mailbox,) in tx.rows(select(_c.mailbox).where(_c.stopped_at >= 0))}

"""How the mail is doing."""

from msgspec import Struct

from pbem.club import Club
from pbem.mail.fetching import account
from pbem.store import inbox, outbox
from pbem.store.database import Transaction
from pbem.times import iso


class Status(Struct, frozen=True):
    queued: int
    sent: int
    failed: int
    bounced: int
    undelivered: list[outbox.Trouble]
    set_aside: list[inbox.SetAside]
    fetched_at: str | None
    fetch_error: str | None


def mail_status(club: Club) -> Status:
    def read(tx: Transaction) -> Status:
        position = inbox.position(tx, account(club.settings))
        return Status(
            **outbox.counts(tx),
            undelivered=outbox.troubles(tx),
            set_aside=inbox.set_aside(tx),
            fetched_at=iso(position.fetched_at) if position.fetched_at else None,
            fetch_error=position.error,
        )

    return club.database.read(read)

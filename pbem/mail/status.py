"""How the mail is doing."""

from pbem.app.runtime import App
from pbem.mail.gaps import holds_clocks
from pbem.mail.inbound.imap import account
from pbem.render.overview import SetAside, Status
from pbem.store import deliveries, inbox, skipped
from pbem.store.database import Transaction
from pbem.times import iso


def mail_status(app: App) -> Status:
    def read(tx: Transaction) -> Status:
        position = inbox.position(tx, account(app.settings))
        return Status(
            **deliveries.counts(tx),
            undelivered=deliveries.troubles(tx),
            set_aside=[*inbox.set_aside(tx), *map(_skipped, skipped.every(tx))],
            fetched_at=iso(position.fetched_at) if position.fetched_at else None,
            fetch_error=position.error,
        )

    return app.database.read(read)


def _skipped(message: skipped.Skipped) -> SetAside:
    waiting = (
        "Every clock waits for it. " if message.sender is None else f"The clocks of {message.sender} wait for it. "
    )
    return SetAside(
        iso(message.since),
        f"Skipped message {message.uid} in {message.account.partition('/')[2]}, which the server would not hand over "
        f"({message.reason}). {waiting if holds_clocks(message) else ''}"
        "It stays there, and pbem mail fetch asks for it again.",
    )

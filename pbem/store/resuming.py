"""Bring the outbox of a backup up to the present."""

from collections.abc import Collection

from sqlalchemy import delete, update

from pbem.store.database import Transaction
from pbem.store.mail_schema import outbox


def refresh_mail(tx: Transaction, now: int, answers: Collection[str]) -> None:
    """Mail is written from the log when it is sent, so what waited stays true, except the kinds in `answers`."""
    queued = outbox.c.state == "queued"
    tx.run(delete(outbox).where(queued, outbox.c.kind.in_(answers)))
    tx.run(update(outbox).where(queued).values(queued_at=now, next_at=0, attempts=0, claimed=0, server_down=0))
    tx.run(update(outbox).where(~queued).values(offer=None))  # so that a clock waits for its new turn mail

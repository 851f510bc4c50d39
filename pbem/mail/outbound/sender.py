"""Empty the outbox: by SMTP, or with no server set, into a Maildir."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from hashlib import sha256
from pathlib import Path

from engine.errors import Error
from pbem.app.runtime import App
from pbem.errors import Unavailable
from pbem.mail.outbound import alerts
from pbem.mail.outbound.drafts import ComposedMail, note_sent, write_due
from pbem.mail.transport.smtp import FINAL_DOT_SECONDS, Rejected, SmtpConnection
from pbem.render.overview import Delivery
from pbem.settings import Server
from pbem.store import deliveries, outbox
from pbem.store.database import Transaction
from pbem.store.deliveries import Backlog
from pbem.times import DAY, HOUR, MINUTE

GIVE_UP_AFTER = 7 * DAY  # on a recipient who keeps putting us off. An outage is waited out, however long
# Seconds before the first retry, and the longest wait. Each failure doubles it.
SERVER_BACKOFF = (2, 10 * MINUTE)
MESSAGE_BACKOFF = (MINUTE, 4 * HOUR)


def deliver(app: App, *, force: bool = False, stop: Callable[[], bool] = lambda: False) -> Delivery:
    """Send what is due, or with `force`, all that waits. A failing server is reported, not raised."""
    if force:
        app.database.write(partial(outbox.wake, everything=True))
    delivery = Delivery()
    backlog = _backlog(app)
    if not backlog.due:
        return delivery
    try:
        if app.settings.smtp:
            _by_smtp(app, app.settings.smtp, backlog, delivery, stop)
        else:
            for batch in _batches(app, delivery, stop):
                _to_maildir(app.settings.outbox, batch)
                app.database.write(partial(_note_gone, mails=batch, backlog=backlog, now=app.now()))
                delivery.sent += len(batch)
    except _TransportDown as error:
        delivery.problem = str(error)
        delivery.postponed += app.database.write(partial(_postpone_all, outage=error, now=app.now()))
    return delivery


class _TransportDown(Exception):
    def __init__(
        self, reason: object, unsent: Sequence[ComposedMail] = (), suspect: outbox.OutboxRow | None = None
    ) -> None:
        super().__init__(reason)
        self.unsent = [mail.row.id for mail in unsent]  # claimed, and not tried
        self.suspect = suspect  # the one that was being sent


def _backlog(app: App) -> Backlog:
    return app.database.glance(partial(deliveries.backlog, now=app.now()))


def _batches(app: App, delivery: Delivery, stop: Callable[[], bool]) -> Iterator[list[ComposedMail]]:
    while not stop() and (batch := write_due(app)) is not None:
        for mail in batch:
            if mail.fault:
                _give_up(app, delivery, mail, mail.fault, unreachable=False)
                delivery.problem = f"The mail to {mail.row.recipient} failed. {mail.fault}."
        yield [mail for mail in batch if not mail.fault]
        if not _backlog(app).due:
            return


def _note_gone(tx: Transaction, mails: list[ComposedMail], backlog: Backlog, now: int) -> None:
    note_sent(tx, mails, now)
    if backlog.missed:
        deliveries.overtake(tx, [mail.row for mail in mails])


def _give_up(app: App, delivery: Delivery, mail: ComposedMail, reason: str, unreachable: bool) -> None:
    def settle(tx: Transaction) -> None:
        alerts.report_undelivered(tx, app, mail.row, reason, unreachable)
        outbox.settle(tx, mail.row.id, "failed", mail.row.attempts + 1, app.now(), reason)

    app.database.write(settle)
    delivery.failed += 1


def _put_off(app: App, delivery: Delivery, mail: ComposedMail, reason: str, seconds: int) -> None:
    row = mail.row
    app.database.write(lambda tx: outbox.settle(tx, row.id, "queued", row.attempts + 1, app.now() + seconds, reason))
    delivery.postponed += 1


def _file_name(mail: outbox.OutboxRow) -> str:
    """It is fixed, so writing a mail again after a crash replaces it."""
    return f"{mail.queued_at}.{mail.id:012}{sha256(mail.key.encode()).hexdigest()[:8]}.pbem"


def _to_maildir(folder: Path, batch: list[ComposedMail]) -> None:
    try:
        for mail in batch:
            name = _file_name(mail.row)
            with open(folder / "tmp" / name, "wb", opener=partial(os.open, mode=0o600)) as file:
                file.write(mail.raw)
                file.flush()
                os.fsync(file.fileno())
            (folder / "tmp" / name).replace(folder / "new" / name)
        if batch and os.name == "posix":
            descriptor = os.open(folder / "new", os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
    except OSError as error:
        raise _TransportDown(f"Cannot write to {folder}: {error.strerror}.", batch) from None


def _by_smtp(app: App, server: Server, backlog: Backlog, delivery: Delivery, stop: Callable[[], bool]) -> None:
    try:
        connection = SmtpConnection(server, app.settings.address, stop)
    except Unavailable as error:
        raise _TransportDown(error) from None
    with closing(connection):
        if backlog.stranded:
            app.database.write(partial(outbox.wake, everything=False))
        for batch in _batches(app, delivery, stop):
            for number, mail in enumerate(batch):
                try:
                    connection.send(mail.row.recipient, mail.raw, partial(_claim_for_longer, app, batch[number:]))
                except Rejected as error:
                    _note_rejection(app, delivery, mail, error)
                except Unavailable as error:
                    raise _TransportDown(error, batch[number + 1 :], mail.row) from None
                else:
                    app.database.write(partial(_note_gone, mails=[mail], backlog=backlog, now=app.now()))
                    delivery.sent += 1


def _claim_for_longer(app: App, mails: Sequence[ComposedMail]) -> None:
    """Or another worker would take them for a dead one's, and send them too."""
    until = app.now() + FINAL_DOT_SECONDS + outbox.CLAIM_SECONDS
    with suppress(Error):
        app.database.write(partial(outbox.renew, mails=[mail.row.id for mail in mails], until=until))


def _note_rejection(app: App, delivery: Delivery, mail: ComposedMail, error: Rejected) -> None:
    theirs = error.blame == "recipient"
    if error.permanent or (theirs and app.now() - mail.row.queued_at > GIVE_UP_AFTER):
        _give_up(app, delivery, mail, str(error), unreachable=theirs)
    else:
        _put_off(app, delivery, mail, str(error), _wait(mail.row.attempts, MESSAGE_BACKOFF))
    delivery.problem = f"The server did not take the mail to {mail.row.recipient}: {str(error).rstrip('.')}."


def _wait(failures: int, backoff: tuple[int, int]) -> int:
    return min(backoff[0] << min(failures, 20), backoff[1])


def _postpone_all(tx: Transaction, outage: _TransportDown, now: int) -> int:
    reason = str(outage)
    outbox.release(tx, outage.unsent)
    if suspect := outage.suspect:
        outbox.settle(tx, suspect.id, "queued", suspect.attempts + 1, now, reason, outbox.SUSPECT)
    waiting = outbox.waiting(tx, now)
    # Suspects share one timer, or each would cost a login. Those not tried keep their count, so that they take turns.
    together = now + _wait(sum(attempts for _, attempts, suspected in waiting if suspected), SERVER_BACKOFF)
    for mail, attempts, suspected in waiting:
        if suspected and suspect:
            outbox.settle(tx, mail, "queued", attempts, together, reason, outbox.SUSPECT)
        else:
            again = now + _wait(attempts, SERVER_BACKOFF)
            outbox.settle(tx, mail, "queued", attempts + 1, again, reason, outbox.NO_SERVER)
    outbox.excuse_wait(tx, now - DAY)
    return len(waiting)

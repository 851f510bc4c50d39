"""All that Service asks of mail, behind one import."""

from collections.abc import Iterator
from contextlib import closing

from pbem.app.runtime import App
from pbem.app.worker import Stop, Tick, Worker, tick
from pbem.errors import NotFound
from pbem.mail.channel import MailChannel
from pbem.mail.inbound.handled import Handled
from pbem.mail.inbound.imap import fetch_once
from pbem.mail.inbound.receive import receive, retry_set_aside
from pbem.mail.outbound import alerts
from pbem.mail.outbound.sender import deliver
from pbem.mail.status import mail_status
from pbem.mail.transport.check import check
from pbem.render.overview import Delivery, Finding, Status
from pbem.store import games, inbox, outbox


class PostOffice:
    def __init__(self, app: App) -> None:
        self._app = app

    def receive(self, raw: bytes, recipient: str | None) -> Handled:
        handled = receive(self._app, raw, recipient)
        if handled.outcome == inbox.SET_ASIDE:  # a host with only a pipe runs no round that would tell them
            alerts.review(self._app)
        return handled

    def fetch(self) -> list[Handled]:
        return list(fetch_once(self._app))

    def retry(self) -> list[Handled]:
        return retry_set_aside(self._app)

    def send(self, force: bool) -> Delivery:
        return deliver(self._app, force=force)

    def requeue(self, number: int | None) -> None:
        if not self._app.database.write(lambda tx: outbox.requeue(tx, self._app.now(), number)) and number:
            raise NotFound(f"Mail {number} has not failed or bounced: see pbem mail status.")

    def status(self) -> Status:
        return mail_status(self._app)

    def kept(self, game: str) -> list[tuple[int, bytes]]:
        return self._app.database.read(lambda tx: inbox.stored(tx, games.find(tx, game).id))

    def check(self, wait: float) -> Iterator[Finding]:
        return check(self._app.settings, wait)

    def tick(self, now: int | None) -> Tick:
        app = self._app if now is None else self._app.at(now)
        with closing(MailChannel(app)) as channel:
            return tick(app, channel)

    def worker(self, stop: Stop) -> Worker:
        return Worker(self._app, MailChannel(self._app), stop)

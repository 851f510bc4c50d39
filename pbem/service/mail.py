"""`Service`: mail in and out, and the worker's rounds."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

from pbem.errors import NotFound
from pbem.service.base import ServiceBase, take_up
from pbem.store.serving import being_served
from pbem.times import from_iso

if TYPE_CHECKING:
    from pbem.app.worker import Tick
    from pbem.mail.inbound.handled import Handled
    from pbem.render.dashboard import Dashboard
    from pbem.render.overview import Delivery, Finding, Status


class Mail(ServiceBase):
    def receive(self, raw: bytes, *, recipient: str | None = None) -> Handled:
        """Handle one raw mail, and send what it causes. `recipient` is the envelope's."""
        from pbem.mail.inbound.receive import receive_piped

        handled = receive_piped(self._live, raw, recipient)
        handled.mail_problem = self._deliver()
        return handled

    def fetch_mail(self) -> list[Handled]:
        """Take in new replies by IMAP. Their answers wait for `send_mail`."""
        from pbem.mail.inbound.imap import fetch_once

        return list(fetch_once(self._live))

    def retry_mail(self) -> list[Handled]:
        """Handle again the messages that were set aside. Their answers wait for `send_mail`."""
        from pbem.mail.inbound.receive import retry_set_aside

        return retry_set_aside(self._live)

    def send_mail(self, *, force: bool = False) -> Delivery:
        """Send what is due, or with `force`, also what waits to be tried again. Posts to chats follow."""
        from pbem.chat.sender import send_due
        from pbem.mail.outbound.sender import deliver

        delivery = deliver(self._live, force=force)
        send_due(self._app, force=force)
        return delivery

    def resend_mail(self, number: int | None = None) -> Delivery:
        """Send all failed and bounced mail again, or the one with this number."""
        from pbem.store import outbox

        app = self._live
        if not app.database.write(lambda tx: outbox.requeue(tx, app.now(), number)) and number:
            raise NotFound(f"Mail {number} has not failed or bounced: see pbem mail status.")
        return self.send_mail()

    def mail_status(self) -> Status:
        from pbem.mail.status import mail_status

        return mail_status(self._app)

    def kept_mail(self, game: str) -> list[tuple[int, bytes]]:
        """Each stored reply, with when it came."""
        from pbem.store import games, inbox

        return self._app.database.read(lambda tx: inbox.stored(tx, games.find(tx, game).id))

    def check_mail(self, *, wait: float = 60) -> Iterator[Finding]:
        from pbem.mail.transport.check import check

        return check(self.settings, wait)

    def status(self) -> Dashboard:
        """Whether mail flows, who is awaited, and what needs the host."""
        from pbem.app.dashboard import dashboard

        return dashboard(self._app, self.mail_status())

    def tick(self, *, now: str | None = None) -> Tick:
        """One round of taking in mail, running the clocks and sending. `now` is an ISO time."""
        from pbem.app.worker import tick
        from pbem.chat.sender import send_due
        from pbem.mail.channel import MailChannel

        app = self._app if now is None else self._app.at(from_iso(now))
        take_up(app)
        with closing(MailChannel(app)) as channel:
            report = tick(app, channel)
        send_due(app)
        return report

    def serve(self, stop: Callable[[], bool]) -> None:
        """Rounds, until `stop()` is true."""
        from pbem.app.worker import Worker
        from pbem.chat.sender import posting
        from pbem.mail.channel import MailChannel

        worker = Worker(self._app, MailChannel(self._app), stop)
        with being_served(self._app.database), ExitStack() as ports:
            take_up(self._app)
            ports.enter_context(posting(self._app))
            if self.settings.web:
                from pbem.web.server import serving

                ports.enter_context(serving(self._app, worker.wake))
            if self.settings.lmtp:
                from pbem.mail.inbound.lmtp import taking_mail

                ports.enter_context(taking_mail(self._app, worker))
            worker.run()

"""Mail as the worker's channel: in by IMAP, and out through the outbox."""

import logging
from collections.abc import Sequence

from pbem.app.deadlines import Action
from pbem.app.runtime import App
from pbem.app.worker import Stop, log
from pbem.errors import Unavailable
from pbem.mail.inbound import imap as fetching
from pbem.mail.outbound import alerts
from pbem.mail.outbound.sender import deliver
from pbem.mail.transport.imap import ImapConnection
from pbem.render.overview import Delivery
from pbem.store.inbox import SET_ASIDE


class MailChannel:
    def __init__(self, app: App) -> None:
        self._app = app
        self._imap: ImapConnection | None = None

    def take_in(self, stop: Stop) -> int:
        if self._app.settings.imap is None:
            return 0
        count = 0
        try:
            self._imap = self._imap or fetching.connect(self._app, stop)
            for handled in fetching.fetch(self._app, self._imap, stop):
                log.log(logging.WARNING if handled.outcome == SET_ASIDE else logging.INFO, "mail %s", handled)
                count += 1
        except Unavailable as error:
            fetching.note_failure(self._app, error)
            raise
        return count

    def alert(self, actions: Sequence[Action] | None) -> None:
        if actions is not None:
            alerts.report_clocks(self._app, [(one.game, one.detail) for one in actions if one.action == "failed"])
        alerts.review(self._app)

    def deliver(self, stop: Stop) -> Delivery:
        return deliver(self._app, stop=stop)

    def wait(self, seconds: float, stop: Stop) -> bool | None:
        if not (self._imap and self._imap.can_idle):
            return None
        return self._imap.wait_for_mail(seconds, stop)

    def close(self) -> None:
        if self._imap:
            self._imap.close()
            self._imap = None

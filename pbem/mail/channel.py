"""Mail as the worker's channel: in by IMAP, and out through the outbox."""

import logging
from collections.abc import Sequence

from pbem.app.deadlines import Action
from pbem.app.runtime import App
from pbem.app.silence import Gap
from pbem.app.worker import Stop, log
from pbem.errors import Unavailable
from pbem.mail.gaps import find_gaps, is_listening
from pbem.mail.inbound import imap as fetching
from pbem.mail.outbound import alerts
from pbem.mail.outbound.sender import deliver
from pbem.mail.transport.imap import ImapConnection
from pbem.render.overview import Delivery
from pbem.store import downloads, inbox, reply_keys, skipped
from pbem.store.database import Transaction


class MailChannel:
    def __init__(self, app: App) -> None:
        self._app = app
        self._imap: ImapConnection | None = None

    def take_in(self, stop: Stop) -> int:
        app, count = self._app, 0
        try:
            if app.settings.imap:
                self._imap = self._imap or fetching.connect(app, stop)
                for handled in fetching.fetch(app, self._imap, stop):
                    log.log(logging.WARNING if handled.outcome == inbox.SET_ASIDE else logging.INFO, "mail %s", handled)
                    count += 1
            if app.settings.lmtp and not is_listening(app.settings.lmtp):
                raise Unavailable("Nothing takes mail by LMTP, so the mail server keeps the replies: run pbem serve.")
        except Unavailable as error:
            fetching.note_outcome(app, error)
            raise
        if app.settings.imap or app.settings.lmtp:
            fetching.note_outcome(app, None)
        return count

    def gaps(self, now: int) -> list[Gap]:
        return self._app.database.read(lambda tx: list(find_gaps(tx, now)))

    def tidy(self, tx: Transaction, now: int) -> None:
        for records in (inbox, downloads, reply_keys):
            records.prune(tx, now)
        skipped.prune(tx)

    def alert(self, actions: Sequence[Action] | None) -> None:
        if actions is not None:
            alerts.report_clocks(self._app, [(one.game, one.detail) for one in actions if one.action == "failed"])
        alerts.review(self._app)

    def deliver(self, stop: Stop) -> Delivery:
        return deliver(self._app, stop=stop)

    def wait(self, seconds: float, stop: Stop) -> bool | None:
        if not (self._imap and self._imap.can_idle):
            return None
        return self._imap.wait_for_mail(self._app.settings.imap_folder, seconds, stop)

    def close(self) -> None:
        if self._imap:
            self._imap.close()
            self._imap = None

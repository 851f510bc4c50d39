"""One IMAP connection. It opens folders read-only, so that nothing in them is ever flagged, moved or deleted."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date
from typing import Any

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientError
from imapclient.imapclient import JUNK

from pbem.errors import Unavailable
from pbem.mail.transport import servers
from pbem.mail.transport.imap_client import Client
from pbem.mail.transport.imap_login import is_passing, log_in
from pbem.mail.transport.servers import NeedsHost
from pbem.mail.transport.watchdog import Watchdog
from pbem.settings import Server

_FAILURES = (OSError, IMAPClientError, ValueError)
_SLOWEST_DOWNLOAD = 50_000  # bytes a second
_WHOLE = "BODY.PEEK[]"


class NoFolder(NeedsHost):
    pass


class Withheld(Exception):
    """The server would not hand over a message, and may well hand over others."""


class _Hiccup(Withheld):
    """Worth asking once more, since a skipped reply can cost its player the turn."""

    def __init__(self, words: str, like_an_outage: bool) -> None:
        super().__init__(words)
        self.like_an_outage = like_an_outage


class ImapConnection:
    def __init__(self, server: Server, stop: Callable[[], bool] = lambda: False) -> None:
        self._server, self._stop = server, stop
        self._folder, self._validity, self._highest = "", 0, 0  # of the one that is open
        self._connect()

    def _connect(self) -> None:
        server, self._watchdog = self._server, Watchdog(self._stop)
        self._imap: Client | None = None
        try:
            if not server.user:
                raise NeedsHost("The imap setting names no user: write it as imaps://USER@HOST:PORT.")
            with self._step():
                self._imap = Client(server, self._watchdog)
                if server.security == "starttls":
                    self._imap.starttls(servers.tls_context(server))
            password = servers.secret(server)
            with self._step() as imap:
                log_in(imap, server, password)
                if imap.has_capability("ID"):  # NetEase opens no folder without it
                    with _unless_refused():
                        imap.id_({"name": "pbem"})
                self.can_idle = bool(imap.has_capability("IDLE"))
                self.junk: str | None = None
                with _unless_refused():
                    self.junk = imap.find_special_folder(JUNK)
        except BaseException:
            self.close()
            raise

    @contextmanager
    def _step(self, longer_by: float = 0) -> Iterator[Any]:
        try:
            with self._watchdog.step(longer_by):
                yield self._imap
        except _FAILURES as error:
            raise servers.connection_failure(self._server, error) from None

    def examine(self, folder: str) -> tuple[int, int]:
        """Open it. Returns its UIDVALIDITY, and the highest UID that it has given out."""
        with self._step() as imap:
            try:
                status = imap.select_folder(folder, readonly=True)
            except IMAPClient.AbortError:
                raise
            except IMAPClientError as error:
                words = servers.words_of(error)
                if is_passing(words):
                    raise Unavailable(f"Cannot open the folder {folder} ({words}). {servers.PASSING}") from None
                raise NoFolder(f"Cannot open the folder {folder} ({words}): check imap_folder.") from None
            self._folder, self._validity = folder, status[b"UIDVALIDITY"]
            self._highest = (
                status[b"UIDNEXT"] - 1 if b"UIDNEXT" in status else max(imap.search(["UID", "*"]), default=0)
            )
        return self._validity, self._highest

    def uids_after(self, uid: int) -> list[int]:
        uids = self._uids_from(uid + 1)
        self._highest = max([self._highest, uid, *uids])
        return uids

    def _uids_from(self, first: int) -> list[int]:
        with self._step() as imap:
            # "N:*" always matches the last message, even one before N.
            return sorted(found for found in imap.search(["UID", f"{first}:*"]) if found >= first)

    def uids_since(self, day: date) -> list[int]:
        with self._step() as imap:
            return sorted(imap.search(["SINCE", day]))

    def heads(self, uids: Sequence[int]) -> dict[int, tuple[bytes, int]]:
        """Each message's headers and size. One that has been deleted meanwhile is left out."""
        found = self._fetch(uids, ["BODY.PEEK[HEADER]", "RFC822.SIZE"], 5000 * len(uids))
        heads = {uid: (head, data.get(b"RFC822.SIZE", 0)) for uid, data in found.items() if (head := _text_in(data))}
        self._require_deleted(set(uids) - set(heads))
        return heads

    def download(self, uid: int, size: int, at_most: int | None = None) -> bytes | None:
        """None if the message has been deleted meanwhile."""
        part = _WHOLE + (f"<0.{at_most}>" if at_most else "")
        if not (raw := _text_in(self._fetch([uid], [part], at_most or size).get(uid, {}))):
            self._require_deleted({uid})
        return raw

    def _require_deleted(self, uids: set[int]) -> None:
        """Servers answer alike for a message that is gone and for one that they failed to read."""
        if uids and uids.intersection(self._uids_from(min(uids))):
            raise Withheld("it sent nothing, or an empty message")

    def _fetch(self, uids: Sequence[int], parts: list[str], size: int) -> dict[int, dict[bytes, Any]]:
        try:
            return self._ask(uids, parts, size)
        except _Hiccup as error:
            if len(uids) > 1:
                raise
            # Servers word a lasting fault of one message like a passing one of their own, so other messages must tell.
            if error.like_an_outage and not self._hands_over_another(uids[0], parts):
                raise Unavailable(f"{self._server!r} hands over no message now ({error}). {servers.PASSING}") from None
        return self._ask(uids, parts, size)

    def _hands_over_another(self, uid: int, parts: list[str]) -> bool:
        if not (others := [other for other in self._uids_from(1) if other != uid]):
            return False
        sample = [f"{_WHOLE}<0.1>"] if parts[0].startswith(_WHOLE) else parts
        for other in dict.fromkeys([others[-1], others[0], others[len(others) // 2]]):
            with suppress(Withheld):
                if _text_in(self._ask([other], sample, 0).get(other, {})):
                    return True
        return False

    def _ask(self, uids: Sequence[int], parts: list[str], size: int) -> dict[int, dict[bytes, Any]]:
        """It leaves the folder open, even if the connection was lost."""
        try:
            with self._step(size / _SLOWEST_DOWNLOAD) as imap:
                try:
                    found: dict[int, dict[bytes, Any]] = imap.fetch(uids, parts)
                    return found
                except (IMAPClientError, ValueError) as error:
                    words, hung_up = servers.words_of(error), isinstance(error, IMAPClient.AbortError)
        except Unavailable:
            if self._stop():
                raise
            self._reopen()
            raise _Hiccup("it did not finish answering", like_an_outage=True) from None
        if hung_up:  # as Dovecot does over a file that it cannot read
            self._reopen()
        raise _Hiccup(words, is_passing(words)) if hung_up or is_passing(words) else Withheld(words)

    def reconnect(self) -> None:
        """If the server is down, this says so."""
        self.close()
        self._connect()

    def _reopen(self) -> None:
        self.reconnect()
        validity, seen = self._validity, self._highest
        if validity != self.examine(self._folder)[0]:
            raise Unavailable(f"The folder {self._folder} was renumbered while it was read.")
        self._highest = seen

    def wait_for_mail(self, seconds: float, stop: Callable[[], bool]) -> bool:
        """IDLE until the time is up or `stop` says so. True if the open folder may have new mail."""
        end = time.monotonic() + seconds
        with self._step() as imap:
            imap.told_of_mail()
        if self.uids_after(self._highest):
            return True
        with self._step() as imap:
            self.can_idle = imap.begin_idle()
            if not self.can_idle:
                return True
            news = bool(imap.told_of_mail())
        while not (news or stop()) and (left := end - time.monotonic()) > 0:
            began, pause = time.monotonic(), min(left, 0.25)
            with self._step() as imap:
                responses = imap.idle_check(pause)
            # A closed connection looks like no news, except that it comes back at once.
            news = _tell_of_mail(responses) or (not responses and time.monotonic() - began < pause / 2)
        with self._step() as imap:
            return _tell_of_mail(imap.idle_done()[1]) or news

    def close(self) -> None:
        if self._imap:
            try:
                with self._watchdog.step():
                    self._imap.logout()
            except _FAILURES:
                with suppress(*_FAILURES):
                    self._imap.shutdown()
        self._watchdog.close()


def _text_in(data: dict[bytes, Any]) -> bytes | None:
    return next((value for key, value in data.items() if key.startswith(b"BODY[") and value), None)


def _tell_of_mail(responses: list[tuple[object, ...]]) -> bool:
    return any(b"EXISTS" in response or b"BYE" in response for response in responses)


@contextmanager
def _unless_refused() -> Iterator[None]:
    """For what we can do without. A lost connection still counts."""
    try:
        yield
    except IMAPClient.AbortError:
        raise
    except IMAPClientError:
        pass

"""One IMAP connection. It opens folders read-only, so that nothing in them is ever flagged, moved or deleted."""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date
from typing import Any

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientError
from msgspec import Struct

from pbem.errors import Unavailable
from pbem.mail.transport import servers
from pbem.mail.transport.imap_idle import Idle
from pbem.mail.transport.imap_login import log_in
from pbem.mail.transport.servers import NeedsHost
from pbem.mail.transport.watchdog import Watchdog
from pbem.settings import Server

_FAILURES = (OSError, IMAPClientError, ValueError)
_SLOWEST_DOWNLOAD = 50_000  # bytes a second
_NO_SUCH_FOLDER = re.compile(
    r"(?i)\[NONEXISTENT\]|n[o']t exist|(no such|unknown) (mailbox|folder)|(mailbox|folder) not found"
)


class Withheld(Exception):
    """The server would not hand over a message, and may well hand over others."""


class Head(Struct, frozen=True):
    headers: bytes
    size: int  # of the whole message
    arrived_at: int | None


class SideFolders(Struct, frozen=True):
    """Where else a reply may be put."""

    spam: list[str] = []
    archives: list[str] = []


class ImapConnection:
    def __init__(self, server: Server, stop: Callable[[], bool] = lambda: False) -> None:
        self._server, self._stop = server, stop
        self._listed: set[str] = set()  # the folders that the server last said can be opened
        self._examined: dict[str, tuple[int, int]] = {}  # what `examine` last found of each
        self._connect()

    def _connect(self) -> None:
        server, self._watchdog = self._server, Watchdog(self._stop)
        self._imap: Any = None
        self._folder = ""  # the one that is open
        try:
            if not server.user:
                raise NeedsHost("The imap setting names no user: write it as imaps://USER@HOST:PORT.")
            with self._explained():
                self._imap = self._watchdog.connect(self._dial, IMAPClient.socket)
            self._imap.normalise_times = False
            if server.security == "starttls":
                with self._step() as imap:
                    imap.starttls(servers.tls_context(server))
            password = servers.secret(server)
            with self._step() as imap:
                log_in(imap, server, password)
                if imap.has_capability("ID"):  # NetEase opens no folder without it
                    with suppress(IMAPClientError):
                        imap.id_({"name": "pbem"})
                self.can_idle = bool(imap.has_capability("IDLE"))
        except BaseException:
            self.close()
            raise

    def _dial(self, timeout: float) -> Any:
        server = self._server
        context = servers.tls_context(server) if server.security == "tls" else None
        return IMAPClient(server.host, server.port, ssl=bool(context), ssl_context=context, timeout=timeout)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except _FAILURES as error:
            raise servers.connection_failure(self._server, error) from None

    @contextmanager
    def _step(self, longer_by: float = 0) -> Iterator[Any]:
        with self._explained(), self._watchdog.step(longer_by):
            yield self._imap

    def side_folders(self, main: str) -> SideFolders:
        """By their marks (RFC 6154), or on a server that has none, by their usual names."""
        with self._step() as imap:
            listed = {name: {flag.lower() for flag in flags} for flags, _, name in imap.list_folders()}
        self._listed = {name for name, flags in listed.items() if not flags & {b"\\noselect", b"\\nonexistent"}}
        folders = {name: flags for name, flags in listed.items() if name != main and name in self._listed}

        def find(marks: set[bytes], names: str) -> list[str]:
            marked = [name for name, flags in folders.items() if flags & marks]
            return marked or [name for name in folders if re.fullmatch(rf"(?i)(INBOX[./])?({names})", name)]

        return SideFolders(find({b"\\junk"}, "Junk|Spam"), find({b"\\all", b"\\archive"}, "Archives?"))

    def examine(self, folder: str) -> tuple[int, int]:
        """Open it. Returns its UIDVALIDITY, and the highest UID that it has given out."""
        self._examined[folder] = self._open(folder)
        return self._examined[folder]

    def return_to(self, folder: str) -> None:
        """To one that has been examined, so that its UIDs mean what they did then."""
        if folder != self._folder and self._open(folder)[0] != self._examined[folder][0]:
            raise Unavailable(f"The folder {folder} was renumbered while it was read.")

    def _open(self, folder: str) -> tuple[int, int]:
        with self._step() as imap:
            try:
                status = imap.select_folder(folder, readonly=True)
            except IMAPClient.AbortError:
                raise
            except IMAPClientError as error:
                words = servers.words_of(error)
                if folder not in self._listed and _NO_SUCH_FOLDER.search(words):
                    raise NeedsHost(f"Cannot open the folder {folder} ({words}): check imap_folder.") from None
                advice = servers.advice_for_hold(words) or "If that lasts, see whether it opens in your webmail."
                raise Unavailable(f"Cannot open the folder {folder} ({words}). {advice}") from None
            self._folder = folder
            highest = status[b"UIDNEXT"] - 1 if b"UIDNEXT" in status else max(imap.search(["UID", "*"]), default=0)
            return status[b"UIDVALIDITY"], highest

    def uids_after(self, uid: int) -> list[int]:
        # "N:*" always matches the last message, even one before N.
        return [found for found in self._search("UID", f"{uid + 1}:*") if found > uid]

    def uids_since(self, day: date) -> list[int]:
        return self._search("SINCE", day)

    def _search(self, *criteria: object) -> list[int]:
        with self._step() as imap:
            return sorted(imap.search(["UNDRAFT", *criteria]))

    def heads(self, uids: Sequence[int]) -> dict[int, Head]:
        """A message that has been deleted meanwhile is left out."""
        found = self._fetch(uids, ["BODY.PEEK[HEADER]", "RFC822.SIZE", "INTERNALDATE"], 5000 * len(uids))
        heads = {}
        for uid, data in found.items():
            if headers := _text_in(data):
                arrived = data.get(b"INTERNALDATE")
                heads[uid] = Head(headers, data.get(b"RFC822.SIZE", 0), arrived and int(arrived.timestamp()))
        self._require_deleted(set(uids) - set(heads))
        return heads

    def download(self, uid: int, size: int, at_most: int | None = None) -> bytes | None:
        """None if the message has been deleted meanwhile."""
        part = "BODY.PEEK[]" + (f"<0.{at_most}>" if at_most else "")
        if not (raw := _text_in(self._fetch([uid], [part], at_most or size).get(uid, {}))):
            self._require_deleted({uid})
        return raw

    def _require_deleted(self, uids: set[int]) -> None:
        """Servers answer alike for a message that is gone and for one that they failed to read."""
        if uids and uids.intersection(self.uids_after(min(uids) - 1)):
            raise Withheld("it sent nothing, or an empty message")

    def _fetch(self, uids: Sequence[int], parts: list[str], size: int) -> dict[int, dict[bytes, Any]]:
        """It leaves the folder open, even if the connection was lost."""
        try:
            with self._watchdog.step(size / _SLOWEST_DOWNLOAD):
                found: dict[int, dict[bytes, Any]] = self._imap.fetch(uids, parts)
                return found
        except _FAILURES as error:
            if self._stop():
                raise servers.connection_failure(self._server, error) from None
            if isinstance(error, OSError | IMAPClient.AbortError):  # Dovecot hangs up over a file that it cannot read
                folder = self._folder
                self.reconnect()
                self.return_to(folder)
            words = "it did not finish answering" if isinstance(error, TimeoutError) else servers.words_of(error)
            raise Withheld(words) from None

    def reconnect(self) -> None:
        """If the server is down, this says so."""
        self.close()
        self._connect()

    def wait_for_mail(self, folder: str, seconds: float, stop: Callable[[], bool]) -> bool:
        """IDLE until the time is up or `stop` says so. True if the folder may have had mail since it was examined."""
        end = time.monotonic() + seconds
        if self._open(folder) != self._examined.get(folder):
            return True
        idle = Idle(self._imap.socket())
        with self._step():
            self.can_idle = idle.begin()
        if not self.can_idle:
            return True
        while not (idle.news or stop()) and (left := end - time.monotonic()) > 0:
            with self._step():
                idle.listen(min(left, 0.25))
        with self._step():
            idle.end()
        return idle.news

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

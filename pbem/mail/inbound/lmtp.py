"""Take mail from the host's own mail server by LMTP (RFC 2033), in a thread of `pbem serve`."""

import asyncio
import logging
import socket
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

from aiosmtpd.lmtp import LMTP
from aiosmtpd.smtp import Envelope

from engine.errors import Error
from pbem.app.runtime import App
from pbem.app.worker import Worker, log
from pbem.errors import BadSettings
from pbem.mail.inbound.receive import receive
from pbem.mail.parse.mime import MAX_BYTES
from pbem.store import inbox
from pbem.store.database import Transaction
from pbem.text import one_line
from pbem.times import MINUTE

# While we do not answer, the mail server keeps replies and tries again ever more slowly: Postfix at most this slowly.
LONGEST_REDELIVERY = 75 * MINUTE
_PULSE = MINUTE
_PULSE_RECORD = "lmtp"
_TRY_LATER = "451 4.3.0 Cannot store it now, try again later"


class _Session(LMTP):
    line_length_limit = MAX_BYTES  # mail programs do write HTML on one line
    _owed = 1

    async def push(self, status: str | bytes) -> None:
        """After the message, each recipient is owed a reply. aiosmtpd refuses one that is too large only once."""
        text = status if isinstance(status, str) else status.decode()
        replies = [text] if "\n" in text else [text] * self._owed
        self._owed = len(self.envelope.rcpt_tos) if self.envelope and text.startswith("354") else 1
        await super().push("\r\n".join(replies))


class _Handler:
    def __init__(self, app: App, worker: Worker) -> None:
        self._app, self._worker = app, worker
        self.thread = ThreadPoolExecutor(1)  # one message at a time, in the order of arrival

    async def handle_DATA(self, _server: object, _session: object, envelope: Envelope) -> str:
        # The last server on a mail's way adds this header, and bounces are known by it.
        raw = f"Return-Path: <{one_line(envelope.mail_from or '').strip('<>')}>\r\n".encode()
        raw += envelope.original_content or b""
        run = asyncio.get_running_loop().run_in_executor
        return "\r\n".join([await run(self.thread, self._take, raw, recipient) for recipient in envelope.rcpt_tos])

    async def handle_exception(self, _error: Exception) -> str:
        return _TRY_LATER

    def _take(self, raw: bytes, recipient: str) -> str:
        """The reply tells a stranger nothing, not even whether a key was good."""
        try:
            handled = receive(self._app, raw, recipient)
        except Exception as error:
            log.warning("A message must be delivered again: %s", error if isinstance(error, Error) else type(error))
            return _TRY_LATER
        log.log(logging.WARNING if handled.outcome == inbox.SET_ASIDE else logging.INFO, "mail %s", handled)
        self._worker.wake()
        return "250 2.0.0 Taken"

    def pulse(self) -> None:
        """After a time without service, a reply that was in time may still wait in the mail server's queue."""

        def gap(tx: Transaction) -> int:
            last, now = inbox.position(tx, _PULSE_RECORD).fetched_at, self._app.now()
            inbox.save_position(tx, _PULSE_RECORD, inbox.Position(fetched_at=now))
            return now - (last or now)

        try:
            down_for = self._app.database.write(gap)
        except Error:
            self._worker.hold_clocks(2 * _PULSE)  # until a pulse can tell how long this lasted
            return
        if down_for > 3 * _PULSE:
            seconds = min(down_for + 5 * MINUTE, LONGEST_REDELIVERY)
            log.info("clocks wait %d minutes, for replies that the mail server kept meanwhile", seconds // MINUTE)
            self._worker.hold_clocks(seconds)


def _bound(place: tuple[str, int] | Path) -> socket.socket:
    try:
        if not isinstance(place, Path):
            return socket.create_server(place, family=socket.AF_INET6 if ":" in place[0] else socket.AF_INET)
        if place.is_socket():
            with socket.socket(socket.AF_UNIX) as probe:
                if probe.connect_ex(str(place)):  # left by a crash
                    place.unlink()
        listener = socket.create_server(str(place), family=socket.AF_UNIX)
        place.chmod(0o666)  # the mail server is another user. The folder says who may come near
        return listener
    except OSError as error:
        raise BadSettings(
            f"Cannot take mail at {_name(place)} ({error.strerror or error}): "
            "stop the other pbem serve, or change the lmtp setting."
        ) from None


def _name(place: tuple[str, int] | Path) -> str:
    return str(place) if isinstance(place, Path) else f"{place[0]}:{place[1]}"


async def _serve(handler: _Handler, listener: socket.socket, name: str, stop: asyncio.Event) -> None:
    loop = asyncio.get_running_loop()

    def session() -> _Session:
        return _Session(handler, hostname=name, ident="pbem", data_size_limit=MAX_BYTES, enable_SMTPUTF8=True)

    server = await loop.create_server(session, sock=listener)
    while not stop.is_set():
        try:
            await asyncio.wait_for(stop.wait(), _PULSE)
        except TimeoutError:
            await loop.run_in_executor(handler.thread, handler.pulse)
    server.close()
    await loop.run_in_executor(handler.thread, lambda: None)  # so that a message in hand gets its reply


@contextmanager
def taking_mail(app: App, worker: Worker) -> Iterator[None]:
    """It does nothing without the lmtp setting."""
    if (place := app.settings.lmtp) is None:
        yield
        return
    logging.getLogger("mail.log").setLevel(logging.CRITICAL)  # aiosmtpd's, which would show keys
    handler, stop, loop = _Handler(app, worker), asyncio.Event(), asyncio.new_event_loop()

    def run(listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(_serve(handler, listener, app.settings.address.rpartition("@")[2], stop))

    with closing(loop), handler.thread, _bound(place) as listener:
        handler.pulse()
        thread = threading.Thread(target=run, args=(listener,), name="lmtp")
        thread.start()
        log.info("taking mail by LMTP at %s", _name(place))
        try:
            yield
        finally:
            loop.call_soon_threadsafe(stop.set)
            thread.join()
            if isinstance(place, Path):
                place.unlink(missing_ok=True)

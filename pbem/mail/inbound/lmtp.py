"""Take mail from the host's own mail server by LMTP (RFC 2033), in a thread of `pbem serve`."""

import asyncio
import logging
import re
import socket
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from aiosmtpd.lmtp import LMTP
from aiosmtpd.smtp import Envelope, Session

from engine.errors import Error
from pbem.app.runtime import App
from pbem.app.worker import Worker, log
from pbem.errors import BadSettings
from pbem.mail.gaps import is_listening, next_pulse
from pbem.mail.inbound.receive import receive
from pbem.mail.parse.mime import MAX_BYTES
from pbem.store import inbox, lmtp_pulse
from pbem.store.database import Transaction
from pbem.text import one_line
from pbem.times import MINUTE

_PULSE = MINUTE
_TRY_LATER = "451 4.3.0 Cannot store it now, try again later"


class _Session(LMTP):
    line_length_limit = MAX_BYTES  # mail programs do write HTML on one line
    _replies_due = 1
    _greeting = False

    async def smtp_LHLO(self, arg: str) -> None:
        self._greeting = True
        await super().smtp_LHLO(arg)
        self._greeting = False

    async def push(self, status: str | bytes) -> None:
        """After the message, each recipient is owed a reply. aiosmtpd refuses one that is too large only once."""
        text = status if isinstance(status, str) else status.decode()
        if not self._greeting:  # aiosmtpd's own replies have no enhanced status (RFC 2034)
            text = re.sub(r"^(?!220)([245])(\d\d[ -])(?!\d\.\d)", r"\1\2\1.0.0 ", text)
        replies = [text] if "\n" in text else [text] * self._replies_due
        self._replies_due = len(self.envelope.rcpt_tos) if self.envelope and text.startswith("354") else 1
        await super().push("\r\n".join(replies))


class _Handler:
    def __init__(self, app: App, worker: Worker) -> None:
        self._app, self._worker = app, worker
        self.thread = ThreadPoolExecutor(1)  # one message at a time, in the order of arrival
        self._last_pulse: float | None = None  # by the machine's own clock. None if mail may have been turned away

    async def handle_EHLO(
        self, _server: object, session: Session, _envelope: object, hostname: str, replies: list[str]
    ) -> list[str]:
        session.host_name = hostname
        return [*replies[:-1], "250-PIPELINING", "250-ENHANCEDSTATUSCODES", replies[-1]]  # as RFC 2033 requires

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
            self._last_pulse = None
            return _TRY_LATER
        log.log(logging.WARNING if handled.outcome == inbox.SET_ASIDE else logging.INFO, "mail %s", handled)
        self._worker.wake()
        return "250 2.0.0 Taken"

    def pulse(self) -> None:
        """After a time without service, a reply that was in time may still wait in the mail server's queue."""

        last, self._last_pulse = self._last_pulse, None
        missed_mail = last is None or time.time() - last > 3 * _PULSE  # the machine may have slept

        def beat(tx: Transaction) -> int:
            pulse = next_pulse(lmtp_pulse.last(tx), self._app.now(), missed_mail)
            lmtp_pulse.save(tx, pulse)
            return pulse.catching_up

        with suppress(Error):  # the next pulse then counts this time as missed
            seconds = self._app.database.write(beat)
            self._last_pulse = time.time()
            if missed_mail:
                log.info("clocks wait %d minutes, for replies that the mail server kept meanwhile", seconds // MINUTE)


def _bound(place: tuple[str, int] | Path) -> socket.socket:
    try:
        if not isinstance(place, Path):
            return socket.create_server(place, family=socket.AF_INET6 if ":" in place[0] else socket.AF_INET)
        if place.is_socket() and not is_listening(place):  # left by a crash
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
        worker.before_round.append(lambda: handler.thread.submit(handler.pulse).result())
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

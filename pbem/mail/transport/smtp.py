"""One SMTP connection, used for a whole batch."""

import logging
import re
import smtplib
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from socket import socket
from typing import Literal, cast

from pbem.errors import Unavailable
from pbem.mail.parse.blame import SENDING_LIMIT, THROTTLE, Blame, blame_for
from pbem.mail.transport import servers
from pbem.mail.transport.servers import NeedsHost
from pbem.mail.transport.watchdog import Watchdog
from pbem.settings import Server
from pbem.times import MINUTE

FINAL_DOT_SECONDS = 10 * MINUTE  # RFC 5321, 4.5.3.2.6: a server that is slow here has most likely taken the mail
_LONGEST_COMMAND = 510

Reply = tuple[int, bytes]


class Rejected(Exception):
    """The server refused one message, and may take others."""

    def __init__(self, reply: Reply, blame: Blame) -> None:
        super().__init__(servers.words_of(reply))
        self.blame = blame
        self.passing = reply[0] < 500
        self.permanent = not self.passing and blame != "unclear"


class SmtpConnection:
    """It raises Unavailable for all that holds up the server or our account."""

    def __init__(self, server: Server, sender: str, stop: Callable[[], bool] = lambda: False) -> None:
        self._server, self._sender, self._watchdog = server, sender, Watchdog(stop)
        with self._explained():
            self._smtp = self._watchdog.connect(self._dial, lambda smtp: cast(socket, smtp.sock))
        try:
            with self._step():
                self._greet()
            if server.user:
                password = servers.secret(server)
                with self._step():
                    self._log_in(password)
        except BaseException:
            self._hang_up()
            raise

    def _dial(self, timeout: float) -> smtplib.SMTP:
        # Named outright, since smtplib's own look-up of this machine's name can hang for seconds.
        server, name = self._server, self._sender.rpartition("@")[2]
        if server.security == "tls":
            context = servers.tls_context(server)
            return smtplib.SMTP_SSL(server.host, server.port, name, timeout=timeout, context=context)
        return smtplib.SMTP(server.host, server.port, name, timeout)

    @contextmanager
    def _step(
        self, longer_by: float = 0, when_slow: Callable[[], None] | None = None, stoppable: bool = True
    ) -> Iterator[None]:
        with self._explained(), self._watchdog.step(longer_by, when_slow, stoppable):
            yield

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except smtplib.SMTPResponseException as error:
            raise self._held_up((error.smtp_code, error.smtp_error)) from None
        except (OSError, UnicodeError) as error:
            raise servers.connection_failure(self._server, error) from None

    def _held_up(self, reply: tuple[int, bytes | str]) -> Unavailable:
        words = servers.words_of(reply)
        if SENDING_LIMIT.search(words) or THROTTLE.search(words):
            fix = "The provider limits what this account sends, and usually lifts that within a day."
        elif 400 <= reply[0] < 500:
            fix = servers.advice_for_hold(words) or servers.PASSING
        elif reply[0] < 200:
            fix = "It does not speak SMTP: check the port in the smtp setting."
        elif not self._server.user:
            fix = "If it wants a login, name a user in the smtp setting. Check the address setting too."
        elif "starttls" in words.lower():
            fix = "Begin the smtp setting with smtp+starttls://."
        else:
            fix = f"Check that {self._server.user} may send from that address, and look for a notice in its webmail."
        return Unavailable(f"{self._server!r} will not send from {self._sender} now ({words}). {fix}")

    def _greet(self) -> None:
        server, smtp = self._server, self._smtp
        self._hello()
        if server.security == "starttls":
            if not smtp.has_extn("starttls"):
                raise NeedsHost(f"{server!r} offers no STARTTLS: check the port, or use smtps:// with port 465.")
            smtp.starttls(context=servers.tls_context(server))
            self._hello()

    def _hello(self) -> None:
        if (reply := self._smtp.ehlo())[0] >= 500:
            reply = self._smtp.helo()
        if reply[0] != 250:
            raise self._held_up(reply)

    def _log_in(self, password: str) -> None:
        server, smtp = self._server, self._smtp
        offered = smtp.esmtp_features.get("auth", "").upper().split()
        if not offered:
            raise NeedsHost(f"{server!r} offers no login here: use smtps:// or smtp+starttls://, or drop the user.")
        reply: tuple[int, bytes | str]
        if server.oauth:
            reply = self._answer("XOAUTH2", f"user={server.user}\1auth=Bearer {password}\1\1")
        elif "CRAM-MD5" in offered and (server.security == "none" or not {"PLAIN", "LOGIN"}.intersection(offered)):
            try:
                reply = smtp.login(server.user, password)
            except smtplib.SMTPAuthenticationError as error:
                reply = error.args[0], error.args[1]
        elif "PLAIN" in offered:
            reply = self._answer("PLAIN", f"\0{server.user}\0{password}")
        elif "LOGIN" in offered:
            reply = self._answer("LOGIN", server.user, password)
        else:
            raise servers.no_passwords(server, offered)
        if reply[0] != 235:
            raise servers.login_failure(server, reply, password, passing=400 <= reply[0] < 500)

    def _answer(self, mechanism: str, *answers: str) -> Reply:
        """smtplib's own logins take only ASCII, and put a token of any length on the AUTH line."""
        lines = [b64encode(answer.encode()).decode() for answer in answers]
        command = f"AUTH {mechanism}"
        if len(lines) == 1 and len(f"{command} {lines[0]}") <= _LONGEST_COMMAND:
            command += f" {lines.pop()}"
        reply = self._smtp.docmd(command)
        for line in (*lines, ""):  # a challenge after a token is an error report, which wants an empty answer
            if reply[0] == 334:
                reply = self._smtp.docmd(line)
        return reply

    def send(self, recipient: str, raw: bytes, when_slow: Callable[[], None] = lambda: None) -> None:
        """`when_slow` is called from another thread, well before a wait that may last minutes."""

        def explain() -> None:
            when_slow()
            logging.getLogger("pbem").warning(
                "Waiting for %r to confirm a mail, for up to %d minutes. Stopping now loses nothing, "
                "but that mail may then go twice.",
                self._server,
                FINAL_DOT_SECONDS // MINUTE,
            )

        smtp = self._smtp
        data = re.sub(rb"(?m)^\.", b"..", raw.removesuffix(b"\n")).replace(b"\n", b"\r\n") + b"\r\n"
        with self._step(when_slow=when_slow):
            size = f" SIZE={len(data)}" if smtp.has_extn("size") else ""
            self._require("MAIL", smtp.docmd(f"MAIL FROM:<{self._sender}>{size}"), 250)
            self._require("RCPT", smtp.docmd(f"RCPT TO:<{recipient}>"), 250, 251)
            self._require("DATA", smtp.docmd("DATA"), 354)
        with self._step(FINAL_DOT_SECONDS, explain, stoppable=False):
            smtp.send(data + b".\r\n")
            self._require("DATA", smtp.getreply(), 250)

    def _require(self, command: Literal["MAIL", "RCPT", "DATA"], reply: Reply, *good: int) -> None:
        if reply[0] in good:
            return
        blame = blame_for(command, reply[0], reply[1].decode(errors="replace"))
        if blame == "account" or reply[0] < 400:
            raise self._held_up(reply)
        with suppress(OSError), self._watchdog.step():  # if it has hung up, the next mail finds that out
            self._smtp.rset()
        raise Rejected(reply, blame)

    def close(self) -> None:
        with suppress(OSError), self._watchdog.step():
            self._smtp.quit()
        self._hang_up()

    def _hang_up(self) -> None:
        self._smtp.close()
        self._watchdog.close()

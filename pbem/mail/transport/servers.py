"""What SMTP and IMAP connections share: verified TLS, credentials, and failures explained with their fix."""

import re
import socket
import ssl
import subprocess
from collections.abc import Sequence

from pbem.errors import Unavailable
from pbem.mail.keys import redact
from pbem.settings import Server
from pbem.text import one_line

PASSING = "That is a passing fault or limit at the server, so change nothing, and try again later."

_HOLDS = {
    r"(too many|maximum number of) (\w+ ){0,2}(connections|sessions)": (
        "The account has too many connections open: close other mail programs that use it, and try again later."
    ),
    r"\[OVERQUOTA\]|bandwidth limit": (
        "The provider limits how much this account may fetch, and usually lifts that within a day: try again later."
    ),
    r"authenticated but not connected": (
        "The login was right, but IMAP may be off for this account: turn it on in the provider's mail settings."
    ),
    r"\[(UNAVAILABLE|INUSE|LIMIT)\]|throttl|unavailable|temporar|try (again )?later|rate.?limit|system error": PASSING,
}
_BAD_MESSAGE = re.compile(
    r"(?i)\[(PARSE|UNKNOWN-CTE)\]|corrupt|damaged|broken|unreadable"
    r"|message.*(not|n't) be (fetched|read|converted|parsed)"
    r"|(not|n't|unable to|failed to) (fetch|read|parse|open) (th\w+ )?message\b"
)
_WRONG_SECRET = re.compile(
    r"(?i)\[AUTHENTICATIONFAILED\]|^\W*53[45]\b|password|credentials|(log.?in|authenticat\w+) fail\w+\W*$"
)


class NeedsHost(Unavailable):
    """It will not mend by itself."""


def advice_for_hold(words: str) -> str | None:
    """If the words are those of a server that holds up the whole account, and not of a wrong setting."""
    return next((advice for pattern, advice in _HOLDS.items() if re.search(pattern, words, re.IGNORECASE)), None)


def blames_the_message(words: str) -> bool:
    return bool(_BAD_MESSAGE.search(words)) and not advice_for_hold(words)


def tls_context(server: Server) -> ssl.SSLContext:
    context = ssl.create_default_context()
    if server.ca_file:
        try:
            context.load_verify_locations(server.ca_file)
        except OSError:
            raise NeedsHost(f"Cannot read certificates from {server.ca_file}: check the ca_file setting.") from None
    return context


def secret(server: Server) -> str:
    """The password or token. The command runs for each connection, so a token is always fresh."""
    setting = f"{server.protocol}_password"
    if not server.password_command:
        if not server.password:
            raise NeedsHost(f"The {server.protocol} setting names a user but no password: set {setting}.")
        return server.password
    try:
        done = subprocess.run(
            server.password_command, shell=True, stdin=subprocess.DEVNULL, capture_output=True, timeout=60, check=False
        )
    except subprocess.TimeoutExpired:
        raise NeedsHost(f"{setting}_command ran for over a minute: it must not wait for input.") from None
    lines = done.stdout.decode(errors="replace").strip().splitlines()
    if done.returncode or not lines:
        raise NeedsHost(f"{setting}_command gave no password (exit {done.returncode}): run it yourself to see why.")
    return lines[0]


def words_of(error: object, password: str = "") -> str:
    """A server's or library's own words, with no key or password."""
    parts = error.args if isinstance(error, BaseException) else error if isinstance(error, tuple) else (error,)
    text = " ".join(part.decode(errors="replace") if isinstance(part, bytes) else str(part) for part in parts)
    text = one_line(text.replace(password, "PASSWORD") if password else text)[:1000]
    text = re.sub(r"""^b(['"])(.*)\1$""", r"\2", text)  # IMAPClient passes on the repr of some answers
    return redact(text.replace("[AUTHENTICATIONFAILED] ", ""))[:300]  # which has the shape of a key


def _use_a_token(name: str) -> str:
    return f"{name}_auth: xoauth2, and a {name}_password_command that prints an OAuth2 token"


def no_passwords(server: Server, mechanisms: Sequence[str]) -> NeedsHost:
    fix = f"Set {_use_a_token(server.protocol)}." if "XOAUTH2" in mechanisms else "Check the port, and that TLS is on."
    return NeedsHost(f"{server!r} takes no passwords here (it offers {' '.join(mechanisms) or 'no login'}). {fix}")


def login_failure(server: Server, answer: object, password: str, passing: bool = False) -> Unavailable:
    name, words = server.protocol, words_of(answer, password)
    if (advice := advice_for_hold(words)) or passing or "[SERVERBUG]" in words:
        return Unavailable(f"{server!r} cannot log {server.user} in now ({words}). {advice or PASSING}")
    if "5.7.139" in words or "basicauthblocked" in words.lower():
        fix = "Microsoft has turned this way of logging in off for the account, and no other password will help. "
        fix += "" if server.oauth else f"Set {_use_a_token(name)}. "
        fix += f"In Microsoft 365, an administrator must also allow {'SMTP AUTH' if name == 'smtp' else 'IMAP'}."
    elif not server.oauth and ("5.7.14" in words or "web browser" in words):
        fix = "Log in to the account in a browser, and confirm that this was you."
    elif not _WRONG_SECRET.search(str(answer)):
        advice = (
            f"That may pass, so try again later. If it lasts, see that the account works and allows {name.upper()}."
        )
        return Unavailable(f"{server!r} cannot log {server.user} in now ({words}). {advice}")
    elif server.oauth:
        fix = f"Check that {name}_password_command prints a fresh token that allows {name.upper()}."
    else:
        fix = f"Check the user and {name}_password. Most providers need an app password, not your usual one."
    return NeedsHost(f"{server!r} refused the login of {server.user} ({words}). {fix}")


def connection_failure(server: Server, error: Exception, password: str = "") -> Unavailable:
    name = server.protocol
    usual = (
        "smtps:// goes with port 465 and smtp+starttls:// with 587"
        if name == "smtp"
        else "imaps:// goes with port 993 and imap+starttls:// with 143"
    )
    wrapped = isinstance(error.__context__, OSError) and not isinstance(error, ssl.SSLError | TimeoutError)
    cause = error.__context__ if wrapped else error
    if isinstance(cause, ssl.SSLCertVerificationError):
        problem = (
            f"its certificate is not trusted ({cause.verify_message}). Check the host name; "
            "for a private certificate authority, set ca_file"
        )
    elif isinstance(cause, ssl.SSLEOFError):
        problem = f"it closed the connection. If that lasts, check the port: {usual}"
    elif isinstance(cause, ssl.SSLError):
        problem = f"it does not speak TLS on that port. Check the port: {usual}"
    elif isinstance(cause, socket.gaierror | UnicodeError):
        problem = f"no such host was found. Check the host name in the {name} setting, and the network"
    elif isinstance(cause, ConnectionRefusedError):
        problem = f"the connection was refused. Check that the server is up, and the port: {usual}"
    elif isinstance(cause, TimeoutError):
        problem = f"it did not finish answering in time. Check any firewall, and the port: {usual}"
    else:
        words = words_of(error, password or server.password).rstrip(".")
        advice = advice_for_hold(words) or f"If that lasts, see the provider's status page, and check the port: {usual}"
        problem = f"{words}. {advice.rstrip('.')}"
    kind = NeedsHost if isinstance(cause, ssl.SSLCertVerificationError) else Unavailable
    return kind(f"Cannot use the {name.upper()} server {server!r}: {problem}.")

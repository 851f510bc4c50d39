"""Log in to an IMAP server in a way that it offers, and explain a refusal."""

from typing import Any

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientError

from pbem.mail.transport import servers
from pbem.settings import Server

_PASSING_CODES = ("[UNAVAILABLE]", "[INUSE]", "[LIMIT]", "[SERVERBUG]", "[THROTTLED]")  # RFC 5530, and Gmail's


def is_passing(words: str) -> bool:
    return any(code in words.upper() for code in _PASSING_CODES)


def log_in(imap: Any, server: Server, password: str) -> None:
    offered = [name[5:].decode() for name in imap.capabilities() if name.startswith(b"AUTH=")]
    no_login = imap.has_capability("LOGINDISABLED")
    if no_login and not server.oauth and "PLAIN" not in offered:
        raise servers.no_passwords(server, offered)
    try:
        if server.oauth:
            imap.oauth2_login(server.user, password)
        elif (server.user + password).isascii() and not no_login:
            imap.login(server.user, password)
        else:
            imap.plain_login(server.user, password)
    except IMAPClientError as error:
        passing = is_passing(str(error))
        if isinstance(error.__context__ or error, IMAPClient.AbortError):
            raise servers.connection_failure(server, error, password) from None
        if offered and not server.oauth and not passing and all("OAUTH" in name for name in offered):
            raise servers.no_passwords(server, offered) from None
        raise servers.login_failure(server, error, password, passing) from None

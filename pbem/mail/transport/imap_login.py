"""Log in to an IMAP server in a way that it offers, and explain a refusal."""

from typing import Any

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientError

from pbem.mail.transport import servers
from pbem.settings import Server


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
        if isinstance(error.__context__ or error, IMAPClient.AbortError):
            raise servers.connection_failure(server, error, password) from None
        only_tokens = offered and all("OAUTH" in name for name in offered)
        if only_tokens and not (server.oauth or servers.advice_for_hold(str(error))):
            raise servers.no_passwords(server, offered) from None
        raise servers.login_failure(server, error, password) from None

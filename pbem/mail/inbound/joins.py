"""A mail that says `join CODE`. It needs no key, and may come from a stranger."""

from functools import partial

from pbem.app.handle import handle
from pbem.app.joining.requests import join_without_key
from pbem.app.runtime import App
from pbem.app.sender import Outcome, Sender
from pbem.mail.inbound.handled import Handled, message_key
from pbem.mail.parse.incoming import Incoming
from pbem.people.joining import code_in, full_name_of
from pbem.store import join_links
from pbem.store.database import Transaction

_LINES_SEARCHED = 5  # a greeting may come first


class _Unanswered(Exception):
    """It takes back the message's dedupe key, so that forgeries leave no rows."""


def handle_join(app: App, mail: Incoming, author: str) -> Handled | None:
    """None unless it holds one of our codes."""
    texts = [mail.subject, *filter(str.strip, mail.reply.lines)][: 1 + _LINES_SEARCHED]
    code = next(filter(None, map(code_in, texts)), None)
    if code is None or (link := app.database.glance(partial(join_links.with_code, code=code))) is None:
        return None

    def ask(tx: Transaction, outcome: Outcome) -> None:
        if (status := join_without_key(app, tx, link.id, author, full_name_of(mail.sender_name, author))) is None:
            raise _Unanswered
        outcome.status = status

    once = message_key(mail, author)
    try:
        status = handle(app, Sender(via="mail", dedupe_key=once), [], finish=ask).status
    except _Unanswered:
        return Handled("ignored", f"a join to {link.name}, from an address that is to get no more mail for now")
    return Handled(status, f"a join to {link.name}{', which must wait' if status == 'ignored' else ''}")

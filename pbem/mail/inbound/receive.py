"""Handle one incoming message, exactly once: find whose it is, and do what it asks or set it aside."""

from functools import partial

from pbem.app.runtime import App
from pbem.errors import BadSettings, Unavailable
from pbem.mail.inbound.arrival import Superseded
from pbem.mail.inbound.bounces import handle_machine_mail
from pbem.mail.inbound.handled import Handled, dedupe_key
from pbem.mail.inbound.keyless import receive_keyless
from pbem.mail.inbound.recognising import recognise
from pbem.mail.inbound.routing import route
from pbem.mail.keys import redact
from pbem.mail.parse.incoming import Incoming
from pbem.store import inbox
from pbem.store.database import Transaction
from pbem.text import one_line


def receive(
    app: App, raw: bytes, recipient: str | None = None, size: int = 0, arrived_at: int | None = None
) -> Handled:
    """Raises only when the database fails, which means that the message should be delivered again."""
    sender = None
    try:
        mail = Incoming(raw, recipient, size)
        sender = mail.sender
        handled = _receive(app, mail)
    except Superseded as superseded:
        handled = superseded.handled
    except (Unavailable, BadSettings):
        raise
    except Exception as error:  # one poisonous message must not hold up the rest
        handled = Handled(inbox.SET_ASIDE, redact(one_line(f"{type(error).__name__}: {error}"))[:300])
        app.database.write(partial(_set_aside, raw, sender, recipient, handled.detail, app.now()))
    handled.detail = redact(one_line(handled.detail))
    return handled


def retry_set_aside(app: App) -> list[Handled]:
    results = []
    for mark, raw, recipient in app.database.read(inbox.set_aside_messages):
        results.append(receive(app, raw, recipient))
        if results[-1].outcome != inbox.SET_ASIDE:
            app.database.write(partial(inbox.clear_set_aside, mark=mark))
    return results


def _set_aside(raw: bytes, sender: str | None, recipient: str | None, reason: str, now: int, tx: Transaction) -> None:
    # Under a mark of its own, so that the message itself can still be handled later.
    if not inbox.is_handled(tx, mark := dedupe_key(b"set aside", raw)):
        recipient = recipient and one_line(recipient)  # a command line can hold bytes that no database takes
        inbox.mark_handled(tx, mark, now, inbox.SET_ASIDE, sender=sender, recipient=recipient, detail=reason, raw=raw)


def _receive(app: App, mail: Incoming) -> Handled:
    if handled := handle_machine_mail(app, mail):
        return handled
    if mail.sender is None:
        return Handled("ignored", "it has no single sender")
    found = app.database.glance(partial(recognise, app, mail, mail.sender))
    return route(found, mail, mail.sender) if found else receive_keyless(app, mail, mail.sender)

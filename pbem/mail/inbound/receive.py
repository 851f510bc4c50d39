"""Handle one incoming message, exactly once: find whose it is, and do what it asks or set it aside."""

from functools import partial

from pbem.app.runtime import App
from pbem.errors import BadSettings, Duplicate, Unavailable
from pbem.mail.inbound.bounces import handle_machine_mail
from pbem.mail.inbound.handled import NO_KEY, Handled, dedupe_key
from pbem.mail.inbound.identify import identify
from pbem.mail.inbound.keyless import handle_keyless
from pbem.mail.inbound.reply import KeyVoided, handle_reply
from pbem.mail.keys import redact
from pbem.mail.outbound import alerts
from pbem.mail.parse.incoming import Incoming
from pbem.store import inbox
from pbem.store.database import Transaction
from pbem.text import one_line


def receive(
    app: App, raw: bytes, recipient: str | None = None, size: int = 0, arrived_at: int | None = None
) -> Handled:
    """Raises only when the database fails, which means that the message should be delivered again."""
    author = None
    try:
        mail = Incoming(raw, recipient, size, arrived_at)
        author = mail.sender
        handled = _handle(app, mail)
    except Duplicate as duplicate:
        handled = Handled("duplicate", str(duplicate), duplicate.game, duplicate.player)
    except KeyVoided:
        handled = Handled("ignored", NO_KEY)
    except (Unavailable, BadSettings):
        raise
    except Exception as error:  # one poisonous message must not hold up the rest
        handled = Handled(inbox.SET_ASIDE, redact(one_line(f"{type(error).__name__}: {error}"))[:300])
        app.database.write(partial(_set_aside, raw, author, recipient, handled.detail, app.now()))
    handled.detail = redact(one_line(handled.detail))
    return handled


def _handle(app: App, mail: Incoming) -> Handled:
    if handled := handle_machine_mail(app, mail):
        return handled
    if mail.sender is None:
        return Handled("ignored", "it has no single sender")
    if who := app.database.glance(partial(identify, app, mail, mail.sender)):
        return handle_reply(app, mail, who)
    return handle_keyless(app, mail, mail.sender)


def receive_piped(app: App, raw: bytes, recipient: str | None) -> Handled:
    handled = receive(app, raw, recipient)
    if handled.outcome == inbox.SET_ASIDE:  # a host with only a pipe runs no round that would tell them
        alerts.review(app)
    return handled


def retry_set_aside(app: App) -> list[Handled]:
    results = []
    for key, raw, recipient in app.database.read(inbox.set_aside_messages):
        results.append(receive(app, raw, recipient))
        if results[-1].outcome != inbox.SET_ASIDE:
            app.database.write(partial(inbox.clear_set_aside, dedupe_key=key))
    return results


def _set_aside(raw: bytes, author: str | None, recipient: str | None, reason: str, now: int, tx: Transaction) -> None:
    key = dedupe_key(b"set aside", raw)  # one of its own, so that the message itself can still be handled later
    recipient = recipient and one_line(recipient)  # a command line can hold bytes that no database takes
    inbox.mark_handled(tx, key, now, inbox.SET_ASIDE, sender=author, recipient=recipient, detail=reason, raw=raw)

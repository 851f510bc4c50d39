"""Mail that no person wrote. It is never answered, and a bounce is noted."""

from functools import partial

from pbem.app.runtime import App
from pbem.mail.inbound.handled import Handled, dedupe_key
from pbem.mail.outbound import alerts
from pbem.mail.parse import machines
from pbem.mail.parse.incoming import Incoming
from pbem.mail.parse.machines import Bounce
from pbem.store import deliveries, games, inbox, outbox, reply_keys
from pbem.store.database import Transaction
from pbem.times import HOUR

LONGEST_WAIT_FOR_A_LIMIT = 4  # hours. Each try earns another notice, and a limit lasts up to a day
MOST_TRIES_FOR_A_LIMIT = 40  # about six days. The recipient could be writing those notices


def handle_machine_mail(app: App, mail: Incoming) -> Handled | None:
    """None if a person may have written it, even through a relay: see `machines.relayed`."""
    sign = machines.machine_sign(mail.message)
    if sign is None:
        return None
    bounce = machines.bounce(mail.message)
    noted = app.database.write(partial(_note_bounce, app, mail, bounce)) if bounce and bounce.keys else None
    return noted or Handled("ignored", f"a machine's mail ({sign})")


def _note_bounce(app: App, mail: Incoming, bounce: Bounce, tx: Transaction) -> Handled | None:
    known, now = reply_keys.find_all(tx, bounce.keys), app.now()
    key = next((known[candidate] for candidate in bounce.keys if candidate in known), None)
    if key is None:
        return None
    # Read again after the mail was sent again, the same notice must not count against the new one.
    once = dedupe_key(
        b"bounce", key.key.encode(), (mail.message_id or "").encode(), mail.message.body.replace(b"\r", b"")
    )
    if inbox.mark_handled(tx, once, now, "bounce") and (gone := deliveries.lock_gone(tx, key.key)):
        attempts = max(1, gone.attempts)
        if bounce.sending_limit and attempts < MOST_TRIES_FOR_A_LIMIT:
            again = now + min(attempts, LONGEST_WAIT_FOR_A_LIMIT) * HOUR
            outbox.settle(tx, gone.id, "queued", attempts, again, bounce.reason, outbox.OVER_LIMIT)
        else:
            alerts.report_undelivered(tx, app, gone, bounce.reason, unreachable=True)
            outbox.settle(tx, gone.id, "bounced", attempts, now, bounce.reason)
    return Handled("bounce", bounce.reason, None if key.game is None else games.by_id(tx, key.game).name, key.player)

"""Where a reply may be waiting unread although a round has taken mail in, and for how long the clocks allow for it."""

import socket
from collections.abc import Iterator
from pathlib import Path

from pbem.app.silence import Gap
from pbem.store import inbox, lmtp_pulse, mailboxes, skipped
from pbem.store.database import Transaction
from pbem.store.lmtp_pulse import Pulse
from pbem.store.skipped import Skipped
from pbem.table.rules import WRONG_DATE
from pbem.times import DAY, MINUTE

# For a message that stays unreadable: the wait of its sender's clock, or of all if the sender is unknown.
SENDERS_WAIT, EVERYBODYS_WAIT = 7 * DAY, DAY
OUTAGE_WAIT = 14 * DAY  # while the server has handed over nothing else. On a quiet host, one broken message looks so
# While we do not answer, the mail server keeps replies and tries again ever more slowly: Postfix within these times.
FIRST_REDELIVERY, LONGEST_REDELIVERY = 10 * MINUTE, 75 * MINUTE


def find_gaps(tx: Transaction, now: int) -> Iterator[Gap]:
    pulse = lmtp_pulse.last(tx)
    if pulse and pulse.catching_up and pulse.at - WRONG_DATE <= now < pulse.at + pulse.catching_up:
        yield Gap("the mail server may still hold replies that it could not deliver to pbem serve")
    for message in skipped.every(tx):
        if holds_clocks(message) and now - message.tried_at <= skipped.LONGEST_PAUSE:  # or IMAP is no longer used
            yield Gap("a message that may be their reply cannot be fetched", message.sender, message.arrived_after)
    for sender, received_at in inbox.senders_set_aside(tx):
        if abs(now - received_at) < SENDERS_WAIT and (mailbox := mailboxes.known_as(tx, sender)):
            # It may have waited on the server before we met it.
            yield Gap("a message of theirs was set aside", mailbox, received_at - SENDERS_WAIT)


def holds_clocks(message: Skipped) -> bool:
    """Only another refusal ends the wait, so no clock rings on a message that could by then be read."""
    wait = OUTAGE_WAIT if message.outage else EVERYBODYS_WAIT if message.sender is None else SENDERS_WAIT
    return message.sender != "" and message.tried_at - message.since < wait


def next_pulse(last: Pulse | None, now: int, missed_mail: bool) -> Pulse:
    """It counts down the seconds of listening that are still needed, so a wrong date can neither end nor stretch it."""
    if last is None or (missed_mail and (last.catching_up or now < last.at)):
        return Pulse(now, LONGEST_REDELIVERY)
    if missed_mail:
        return Pulse(now, min(now - last.at + FIRST_REDELIVERY, LONGEST_REDELIVERY))
    return Pulse(now, max(0, last.catching_up - max(0, now - last.at)))


def is_listening(place: tuple[str, int] | Path) -> bool:
    """Whether a `pbem serve` has the port or socket of the lmtp setting."""
    family = socket.AF_UNIX if isinstance(place, Path) else socket.AF_INET6 if ":" in place[0] else socket.AF_INET
    with socket.socket(family) as probe:
        probe.settimeout(5)
        try:
            probe.connect(str(place) if isinstance(place, Path) else place)
        except OSError:
            return False
    return True

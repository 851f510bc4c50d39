"""Take the next few rows from the outbox, so that what has piled up goes as one mail."""

from pbem.app import notices
from pbem.store import mailboxes, outbox
from pbem.store.database import Transaction
from pbem.store.outbox import OutboxRow

BATCH = 10


def claim(tx: Transaction, now: int) -> list[OutboxRow] | None:
    """All that one game owes one address becomes one row. None if nothing is due."""
    if not (due := outbox.lock_due(tx, now, BATCH)):
        return None
    piles: dict[object, list[OutboxRow]] = {_pile_of(mail): [] for mail in due}
    waiting = outbox.lock_waiting(tx, list({mail.game for mail in due if mail.game is not None}), now)
    for _, mail in sorted({mail.id: mail for mail in (*due, *waiting)}.items()):
        if (pile := piles.get(_pile_of(mail))) is not None:
            pile.append(mail)
    claimed = [pile[0] if len(pile) == 1 else _join(tx, pile, now) for pile in piles.values()]
    stopped = mailboxes.stopped_among(tx, {mail.recipient for mail in claimed})
    unwelcome = [mail.id for mail in claimed if mail.recipient in stopped and mail.kind != "farewell"]
    outbox.remove(tx, unwelcome)
    claimed = [mail for mail in claimed if mail.id not in unwelcome]
    outbox.hold(tx, [mail.id for mail in claimed], now + outbox.CLAIM_SECONDS)
    return claimed


def _pile_of(mail: OutboxRow) -> object:
    alone = mail.game is None or notices.decode(mail).stands_alone
    return mail.id if alone else (mail.game, mail.recipient.lower())


def _join(tx: Transaction, pile: list[OutboxRow], now: int) -> OutboxRow:
    kept = max(pile, key=lambda mail: (mail.queued_at <= now, mail.id))
    notice = notices.joined([notices.decode(mail) for mail in pile])
    kept.player = next((mail.player for mail in reversed(pile) if notices.decode(mail).since is None), kept.player)
    kept.kind, kept.notice = notices.row_kind(notice), notices.encode(notice)
    kept.offer = max((mail.offer for mail in pile if mail.offer), default=None)
    kept.cause = next((mail.cause for mail in reversed(pile) if mail.cause), None)
    outbox.remove(tx, [mail.id for mail in pile if mail is not kept])
    outbox.revise(tx, [kept])
    return kept

"""Compare a backup with the database that it replaces, for what must not go back in time.

`later` is a transaction on the replaced database. It may be of another service altogether, or be older after all.
"""

from sqlalchemy import delete, select

from pbem.store.database import Transaction
from pbem.store.downloads import downloads
from pbem.store.inbox import SET_ASIDE
from pbem.store.mail_schema import folders, inbox, outbox
from pbem.store.page_access import links
from pbem.store.people_schema import mailboxes, persons, seats, senders
from pbem.store.schema import events, games
from pbem.store.skipped import skipped
from pbem.store.statements import inserting, inserting_if_absent

_FIRST_HASHES = select(events.c.hash).where(events.c.seq == 1)  # each names a game, in any database
_SWITCHES = select(mailboxes.c.mailbox, mailboxes.c.stopped_at, mailboxes.c.started_at)
_PERSONS = select(persons.c.id, persons.c.name_key, persons.c.mailbox)
_HOLDERS = (
    select(events.c.hash, seats.c.player, persons.c.mailbox)
    .where(events.c.game == seats.c.game, events.c.seq == 1)
    .where(persons.c.id == seats.c.person)
)
_SENDERS = select(senders.c.mailbox, senders.c.sender).where(senders.c.state != "asked")


def same_service(backup: Transaction, later: Transaction) -> bool:
    ours = set(backup.rows(_FIRST_HASHES))
    return not ours or not ours.isdisjoint(later.rows(_FIRST_HASHES))


def games_lost(backup: Transaction, later: Transaction) -> list[str]:
    ours = {digest for (digest,) in backup.rows(_FIRST_HASHES)}
    named = _FIRST_HASHES.add_columns(games.c.name).join(games).order_by(games.c.id)
    return [name for digest, name in later.rows(named) if digest not in ours]


def stops(backup: Transaction, later: Transaction) -> dict[str, int]:
    """The mailboxes whose owners have said `stop` since, there or where they have moved to, and when."""
    said = {mailbox: stopped for mailbox, stopped, _ in later.rows(_SWITCHES) if stopped is not None}
    said |= {old: said[new] for old, new in _moves(backup, later).items() if new is not None and new in said}
    for mailbox, stopped, started in backup.rows(_SWITCHES):
        if mailbox in said and (stopped is not None or said[mailbox] < (started or 0)):
            del said[mailbox]
    return said


def _moves(backup: Transaction, later: Transaction) -> dict[str, str | None]:
    """For each mailbox that has seats in the backup and nobody now: where those seats are. None if forgotten."""
    present = {mailbox for _, _, mailbox in later.rows(_PERSONS)}
    now = {(game, player): mailbox for game, player, mailbox in later.rows(_HOLDERS)}
    then = (((game, player), mailbox) for game, player, mailbox in backup.rows(_HOLDERS))
    return {mailbox: now[seat] for seat, mailbox in then if mailbox and mailbox not in present and seat in now}


def starts(backup: Transaction, later: Transaction) -> list[str]:
    """The mailboxes that have lifted a `stop` which the backup has."""
    lifted = {mailbox: started for mailbox, stopped, started in later.rows(_SWITCHES) if stopped is None and started}
    stopped = ((mailbox, at) for mailbox, at, _ in backup.rows(_SWITCHES) if at is not None)
    return [mailbox for mailbox, at in stopped if mailbox in lifted and lifted[mailbox] >= at]


def forgotten(backup: Transaction, later: Transaction) -> list[str]:
    """No trace of a forgotten address is kept, so it is told by the gap: a person with no mailbox, or a lost sender."""
    now = later.rows(_PERSONS)
    present = {mailbox for _, _, mailbox in now}
    erased = {person: name for person, name, mailbox in now if mailbox is None}
    gone = {mailbox for person, name, mailbox in backup.rows(_PERSONS) if erased.get(person) == name}
    gone |= {old for old, new in _moves(backup, later).items() if new is None}
    writers = {sender for (sender,) in later.rows(select(senders.c.sender))}
    strangers = {sender for mailbox, sender in backup.rows(_SENDERS) if mailbox in present and sender not in writers}
    strangers -= {mailbox for _, _, mailbox in backup.rows(_PERSONS)}
    return sorted(filter(None, (gone | strangers) - present))


def carry_over_mail(backup: Transaction, later: Transaction) -> None:
    """What has been read is not read again, what has gone is not sent again, and links to unsubscribe still work."""
    handled = later.rows(select(inbox.c.mark, inbox.c.received_at, inbox.c.outcome).where(inbox.c.outcome != SET_ASIDE))
    backup.run_many(inserting_if_absent(inbox), [{"mark": m, "received_at": at, "outcome": o} for m, at, o in handled])
    unhandled = select(*(column for column in inbox.c if column.name not in ("game", "player")))
    for table, rows in (
        (inbox, unhandled.where(inbox.c.outcome == SET_ASIDE)),
        (links, select(links).where(links.c.game.is_(None), links.c.address.is_not(None))),
        (downloads, select(downloads)),
    ):
        backup.run_many(inserting_if_absent(table), later.records(rows))
    for table in (folders, skipped):
        backup.run(delete(table))
        backup.run_many(inserting(table), later.records(select(table)))
    # Rows of one game for one address go as one mail, under the newest row's id.
    c, pile = outbox.c, (outbox.c.game, outbox.c.recipient)
    sent = later.rows(select(c.key, c.id, *pile).where(c.state == "sent").order_by(c.id))
    keys, newest = {key for key, *_ in sent}, {(game, to): mail for _, mail, game, to in sent if game is not None}
    for key, mail, game, to in backup.rows(select(c.key, c.id, *pile).where(c.state != "sent")):
        if key in keys or mail < newest.get((game, to), 0):
            backup.run(delete(outbox).where(c.id == mail))

"""Compare a backup with the database that it replaces, for what must not go back in time.

`later` is a transaction on the replaced database. It may be of another service altogether, or be older after all.
"""

from collections import defaultdict
from typing import NamedTuple

from msgspec import Struct
from msgspec.json import decode
from sqlalchemy import delete, select

from pbem.addresses import mailbox_of
from pbem.log.entries import Entry
from pbem.log.table_events import SeatHanded
from pbem.people.questions import ApproveMove, Question
from pbem.store import habits
from pbem.store.database import Transaction
from pbem.store.downloads import downloads
from pbem.store.games import GameRef, summary
from pbem.store.inbox import SET_ASIDE
from pbem.store.mail_schema import folders, inbox, outbox, reply_keys
from pbem.store.page_access import links
from pbem.store.people_schema import mailboxes, persons, seats, senders
from pbem.store.schema import events, games
from pbem.store.skipped import skipped
from pbem.store.statements import inserting, inserting_if_absent
from pbem.table.summary import away_at

_FIRST_HASHES = select(events.c.hash).where(events.c.seq == 1)  # each names a game, in any database
_SWITCHES = select(mailboxes.c.mailbox, mailboxes.c.stopped_at, mailboxes.c.started_at)
_PERSONS = select(persons.c.id, persons.c.name_key, persons.c.mailbox)
_HOLDERS = (
    select(events.c.hash, seats.c.player, games.c.id, games.c.name)
    .add_columns(persons.c.id, persons.c.name, persons.c.name_key, persons.c.mailbox, persons.c.address)
    .select_from(seats.join(games).join(events).outerjoin(persons, persons.c.id == seats.c.person))
    .where(events.c.seq == 1)
)
_HANDINGS = select(events.c.hash, events.c.game, events.c.body).where(events.c.body.contains('"type":"seat_handed"'))
_SENDERS = select(senders.c.mailbox, senders.c.sender).where(senders.c.state != "asked")
_QUESTIONS = select(reply_keys.c.question).where(reply_keys.c.question.is_not(None))


class Holder(NamedTuple):
    person: int
    name: str
    name_key: str
    mailbox: str | None  # None once forgotten
    address: str | None


class SharedSeat(Struct, frozen=True):
    """A seat that both databases have. A holder of None is a bot."""

    game: GameRef  # in the backup
    player: str
    then: Holder | None
    now: Holder | None
    handings: list[SeatHanded]  # since the backup
    later_game: int


def same_service(backup: Transaction, later: Transaction) -> bool:
    ours = set(backup.rows(_FIRST_HASHES))
    return not ours or not ours.isdisjoint(later.rows(_FIRST_HASHES))


def games_lost(backup: Transaction, later: Transaction) -> list[str]:
    ours = {digest for (digest,) in backup.rows(_FIRST_HASHES)}
    named = _FIRST_HASHES.add_columns(games.c.name).join(games).order_by(games.c.id)
    return [name for digest, name in later.rows(named) if digest not in ours]


def stops(backup: Transaction, later: Transaction) -> dict[str, int]:
    """The mailboxes whose owners have said `stop` since, and when."""
    said = {mailbox: stopped for mailbox, stopped, _ in later.rows(_SWITCHES) if stopped is not None}
    for mailbox, stopped, started in backup.rows(_SWITCHES):
        if mailbox in said and (stopped is not None or said[mailbox] < (started or 0)):
            del said[mailbox]
    return said


def shared_seats(backup: Transaction, later: Transaction) -> list[SharedSeat]:
    def holders(tx: Transaction) -> dict[tuple[str, str], tuple[GameRef, Holder | None]]:
        return {
            (first_hash, player): (GameRef(game, name), Holder(*holder) if holder[0] else None)
            for first_hash, player, game, name, *holder in tx.rows(_HOLDERS)
        }

    known, handings = {digest for digest, _, _ in backup.rows(_HANDINGS)}, defaultdict(list)
    for digest, game, body in later.rows(_HANDINGS):
        if digest not in known and isinstance(event := decode(body, type=Entry).event, SeatHanded):
            handings[game, event.player].append(event)
    now, shared = holders(later), []
    for (first_hash, player), (game, then) in holders(backup).items():
        if (first_hash, player) in now:
            there, holder = now[first_hash, player]
            shared.append(SharedSeat(game, player, then, holder, handings[there.id, player], there.id))
    return shared


def moves(backup: Transaction, later: Transaction) -> dict[Holder, Holder]:
    """Who each person that has moved is now. A move puts a new person of that name in their seats, or joins one."""
    before, still = ({(name, mailbox) for _, name, mailbox in tx.rows(_PERSONS)} for tx in (backup, later))
    found = {}
    for seat in shared_seats(backup, later):
        old, new = seat.then, seat.now
        if old and new and old.mailbox and (old.name_key, old.mailbox) not in still:
            same_person = old.name_key == new.name_key and all(handing.bot for handing in seat.handings)
            if same_person and (new.person > old.person or (new.name_key, new.mailbox) in before):  # or it is older
                found[old] = new
    return found


def away(backup: Transaction, later: Transaction, now: int) -> dict[tuple[GameRef, str], int]:
    """Until when each seat's holder is away in that game."""
    shared = shared_seats(backup, later)
    ends = {game: away_at(summary(later, game), now) for game in {seat.later_game for seat in shared}}
    return {(seat.game, seat.player): end for seat in shared if (end := ends[seat.later_game].get(seat.player))}


def carry_over_absences(backup: Transaction, later: Transaction, now: int) -> None:
    """Each person's own, present and planned. Their games are not touched."""
    ours = {(name, mailbox): person for person, name, mailbox in backup.rows(_PERSONS) if mailbox}
    for person, name, mailbox in later.rows(_PERSONS.where(persons.c.absences.is_not(None))):
        if (name, mailbox) in ours and (lasting := habits.absences(later, person, now)):
            habits.keep_absences(backup, ours[name, mailbox], lasting)


def starts(backup: Transaction, later: Transaction) -> list[str]:
    """The mailboxes that have lifted a `stop` which the backup has."""
    lifted = {mailbox: started for mailbox, stopped, started in later.rows(_SWITCHES) if stopped is None and started}
    stopped = ((mailbox, at) for mailbox, at, _ in backup.rows(_SWITCHES) if at is not None)
    return [mailbox for mailbox, at in stopped if mailbox in lifted and lifted[mailbox] >= at]


def mailboxes_of_persons(tx: Transaction) -> set[str]:
    return {mailbox for _, _, mailbox in tx.rows(_PERSONS) if mailbox}


def forgotten_persons(backup: Transaction, later: Transaction) -> set[str]:
    """No trace of a forgotten address is kept, so it is told by the gap: a person with no mailbox."""
    erased = {person: name for person, name, mailbox in later.rows(_PERSONS) if mailbox is None}
    gone = {mailbox for person, name, mailbox in backup.rows(_PERSONS) if erased.get(person) == name}
    gone |= {old.mailbox for old, new in moves(backup, later).items() if new.mailbox is None}
    return set(filter(None, gone)) - mailboxes_of_persons(later)


def forgotten_senders(backup: Transaction, later: Transaction) -> set[str]:
    """Nothing but `forget` removes one that was accepted or refused."""
    owners = mailboxes_of_persons(later) | {old.mailbox for old, new in moves(backup, later).items() if new.mailbox}
    settled = {sender for mailbox, sender in backup.rows(_SENDERS) if mailbox in owners}
    still = {sender for (sender,) in later.rows(select(senders.c.sender))}
    return settled - still - mailboxes_of_persons(backup) - mailboxes_of_persons(later)


def lapsed(backup: Transaction, later: Transaction) -> set[str]:
    """Addresses that were only asked about, and no longer are. One that was forgotten looks no different."""
    return _asked_about(backup) - _settled(backup) - _asked_about(later) - _settled(later)


def _asked_about(tx: Transaction) -> set[str]:
    """As another sender, or as somebody's new address."""
    steps = (step for (question,) in tx.rows(_QUESTIONS) for step in decode(question, type=Question).yes)
    found = [step.address for step in steps if isinstance(step, ApproveMove)]
    found += [address for column in (senders.c.sender, persons.c.moving_to) for (address,) in tx.rows(select(column))]
    return {mailbox_of(address) for address in found if address}


def _settled(tx: Transaction) -> set[str]:
    on_file = {mailbox for mailbox, _, _ in tx.rows(_SWITCHES)}
    return on_file | mailboxes_of_persons(tx) | {sender for _, sender in tx.rows(_SENDERS)}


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

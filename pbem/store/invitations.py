"""Invitations to games, and each guest's answer."""

from collections.abc import Sequence

import msgspec
from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    bindparam,
    delete,
    exists,
    insert,
    select,
    update,
)

from pbem.addresses import mailbox_of
from pbem.people.guests import Guest, Invitation, Terms
from pbem.people.identity import Person
from pbem.store.database import Row, Transaction
from pbem.store.mail_schema import outbox
from pbem.store.mailboxes import any_tag
from pbem.store.people_schema import mailboxes, persons
from pbem.store.schema import metadata
from pbem.store.statements import inserting, matching, updating

invitations = Table(
    "invitations",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("person", Integer, ForeignKey("persons.id")),  # who asked; null for the host
    Column("asker", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("terms", Text, nullable=False),
    Column("made_at", BigInteger, nullable=False),
    Column("closes_at", BigInteger),
    Column("rematch_of", Integer, ForeignKey("games.id")),
    Column("game", Integer, ForeignKey("games.id")),
    Column("remind_at", BigInteger),  # until its one reminder has gone
    Index("invitations_by_person", "person", "made_at"),
    Index("invitations_open", "closes_at"),
    Index("invitations_by_rematch", "rematch_of", unique=True),
    Index("invitations_by_game", "game"),
)

guests = Table(
    "guests",
    metadata,
    Column("invitation", Integer, ForeignKey("invitations.id"), primary_key=True),
    Column("name", Text, primary_key=True),
    Column("position", Integer, nullable=False),
    Column("person", Integer, ForeignKey("persons.id")),
    Column("coming", Integer),
    Column("open", Integer, nullable=False),  # 1 while its invitation is
    Index("guests_by_person", "person", "open"),
)

_c = invitations.c
_FIND = select(*(_c[name] for name in Invitation.__struct_fields__ if name != "guests"))
_BY_ID = _FIND.where(matching(invitations, "id"))
_LOCK = _BY_ID.with_for_update(key_share=True)
_WITH_MAILBOX = guests.outerjoin(persons).outerjoin(mailboxes, mailboxes.c.mailbox == persons.c.mailbox)
_STOPPED = mailboxes.c.stopped_at.is_not(None)
_GUESTS = (
    select(guests.c.name, guests.c.coming, _STOPPED, persons.c.id, persons.c.name, persons.c.address)
    .select_from(_WITH_MAILBOX)
    .where(matching(guests, "invitation"))
    .order_by(guests.c.position)
)
_ID = select(_c.id)
_REMATCH = _ID.where(matching(invitations, "rematch_of"))
_OF_GAME = _ID.where(matching(invitations, "game"))
_DUE = _ID.where(_c.closes_at <= bindparam("now")).order_by(_c.closes_at)
_AT_MAILBOX = select(persons.c.id).where(matching(persons, "mailbox"))
_OPEN_TO = select(guests.c.invitation).where(guests.c.person.in_(_AT_MAILBOX), guests.c.open == 1).distinct()
_ADD_GUEST = inserting(guests).values(open=1)
_ANSWER = updating(guests, ("coming",), by=("invitation", "name"))
_UNSETTLED = guests.c.person.is_not(None) & (guests.c.coming.is_(None) | (_STOPPED & (guests.c.coming == 1)))
_UNANSWERED = exists().select_from(_WITH_MAILBOX).where(guests.c.invitation == _c.id, _UNSETTLED)
_STOPPED_BY = (
    select(persons.c.address)
    .select_from(_WITH_MAILBOX.join(invitations, guests.c.invitation == _c.id))
    .where(_c.closes_at >= 0, _UNSETTLED, mailboxes.c.stopped_at <= bindparam("by"), _c.made_at <= bindparam("by"))
    .distinct()
)
_RIPE = _ID.where(_c.closes_at >= 0, (_c.closes_at <= bindparam("now")) | (_c.remind_at <= bindparam("now")))
_FIRST_MAIL = select(outbox.c.state, outbox.c.queued_at, outbox.c.sent_at).where(matching(outbox, "mailbox", "cause"))
_ANSWERED = _DUE.where(~_UNANSWERED)
_READY = updating(invitations, ("closes_at",), by=("id",)).where(_c.closes_at.is_not(None), ~_UNANSWERED)


def find(tx: Transaction, number: int, *, lock: bool = False) -> Invitation:
    [(_, asker, name, terms, *rest)] = tx.rows(_LOCK if lock else _BY_ID, id=number)
    seats = [
        Guest(seat, Person(*person) if person[0] else None, None if coming is None else bool(coming), bool(stopped))
        for seat, coming, stopped, *person in tx.rows(_GUESTS, invitation=number)
    ]
    return Invitation(number, asker, name, msgspec.json.decode(terms, type=Terms), seats, *rest)


def rematch_of(tx: Transaction, game: int, *, lock: bool = True) -> Invitation | None:
    row = tx.row(_REMATCH, rematch_of=game)
    return find(tx, row[0], lock=lock) if row else None


def that_began(tx: Transaction, game: int) -> Invitation | None:
    row = tx.row(_OF_GAME, game=game)
    return find(tx, row[0]) if row else None


def due(tx: Transaction, now: int, only_answered: bool) -> list[int]:
    return [number for (number,) in tx.rows(_ANSWERED if only_answered else _DUE, now=now)]


def ripe(tx: Transaction, now: int) -> list[Invitation]:
    """Those that are due to close, or for their reminder."""
    return [find(tx, number) for (number,) in tx.rows(_RIPE, now=now)]


def stopped_by(tx: Transaction, moment: int) -> list[str]:
    """The addresses that an invitation has waited for since then, with their mail stopped."""
    return [address for (address,) in tx.rows(_STOPPED_BY, by=moment)]


def cause_of(number: int) -> str:
    """It marks each guest's first mail in the outbox."""
    return f"invitation {number}"


def first_mail(tx: Transaction, number: int, address: str) -> Row | None:
    """Its state, when it was queued, and when it was sent."""
    return tx.row(_FIRST_MAIL, mailbox=mailbox_of(address), cause=cause_of(number))


def sent_by(tx: Transaction, address: str, after: int) -> list[Invitation]:
    """With all that are still open."""
    return _sent(tx, persons.c.mailbox == mailbox_of(address), after)


def sent_by_any_tag(tx: Transaction, address: str, after: int) -> list[Invitation]:
    """For limits, which whoever reads an inbox must not get round by inviting its other tags."""
    return _sent(tx, any_tag(persons.c.mailbox, address), after)


def _sent(tx: Transaction, is_asker: ColumnElement[bool], after: int) -> list[Invitation]:
    askers = select(persons.c.id).where(is_asker)
    sent = _ID.where(_c.person.in_(askers), (_c.made_at > after) | _c.closes_at.is_not(None)).order_by(_c.id)
    return [find(tx, number) for (number,) in tx.rows(sent)]


def open_to(tx: Transaction, address: str) -> list[int]:
    """Those with a seat for this mailbox, its own included."""
    return sorted(number for (number,) in tx.rows(_OPEN_TO, mailbox=mailbox_of(address)))


def add(
    tx: Transaction, asker: Guest, name: str, terms: Terms, seats: Sequence[Guest], now: int, closes_at: int,
    rematch_of: int | None,
) -> Invitation:  # fmt: skip
    made = insert(invitations).values(
        person=asker.person and asker.person.id, asker=asker.name, name=name,
        terms=msgspec.json.encode(terms).decode(), made_at=now, closes_at=closes_at, rematch_of=rematch_of,
        remind_at=(now + closes_at) // 2,
    )  # fmt: skip
    [(number,)] = tx.rows(made.returning(_c.id))
    for position, guest in enumerate(seats):
        person, coming = guest.person and guest.person.id, None if guest.coming is None else int(guest.coming)
        tx.run(_ADD_GUEST, invitation=number, name=guest.name, position=position, person=person, coming=coming)
    return answer(tx, number, [], True, now)


def answer(tx: Transaction, number: int, seats: Sequence[str], coming: bool, now: int) -> Invitation:
    """The last answer makes it due, so that the game begins even if this process dies."""
    tx.run_many(_ANSWER, [{"at_invitation": number, "at_name": seat, "coming": int(coming)} for seat in seats])
    tx.run(_READY, at_id=number, closes_at=now)
    return find(tx, number)


def made_after(tx: Transaction, moment: int) -> list[Invitation]:
    """Of those that are open."""
    return [find(tx, number) for (number,) in tx.rows(_ID.where(_c.closes_at > moment, _c.made_at > moment))]


def reopen(tx: Transaction, number: int, now: int, closes_at: int) -> None:
    times = {"made_at": now, "closes_at": closes_at, "remind_at": (now + closes_at) // 2}
    tx.run(update(invitations).where(_c.id == number, _c.closes_at.is_not(None)).values(times))
    tx.run(_READY, at_id=number, closes_at=now)


def keep_open(tx: Transaction, number: int, until: int) -> None:
    tx.run(update(invitations).where(_c.id == number, _c.closes_at < until).values(closes_at=until))


def take_those_to_remind(tx: Transaction, now: int) -> list[Invitation]:
    due = update(invitations).where(_c.closes_at > now, _c.remind_at <= now).values(remind_at=None)
    return [find(tx, number) for (number,) in tx.rows(due.returning(_c.id))]


def close(tx: Transaction, number: int, game: int | None) -> None:
    """With no game it is called off, and the same rematch may be asked for again."""
    ending = {"game": game} if game else {"rematch_of": None}
    tx.run(update(invitations).where(_c.id == number).values(closes_at=None, **ending))
    tx.run(update(guests).where(guests.c.invitation == number).values(open=0))
    tx.run(delete(outbox).where(outbox.c.state == "queued", outbox.c.cause == cause_of(number)))


def merge(tx: Transaction, old: int, new: int) -> None:
    for table in (invitations, guests):
        tx.run(update(table).where(table.c.person == old).values(person=new))

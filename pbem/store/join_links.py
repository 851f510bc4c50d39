"""Join links, and who has joined through them."""

import msgspec
from msgspec.structs import asdict
from sqlalchemy import ColumnElement, delete, exists, func, insert, or_, select, update

from engine.words import fold
from pbem.people.guests import Terms
from pbem.people.identity import Person
from pbem.people.joining import JoinLink, JoinSeat
from pbem.store import people_schema, seasons
from pbem.store.club_schema import join_links, join_requests, join_seats
from pbem.store.database import Transaction
from pbem.store.game_results import results
from pbem.store.invitations import guests, invitations
from pbem.store.people_schema import persons, roster, tablemates
from pbem.store.season_schema import season_members
from pbem.store.season_schema import seasons as season_table
from pbem.store.seats import ABSENT
from pbem.store.statements import inserting_if_absent
from pbem.times import DAY

KEPT_FOR = 90 * DAY  # after its code expires, so that a late join is still answered

_c, _s = join_links.c, join_seats.c
_LINKS = select(*(_c[name] for name in JoinLink.__struct_fields__), season_table.c.status).outerjoin(season_table)
_WAITING = _c.status.in_(("open", "expired")) & (_c.season.is_(None) | (season_table.c.status == "open"))
_HOLD_A_PERSON = (people_schema.seats, roster, tablemates, season_members, guests, invitations, results, join_seats)


def _where(tx: Transaction, condition: ColumnElement[bool]) -> list[JoinLink]:
    """A season's link has begun when its season has."""
    links = []
    for *row, season_status in tx.rows(_LINKS.where(condition).order_by(_c.id)):
        fields = dict(zip(JoinLink.__struct_fields__, row, strict=True))
        fields["terms"] = msgspec.json.decode(fields["terms"], type=Terms)
        if season_status not in (None, "open") and fields["status"] != "closed":
            fields["status"] = "closed" if season_status == "ended" else "begun"
        links.append(JoinLink(**fields))
    return links


def by_id(tx: Transaction, link: int) -> JoinLink | None:
    return next(iter(_where(tx, _c.id == link)), None)


def with_code(tx: Transaction, code: str) -> JoinLink | None:
    return next(iter(_where(tx, _c.code == code)), None)


def called(tx: Transaction, name: str) -> JoinLink | None:
    """The newest of that name."""
    return next(iter(_where(tx, _c.name_key == fold(name))), None) if name.isprintable() else None


def of_waiting_game(tx: Transaction, name: str) -> JoinLink | None:
    """For a game of that name that has yet to begin, and so is not among the games."""
    link = called(tx, name)
    return link if link and link.waiting and not link.season else None


def waiting(tx: Transaction) -> list[JoinLink]:
    return _where(tx, _WAITING)


def run_out(tx: Transaction, now: int) -> list[JoinLink]:
    """Those that are not yet marked as expired."""
    return _where(tx, _WAITING & (_c.status == "open") & (_c.expires_at <= now))


def lock(tx: Transaction, link: int) -> JoinLink | None:
    """With its season. The seats of those who have since stopped or been forgotten are given up."""
    row = tx.row(select(_c.season).where(_c.id == link).with_for_update(key_share=True))
    if row and row[0]:
        seasons.lock(tx, row[0])
    tx.run(delete(join_seats).where(_s.link == link, _s.person.in_(ABSENT), _s.removed == 0))
    return by_id(tx, link)


def last_issue(tx: Transaction) -> int:
    issue: int = tx.rows(select(func.coalesce(func.max(_c.issue), 0)))[0][0]
    return issue


def add(tx: Transaction, link: JoinLink) -> JoinLink | None:
    """None if a link that is still waiting has that name."""
    if (older := called(tx, link.name)) and not older.waiting:
        change(tx, older.id, name_key=f"#{older.id}")
    values = asdict(link) | {"terms": msgspec.json.encode(link.terms).decode(), "issue": last_issue(tx) + 1}
    del values["id"]
    tx.run(inserting_if_absent(join_links), name_key=fold(link.name), **values)
    return with_code(tx, link.code)


def change(tx: Transaction, link: int, **fields: int | str | None) -> None:
    tx.run(update(join_links).where(_c.id == link).values(fields))


def seats(tx: Transaction, link: JoinLink) -> list[JoinSeat]:
    """In the order of play. A season's are its members, however they were entered."""
    if link.season:
        tickets: dict[int, str | None] = dict(tx.rows(select(_s.person, _s.ticket).where(_s.link == link.id)))
        entered = (member for member in seasons.members(tx, link.season) if member.available)
        return [JoinSeat(member.name, member.person, tickets.get(member.person.id)) for member in entered]
    taken = select(_s.name, _s.ticket, persons.c.id, persons.c.name, persons.c.address).outerjoin(persons)
    taken = taken.where(_s.link == link.id, _s.removed == 0, _s.person.is_(None) | _s.person.not_in(ABSENT))
    return [
        JoinSeat(name, Person(*person) if person[0] else None, ticket)
        for name, ticket, *person in tx.rows(taken.order_by(_s.id))
    ]


def removed(tx: Transaction, link: JoinLink) -> list[str]:
    """The addresses of those whom the host has taken out."""
    out = select(_s.person).where(_s.link == link.id, _s.removed == 1)
    if link.season:
        out = select(season_members.c.person).where(season_members.c.season == link.season)
        out = out.where(season_members.c.entered == 0)
    addresses = select(persons.c.address).where(persons.c.id.in_(out), persons.c.address.is_not(None))
    return [address for (address,) in tx.rows(addresses)]


def _seat(link: JoinLink, seat: JoinSeat) -> ColumnElement[bool]:
    return (_s.link == link.id) & (_s.removed == 0) & (_s.name == seat.name)


def add_seat(tx: Transaction, link: JoinLink, seat: JoinSeat, instead_of: JoinSeat | None = None) -> None:
    """A seat that changes its name keeps its place."""
    values = {"name": seat.name, "person": seat.person and seat.person.id, "ticket": seat.ticket}
    if instead_of:
        _leave_season(tx, link, instead_of)
    if not (instead_of and tx.run(update(join_seats).where(_seat(link, instead_of)).values(values))):
        tx.run(insert(join_seats).values(link=link.id, removed=0, **values))


def give_up_seat(tx: Transaction, link: JoinLink, seat: JoinSeat) -> None:
    tx.run(delete(join_seats).where(_seat(link, seat)))
    _leave_season(tx, link, seat)


def _leave_season(tx: Transaction, link: JoinLink, seat: JoinSeat) -> None:
    """It has not begun, so nothing else names them."""
    if link.season:
        c = season_members.c
        tx.run(delete(season_members).where(c.season == link.season, c.name_key == fold(seat.name)))


def remove_seat(tx: Transaction, link: JoinLink, seat: JoinSeat) -> None:
    tx.run(update(join_seats).where(_seat(link, seat)).values(removed=1))


def drop_if_unused(tx: Transaction, person: int) -> None:
    """For a name that its owner has just corrected."""
    used = or_(*(exists().where(table.c.person == person) for table in _HOLD_A_PERSON))
    tx.run(delete(persons).where(persons.c.id == person, ~used))


def merge(tx: Transaction, old: int, new: int) -> None:
    tx.run(update(join_seats).where(_s.person == old).values(person=new))


def prune(tx: Transaction, now: int) -> None:
    """Its code is forgotten, and those who joined or asked. The row stays, so that an open season can renew it."""
    old = select(_c.id).where(_c.expires_at < now - KEPT_FOR, ~_c.code.startswith("#"))
    for (link,) in tx.rows(old):
        tx.run(delete(join_seats).where(_s.link == link))
        tx.run(delete(join_requests).where(join_requests.c.link == link))
        change(tx, link, code=f"#{link}", status="closed")

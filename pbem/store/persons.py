"""Persons, and who has played with whom."""

from collections.abc import Sequence
from itertools import permutations

from sqlalchemy import bindparam, delete, exists, select, update

from engine.words import fold
from pbem.addresses import mailbox_of
from pbem.people.identity import Person
from pbem.store.database import Row, Transaction
from pbem.store.people_schema import persons, roster, seats, tablemates
from pbem.store.schema import games
from pbem.store.season_schema import season_members
from pbem.store.statements import inserting_if_absent, matching, updating

_c = persons.c
_PERSON = select(_c.id, _c.name, _c.address)
_REMEMBERED = _PERSON.where(_c.mailbox.is_not(None)).order_by(_c.id)
_BY_ID = _REMEMBERED.where(matching(persons, "id"))
_AT_MAILBOX = _PERSON.where(matching(persons, "mailbox")).order_by(_c.id)
_ONE = _AT_MAILBOX.where(matching(persons, "name_key"))
_TAKES_PART = (
    exists().where(seats.c.person == _c.id)
    | exists().where(roster.c.person == _c.id)
    | exists().where(season_members.c.person == _c.id)
)
_CALLED = _REMEMBERED.where(matching(persons, "name_key"), _TAKES_PART)
_ADD = inserting_if_absent(persons)
_RESPELL = updating(persons, ("address",), by=("id",))
_AT_TABLE = (
    _PERSON.add_columns(seats.c.player).join(seats).where(matching(seats, "game"), _c.mailbox.is_not(None))
).order_by(seats.c.position)
_INTRODUCE = inserting_if_absent(tablemates)
_TABLEMATES = _REMEMBERED.where(_c.id.in_(select(tablemates.c.other).where(matching(tablemates, "person"))))
_SEATED_TABLEMATES = _TABLEMATES.where(exists().where(seats.c.person == _c.id))
_theirs = seats.alias()
_SHARED_GAMES = (
    select(games.c.name)
    .join(seats)
    .where(matching(seats, "person"))
    .where(exists().where(_theirs.c.game == seats.c.game, _theirs.c.person == bindparam("other")))
    .order_by(games.c.id.desc())
)
_MOVING = select(_c.moving_to, _c.moving_at).where(matching(persons, "id")).with_for_update(key_share=True)
_SET_MOVING = updating(persons, ("moving_to", "moving_at"), by=("id",))


def _persons(rows: list[Row]) -> list[Person]:
    return [Person(*row) for row in rows]


def ensure(tx: Transaction, name: str, address: str | None) -> Person:
    """Adds them if they are new. Their mail goes to this spelling in games that begin from now on."""
    key = {"mailbox": mailbox_of(address) if address else "", "name_key": fold(name)}
    tx.run(_ADD, name=name, address=address, **key)
    person = Person(*tx.rows(_ONE, **key)[0])
    if person.address != address:
        tx.run(_RESPELL, at_id=person.id, address=address)
    return Person(person.id, person.name, address)


def language_of(tx: Transaction, person: int) -> str | None:
    row = tx.row(select(_c.language).where(_c.id == person))
    return row[0] if row else None


def set_language(tx: Transaction, person: int, language: str, *, only_if_unset: bool = False) -> None:
    chosen = update(persons).where(_c.id == person).values(language=language)
    tx.run(chosen.where(_c.language.is_(None)) if only_if_unset else chosen)


def by_id(tx: Transaction, person: int) -> Person | None:
    """None once they are forgotten."""
    return next(iter(_persons(tx.rows(_BY_ID, id=person))), None)


def at_mailbox(tx: Transaction, address: str, *, taking_part: bool = False) -> list[Person]:
    """`taking_part` keeps only those who hold a seat, or are on the roster or in a season."""
    query = _AT_MAILBOX.where(_TAKES_PART) if taking_part else _AT_MAILBOX
    return _persons(tx.rows(query, mailbox=mailbox_of(address)))


def called(tx: Transaction, name: str) -> list[Person]:
    """Of those who hold a seat, or are on the roster or in a season."""
    return _persons(tx.rows(_CALLED, name_key=fold(name)))


def everybody(tx: Transaction) -> list[Person]:
    return _persons(tx.rows(_REMEMBERED))


def at_table(tx: Transaction, game: int) -> dict[str, Person]:
    """By seat."""
    return {player: Person(*person) for *person, player in tx.rows(_AT_TABLE, game=game)}


def introduce(tx: Transaction, people: Sequence[int]) -> None:
    tx.run_many(_INTRODUCE, [{"person": one, "other": other} for one, other in permutations(sorted(set(people)), 2)])


def tablemates_of(tx: Transaction, person: int, *, seated: bool = False) -> list[Person]:
    """`seated` leaves out those with no seat left, such as a mistyped address that the host has corrected."""
    return _persons(tx.rows(_SEATED_TABLEMATES if seated else _TABLEMATES, person=person))


def shared_games(tx: Transaction, person: int, other: int) -> list[str]:
    """The newest first."""
    return [name for (name,) in tx.rows(_SHARED_GAMES, person=person, other=other)]


def pending_move(tx: Transaction, person: int) -> tuple[str, int] | None:
    """The address that they asked to move to, and when."""
    row = tx.row(_MOVING, id=person)
    return (row[0], row[1]) if row and row[0] else None


def set_pending_move(tx: Transaction, person: int, address: str | None, now: int) -> None:
    tx.run(_SET_MOVING, at_id=person, moving_to=address, moving_at=now)


def merge(tx: Transaction, old: int, new: int) -> None:
    """The old person's seats, seasons and tablemates become the new one's, and the old one is gone."""
    others = {other for (other,) in tx.rows(select(tablemates.c.other).where(tablemates.c.person == old))}
    for other in others:
        introduce(tx, [new, other])
    tx.run(delete(tablemates).where((tablemates.c.person == old) | (tablemates.c.other == old)))
    if tx.row(select(roster.c.person).where(roster.c.person == old)):
        tx.run(delete(roster).where(roster.c.person == new))
    for table in (seats, roster, season_members):
        tx.run(update(table).where(table.c.person == old).values(person=new))
    tx.run(delete(persons).where(_c.id == old))


def anonymise(tx: Transaction, person: int) -> None:
    """The row stays, with only the name that the logs have too, so that nobody else's rating changes."""
    tx.run(delete(roster).where(roster.c.person == person))
    tx.run(update(persons).where(_c.id == person).values(mailbox=None, address=None, moving_to=None))


def take_acknowledgement(tx: Transaction, person: int, now: int) -> bool:
    """Note that they have had the one mail that confirms a turn. True only the first time."""
    unsent = update(persons).where(_c.id == person, _c.acknowledged_at.is_(None))
    return bool(tx.run(unsent.values(acknowledged_at=now)))

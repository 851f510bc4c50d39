"""The people whom the host has listed."""

from collections.abc import Mapping

from sqlalchemy import delete, exists, select

from engine.words import fold
from pbem.addresses import mailbox_of
from pbem.people.identity import Person
from pbem.people.roster import Listed, RosterRow
from pbem.store.database import Transaction
from pbem.store.people_schema import mailboxes, persons, roster, seats
from pbem.store.statements import inserting_if_absent, matching, updating

_c = persons.c
_KNOWN = (
    select(_c.id, _c.name, _c.address, roster.c.full_name, roster.c.language)
    .outerjoin(roster)
    .where(_c.address.is_not(None))
    .order_by(_c.id)
)
_IN_THE_CLUB = roster.c.person.is_not(None) | exists().where(seats.c.person == _c.id)
_REMOVE = delete(roster).where(matching(roster, "person"))


def known(tx: Transaction) -> list[Listed]:
    """Everybody who has an address."""
    return [Listed(Person(*row[:3]), *row[3:]) for row in tx.rows(_KNOWN)]


def club(tx: Transaction) -> list[Listed]:
    """Of those, whoever is listed or has had a seat, and so not a stranger whom a player once invited."""
    return [Listed(Person(*row[:3]), *row[3:]) for row in tx.rows(_KNOWN.where(_IN_THE_CLUB))]


def listed(tx: Transaction) -> set[int]:
    return {person for (person,) in tx.rows(select(roster.c.person))}


def languages(tx: Transaction) -> dict[int, str]:
    return dict(tx.rows(select(_c.id, _c.language).where(_c.language.is_not(None))))


def add_persons(tx: Transaction, names: Mapping[RosterRow, str], now: int) -> dict[RosterRow, int]:
    """In a few statements however many they are, since turns wait meanwhile."""
    keys = {row: (mailbox_of(row.address), fold(name)) for row, name in names.items()}
    tx.run_many(inserting_if_absent(mailboxes), [{"mailbox": box, "known_at": now} for box, _ in keys.values()])
    tx.run_many(
        inserting_if_absent(persons),
        [{"mailbox": box, "name_key": key, "name": names[r], "address": r.address} for r, (box, key) in keys.items()],
    )
    ids = {(mailbox, key): person for person, mailbox, key in tx.rows(select(_c.id, _c.mailbox, _c.name_key))}
    return {row: ids[key] for row, key in keys.items()}


def rename(tx: Transaction, names: Mapping[int, str]) -> None:
    """By person. Their games and seasons keep the names that they began with."""
    rows = [{"at_id": person, "name": name, "name_key": fold(name)} for person, name in names.items()]
    tx.run_many(updating(persons, ("name", "name_key"), by=("id",)), rows)


def keep(tx: Transaction, rows: Mapping[int, RosterRow], new_languages: Mapping[int, str]) -> None:
    """Both are by person."""
    tx.run_many(_REMOVE, [{"person": person} for person in rows])
    entries = [{"person": person, "full_name": r.full_name, "language": r.language} for person, r in rows.items()]
    tx.run_many(inserting_if_absent(roster), entries)
    spoken = [{"at_id": person, "language": language} for person, language in new_languages.items()]
    tx.run_many(updating(persons, ("language",), by=("id",)), spoken)


def remove(tx: Transaction, person: int) -> bool:
    return bool(tx.run(_REMOVE, person=person))

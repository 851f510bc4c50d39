"""What a person has taught us: how to read their replies, and when they are away."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct
from sqlalchemy import select, update

from pbem.log.entries import Via
from pbem.store.database import Transaction
from pbem.store.people_schema import persons
from pbem.store.statements import matching

_HABITS = select(persons.c.habits, persons.c.language).where(matching(persons, "id"))
_ABSENCES = select(persons.c.absences).where(matching(persons, "id"))


class Habits(Struct, frozen=True, omit_defaults=True):
    chatty: bool = False  # they have said `always`
    signature: tuple[str, ...] = ()  # digests of lines, the newest first
    offered: tuple[str, ...] = ()  # languages


class Absence(Struct, frozen=True):
    start: int
    until: int
    via: Via


def with_language(tx: Transaction, person: int) -> tuple[Habits, str | None]:
    stored, language = tx.row(_HABITS, id=person) or (None, None)
    return msgspec.json.decode(stored or "{}", type=Habits), language


def of(tx: Transaction, person: int) -> Habits:
    return with_language(tx, person)[0]


def keep(tx: Transaction, person: int, habits: Habits) -> None:
    tx.run(update(persons).where(persons.c.id == person).values(habits=msgspec.json.encode(habits).decode()))


def absences(tx: Transaction, person: int, now: int) -> list[Absence]:
    """The present one, then the planned one."""
    (stored,) = tx.row(_ABSENCES, id=person) or (None,)
    lasting = (absence for absence in msgspec.json.decode(stored or "[]", type=list[Absence]) if absence.until > now)
    return sorted(lasting, key=lambda absence: absence.start)


def keep_absences(tx: Transaction, person: int, new: Sequence[Absence]) -> None:
    tx.run(update(persons).where(persons.c.id == person).values(absences=msgspec.json.encode(new).decode()))


def merge(tx: Transaction, old: int, new: int) -> None:
    """Somebody who moves takes these along."""
    columns = (persons.c.language, persons.c.habits, persons.c.absences)
    [row] = tx.rows(select(*columns).where(persons.c.id == old))
    if known := {column: value for column, value in zip(columns, row, strict=True) if value}:
        tx.run(update(persons).where(persons.c.id == new).values(known))

"""Who has had the one mail that confirms a turn."""

from sqlalchemy import update

from pbem.store.database import Transaction
from pbem.store.people_schema import persons


def take(tx: Transaction, person: int, now: int) -> bool:
    """True only the first time."""
    unsent = update(persons).where(persons.c.id == person, persons.c.acknowledged_at.is_(None))
    return bool(tx.run(unsent.values(acknowledged_at=now)))

"""Shorthand for statements whose parameters are named after their columns."""

from sqlalchemy import ColumnElement, Insert, Table, Update, and_, bindparam, insert, update


def matching(table: Table, *columns: str) -> ColumnElement[bool]:
    return and_(*(table.c[name] == bindparam(name) for name in columns))


def inserting(table: Table, *, without: str = "") -> Insert:
    return insert(table).values({c.name: bindparam(c.name) for c in table.c if c.name != without}).inline()


def updating(table: Table, columns: tuple[str, ...], by: tuple[str, ...]) -> Update:
    # An UPDATE reserves its table's column names for its SET clause, so the keys go by `at_`.
    where = and_(*(table.c[name] == bindparam(f"at_{name}") for name in by))
    return update(table).where(where).values({name: bindparam(name) for name in columns})

"""Shorthand for statements whose parameters are named after their columns."""

from collections.abc import Callable
from functools import cache
from importlib import import_module

from sqlalchemy import ColumnElement, Insert, Table, Update, and_, bindparam, insert, update


def matching(table: Table, *columns: str) -> ColumnElement[bool]:
    return and_(*(table.c[name] == bindparam(name) for name in columns))


def inserting(table: Table) -> Insert:
    """It takes whichever columns it is given."""
    return insert(table).inline()


def inserting_if_absent(table: Table) -> Callable[[str], Insert]:
    """Changes no row if one with that key is there, even one that a racing writer has just added."""

    @cache
    def in_dialect(name: str) -> Insert:
        statement: Insert = import_module(f"sqlalchemy.dialects.{name}").insert(table).on_conflict_do_nothing()
        return statement.inline().execution_options(preserve_rowcount=True)

    return in_dialect


def updating(table: Table, columns: tuple[str, ...], by: tuple[str, ...]) -> Update:
    # An UPDATE reserves its table's column names for its SET clause, so the keys go by `at_`.
    where = and_(*(table.c[name] == bindparam(f"at_{name}") for name in by))
    return update(table).where(where).values({name: bindparam(name) for name in columns})

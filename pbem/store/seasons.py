"""Seasons and their members."""

from collections.abc import Collection, Sequence

import msgspec
from msgspec.structs import asdict
from sqlalchemy import ColumnElement, bindparam, func, select, update

from engine.errors import Refused, did_you_mean, quoted
from engine.words import fold
from pbem.errors import NotFound
from pbem.people.identity import Person
from pbem.seasons.schedule import Round
from pbem.seasons.season import Member, Season, SeasonTerms
from pbem.store.database import Row, Transaction
from pbem.store.people_schema import mailboxes, persons
from pbem.store.season_schema import season_members, seasons
from pbem.store.statements import inserting, inserting_if_absent, matching, updating
from pbem.text import printable

_c, _m = seasons.c, season_members.c
_SEASON = select(*(_c[name] for name in Season.__struct_fields__)).order_by(_c.id)
_BY_ID = _SEASON.where(matching(seasons, "id"))
_MEMBERS = (
    select(_m.name, persons.c.id, persons.c.name, persons.c.address, _m.entered, _m.excused, _m.told)
    .add_columns(mailboxes.c.stopped_at, persons.c.mailbox)
    .select_from(season_members.join(persons).outerjoin(mailboxes, mailboxes.c.mailbox == persons.c.mailbox))
    .where(matching(season_members, "season"))
    .order_by(_m.name_key)
)
_NAMED = _MEMBERS.where(_m.name_key.in_(bindparam("names", expanding=True)))
_SET_TOLD = updating(season_members, ("told",), by=("season", "name_key"))


def _seasons(rows: list[Row]) -> list[Season]:
    return [
        Season(number, name, msgspec.json.decode(terms, type=SeasonTerms), watch, status, at, version, bulletin,
               bool(pending), crowned)
        for number, name, terms, watch, status, at, version, bulletin, pending, crowned in rows
    ]  # fmt: skip


def _where(tx: Transaction, condition: ColumnElement[bool]) -> list[Season]:
    return _seasons(tx.rows(_SEASON.where(condition)))


def add(tx: Transaction, season: Season) -> Season:
    values = asdict(season) | {"terms": msgspec.json.encode(season.terms).decode(), "pending": 0}
    del values["id"]
    if not tx.run(inserting_if_absent(seasons), name_key=fold(season.name), **values):
        require_unused(tx, season.name)
    return find(tx, season.name)


def require_unused(tx: Transaction, name: str) -> None:
    for season in _where(tx, _c.name_key == fold(name)):
        raise Refused(f"There is already a season called {season.name}: choose another name.")


def find(tx: Transaction, name: str) -> Season:
    if found := _where(tx, _c.name_key == fold(printable(name))):
        return found[0]
    hint = did_you_mean(name, (season.name for season in every_season(tx))) or "See pbem season list."
    raise NotFound(f"There is no season called {quoted(name)}. {hint}")


def by_id(tx: Transaction, season: int) -> Season:
    return _seasons(tx.rows(_BY_ID, id=season))[0]


def lock(tx: Transaction, season: int) -> Season:
    """Makes PostgreSQL's writers to one season take turns."""
    return _seasons(tx.rows(_BY_ID.with_for_update(key_share=True), id=season))[0]


def watched_by(tx: Transaction, token: str) -> Season | None:
    return next(iter(_where(tx, _c.watch == printable(token))), None)


def every_season(tx: Transaction) -> list[Season]:
    return _seasons(tx.rows(_SEASON))


def in_hand(tx: Transaction) -> list[Season]:
    """Those that the worker may have something to do for."""
    return _where(tx, (_c.status == "running") | (_c.pending == 1))


def of_people(tx: Transaction, people: Collection[int], also: Collection[int] = ()) -> list[Season]:
    return _where(tx, _c.id.in_(select(_m.season).where(_m.person.in_(people))) | _c.id.in_(also))


def change(tx: Transaction, season: int, **fields: int | str | None) -> None:
    """Any change spoils the tables that another worker is making from what it read before."""
    tx.run(update(seasons).where(_c.id == season).values(version=_c.version + 1, **fields))


def schedule(tx: Transaction, season: int) -> list[Round]:
    return msgspec.json.decode(tx.rows(select(_c.schedule).where(_c.id == season))[0][0] or "[]", type=list[Round])


def keep_schedule(tx: Transaction, season: int, rounds: Sequence[Round]) -> None:
    change(tx, season, schedule=msgspec.json.encode(rounds).decode())


def members(tx: Transaction, season: int, names: Collection[str] | None = None) -> list[Member]:
    """All who are or were in it, or those with these names."""
    rows = (
        tx.rows(_MEMBERS, season=season) if names is None else tx.rows(_NAMED, season=season, names=[*map(fold, names)])
    )
    return [
        Member(name, Person(*person), bool(entered), excused, told, stopped_at is not None, mailbox is None)
        for name, *person, entered, excused, told, stopped_at, mailbox in rows
    ]


def count_members(tx: Transaction) -> dict[int, int]:
    return dict(tx.rows(select(_m.season, func.count()).where(_m.entered == 1).group_by(_m.season)))


def add_members(tx: Transaction, season: Season, new: Sequence[Member]) -> None:
    """They are owed no bulletin from before they came."""
    rows = [{"name": m.name, "name_key": fold(m.name), "person": m.person.id, "entered": int(m.entered)} for m in new]
    tx.run_many(inserting(season_members).values(season=season.id, excused=0, told=season.bulletin), rows)
    change(tx, season.id)


def change_member(tx: Transaction, season: int, name: str, **fields: int) -> None:
    tx.run(update(season_members).where(_m.season == season, _m.name_key == fold(name)).values(fields))
    change(tx, season)


def note_told(tx: Transaction, season: int, names: Collection[str], bulletin: int) -> None:
    tx.run_many(_SET_TOLD, [{"at_season": season, "at_name_key": fold(name), "told": bulletin} for name in names])

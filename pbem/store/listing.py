"""The host's list of games, served from projections so that it costs the same at any size."""

from typing import Literal

import msgspec
from sqlalchemy import Executable, bindparam, exists, func, or_, select

from engine.words import fold
from pbem.errors import BadSettings
from pbem.render.overview import Overview
from pbem.store.database import Row, Transaction
from pbem.store.mail_schema import outbox
from pbem.store.outbox import IN_TROUBLE
from pbem.store.people_schema import seats
from pbem.store.schema import games
from pbem.store.statements import matching
from pbem.table.summary import Summary, away_at
from pbem.text import printable
from pbem.times import DAY, HOUR, iso

Filter = Literal["active", "finished", "stalled"]
STALLED_AFTER = 7 * DAY


_OF_GAME = outbox.c.game == games.c.id
_UNFINISHED = or_(games.c.status == "active", games.c.status == "halted")
_STALLED = _UNFINISHED & or_(
    games.c.status == "halted",
    games.c.since < bindparam("long_ago"),
    games.c.deadline_at < bindparam("an_hour_ago"),
    exists().where(_OF_GAME, outbox.c.player == games.c.player, IN_TROUBLE),
)
_FILTERS = {"active": _UNFINISHED, "finished": ~_UNFINISHED, "stalled": _STALLED}
_LISTED = select(games.c.id, games.c.name, _STALLED, *(games.c[name] for name in Summary.__struct_fields__))
_PLAYERS = select(seats.c.player).where(matching(seats, "game")).order_by(seats.c.position)
_UNREACHED = select(outbox.c.player).where(matching(outbox, "game"), IN_TROUBLE).distinct()


def page(
    tx: Transaction, now: int, only: Filter | None, player: str | None, limit: int | None, offset: int
) -> list[Overview]:
    """The newest game first. `player` is a name or an address."""
    query = _LISTED.order_by(games.c.id.desc())
    if only:
        query = query.where(_FILTERS[only])
    if player:
        column = seats.c.address_key if "@" in player else seats.c.name_key
        query = query.where(games.c.id.in_(select(seats.c.game).where(column == fold(printable(player)))))
    return _overviews(tx, now, query.limit(limit).offset(offset))


def longest_waiting(tx: Transaction, now: int, limit: int) -> list[Overview]:
    return _overviews(tx, now, _LISTED.where(_UNFINISHED).order_by(games.c.since, games.c.id).limit(limit))


def count(tx: Transaction, now: int, only: Filter) -> int:
    number: int = _rows(tx, now, select(func.count()).select_from(games).where(_FILTERS[only]))[0][0]
    return number


def _rows(tx: Transaction, now: int, query: Executable) -> list[Row]:
    return tx.rows(query, long_ago=now - STALLED_AFTER, an_hour_ago=now - HOUR)


def _overviews(tx: Transaction, now: int, query: Executable) -> list[Overview]:
    return [_describe(tx, now, row[0], row[1], bool(row[2]), Summary(*row[3:])) for row in _rows(tx, now, query)]


def _describe(tx: Transaction, now: int, game: int, name: str, stalled: bool, summary: Summary) -> Overview:
    try:
        away = away_at(summary, now) if summary.player else {}
    except msgspec.DecodeError:
        raise BadSettings(f"The games list is damaged at {name}: run pbem db rebuild.") from None
    return Overview(
        game=name,
        status=summary.status,
        players=[player for (player,) in tx.rows(_PLAYERS, game=game)],
        seq=summary.seq,
        turn=summary.turn,
        player=summary.player,
        winner=summary.winner,
        since=iso(summary.since),
        waiting_seconds=max(0, now - summary.since) if summary.player else None,
        deadline=iso(summary.deadline_at) if summary.deadline_at else None,
        away={player: iso(until) for player, until in away.items()},
        undelivered=sorted(player for (player,) in tx.rows(_UNREACHED, game=game)),
        stalled=stalled,
    )

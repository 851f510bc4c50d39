"""Who won what: a projection of the logs.

Each row also holds its person's tally after that game, so that a standing is one look-up at any size. A change to a
game's rows leaves a mark in `tallies_due`, and the tallies from there on are worked out again before any is read.
"""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import (
    BigInteger,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    bindparam,
    delete,
    select,
    update,
)
from sqlalchemy import tuple_ as pair

from pbem.people.tallies import Outcome, Tally
from pbem.store.database import Transaction
from pbem.store.people_schema import seats
from pbem.store.schema import metadata
from pbem.store.statements import inserting, matching, updating

results = Table(
    "results",
    metadata,
    Column("game", Integer, ForeignKey("games.id"), primary_key=True),
    Column("player", Text, primary_key=True),
    Column("person", Integer, ForeignKey("persons.id"), nullable=False),
    Column("finished_at", BigInteger, nullable=False),
    Column("players", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Column("games", Integer),
    Column("wins", Integer),
    Column("expected_wins", Double),
    Column("mu", Double),
    Column("sigma", Double),
    Index("results_in_order", "finished_at", "game"),
    Index("results_by_person", "person", "finished_at", "game"),
)

tallies_due = Table(
    "tallies_due",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("finished_at", BigInteger, nullable=False),
    Column("game", Integer, nullable=False),
)

Place = tuple[int, int]  # when a game was won, and its id: the order in which results count


class Result(Struct, frozen=True):
    finished_at: int
    game: int
    player: str
    person: int
    players: int
    won: int


_c = results.c
_PLACE, _GIVEN = pair(_c.finished_at, _c.game), pair(bindparam("at", type_=BigInteger), bindparam("number"))
_RESULT = select(*(_c[name] for name in Result.__struct_fields__))
_OF_GAME = _RESULT.where(matching(results, "game"))
_FROM = _RESULT.where(_PLACE >= _GIVEN).order_by(_c.finished_at, _c.game).limit(bindparam("count"))
_LAST = (
    select(*(_c[name] for name in Tally.__struct_fields__))
    .where(matching(results, "person"), _c.games.is_not(None))
    .order_by(_c.finished_at.desc(), _c.game.desc())
    .limit(1)
)
_LAST_BEFORE = _LAST.where(_PLACE < _GIVEN)
_HOLDERS = select(seats.c.player, seats.c.person).where(matching(seats, "game"), seats.c.person.is_not(None))
_REMOVE = delete(results).where(matching(results, "game"))
_ADD = inserting(results)
_SET_TALLY = updating(results, Tally.__struct_fields__, by=("game", "player"))
_MARK = inserting(tallies_due)
_ANY_DUE = select(tallies_due.c.id).limit(1)
_LOCK_DUE = select(tallies_due).order_by(tallies_due.c.id).with_for_update()
_UNMARK = delete(tallies_due).where(matching(tallies_due, "id"))


def project(tx: Transaction, game: int, outcome: Outcome | None) -> None:
    """A result stays with whoever had the seat when the game was won."""
    old = [Result(*row) for row in tx.rows(_OF_GAME, game=game)]
    holders = dict(tx.rows(_HOLDERS, game=game)) | {result.player: result.person for result in old}
    new = [
        Result(outcome.finished_at, game, player, holders[player], outcome.players, int(won))
        for player, won in (outcome.won.items() if outcome else ())
        if outcome and player in holders
    ]
    tx.run(_REMOVE, game=game)
    tx.run_many(_ADD, [asdict(result) for result in new])
    if old or new:
        mark_due(tx, (min(result.finished_at for result in (*old, *new)), game))


def merge(tx: Transaction, old: int, new: int) -> None:
    first = select(_c.finished_at, _c.game).where(_c.person == old).order_by(_c.finished_at, _c.game).limit(1)
    if place := tx.row(first):
        tx.run(update(results).where(_c.person == old).values(person=new))
        mark_due(tx, (place[0], place[1]))


def mark_due(tx: Transaction, place: Place) -> None:
    tx.run(_MARK, finished_at=place[0], game=place[1])


def any_due(tx: Transaction) -> bool:
    return tx.row(_ANY_DUE) is not None


def take_due(tx: Transaction) -> Place | None:
    """The earliest mark. Locking them all makes those who work out tallies take turns."""
    marks = tx.rows(_LOCK_DUE)
    tx.run_many(_UNMARK, [{"id": mark} for mark, _, _ in marks])
    return min(((finished_at, game) for _, finished_at, game in marks), default=None)


def starting_at(tx: Transaction, place: Place, count: int) -> list[Result]:
    return [Result(*row) for row in tx.rows(_FROM, at=place[0], number=place[1], count=count)]


def tally_of(tx: Transaction, person: int, before: Place | None = None) -> Tally:
    row = (
        tx.row(_LAST_BEFORE, person=person, at=before[0], number=before[1]) if before else tx.row(_LAST, person=person)
    )
    return Tally(*row or ())


def keep_tallies(tx: Transaction, tallies: Mapping[Result, Tally]) -> None:
    rows = [{"at_game": result.game, "at_player": result.player} | asdict(tally) for result, tally in tallies.items()]
    tx.run_many(_SET_TALLY, rows)

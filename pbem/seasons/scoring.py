"""What a game that is over gives each of its players."""

from collections.abc import Collection, Mapping
from typing import Literal

from msgspec import Struct

from engine.events import GameWon
from pbem.log.lineage import ancestry
from pbem.log.table_events import AutopilotSet, DeadlineMissed
from pbem.table.history import History
from pbem.table.summary import status_of

MOST_POINTS = 12

Gone = Literal["resigned", "bot"]


class Score(Struct, frozen=True):
    place: int | None = None  # None if the game had no winner
    points: float = 0
    won: bool = False
    lead: float = 0  # steps ahead of the table's average at the end, which breaks ties
    missed: bool = False  # they never answered, and have not asked to come back
    gone: Gone | None = None  # why they are last, wherever their token ended


def places(distances: Mapping[str, int], gone: Collection[str] = ()) -> dict[str, tuple[int, float]]:
    """Each player's place and points. Those who have `gone` share last place, and equal places share their points."""
    order = {player: (True, 0) if player in gone else (False, steps) for player, steps in distances.items()}
    ranks, step = sorted(order.values()), MOST_POINTS / (len(order) - 1)
    return {
        player: (ranks.index(rank) + 1, MOST_POINTS - step * (ranks.index(rank) + (ranks.count(rank) - 1) / 2))
        for player, rank in order.items()
    }


def scores(history: History) -> dict[str, Score]:
    """By seat. Empty while the game is in play."""
    game = history.position
    if not game.winner:
        return {} if status_of(history) == "active" else dict.fromkeys(game.players, Score())
    end = next(entry.seq for entry in ancestry(history, history.seq) if isinstance(entry.event, GameWon))
    gone: dict[str, Gone] = {
        player: "resigned" if seat.resigned else "bot"
        for player, seat in history.tables[end - 1].seats.items()
        if seat.resigned or seat.bot
    }
    distances = {player: game.distance_of(player) for player in game.players}
    average, absent = sum(distances.values()) / len(distances), _never_answered(history, end)
    return {
        player: Score(
            place, points, player == game.winner and player not in gone, average - distances[player], player in absent,
            gone.get(player),
        )
        for player, (place, points) in places(distances, gone).items()
    }  # fmt: skip


def _never_answered(history: History, end: int) -> set[str]:
    late = {entry.event.player for entry in history.entries if isinstance(entry.event, DeadlineMissed)}
    wrote = {entry.by for entry in history.entries[:end] if entry.by_person}
    back = {e.event.player for e in history.entries[end:] if isinstance(e.event, AutopilotSet) and not e.event.on}
    return late - wrote - back

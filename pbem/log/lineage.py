"""Which events are still in effect, once undos have turned the log into a tree."""

from collections.abc import Iterator

from engine.events import CardDrawn, GameEvent, TurnPlayed
from engine.state import State
from pbem.log.entries import Entry
from pbem.log.history import History
from pbem.table.events import Undone


def ancestry(history: History, seq: int) -> Iterator[Entry]:
    """The entries that lead to the game at `seq`, newest first, jumping over what was undone."""
    while seq > 0:
        entry = history.entries[seq - 1]
        yield entry
        seq = entry.event.to if isinstance(entry.event, Undone) else seq - 1


def in_effect(history: History) -> list[Entry]:
    """The game's own events that make the current position, oldest first."""
    return [entry for entry in ancestry(history, history.seq) if isinstance(entry.event, GameEvent)][::-1]


def difference(history: History, before: int, after: int) -> tuple[list[Entry], list[Entry]]:
    """The game events lost and gained by going from one point to another, oldest first."""
    lost: list[Entry] = []
    gained: list[Entry] = []
    old, new = ancestry(history, before), ancestry(history, after)
    left, right = next(old), next(new)
    while left.seq != right.seq:
        if left.seq > right.seq:
            lost.append(left)
            left = next(old)
        else:
            gained.append(right)
            right = next(new)
    return (
        [entry for entry in reversed(lost) if isinstance(entry.event, GameEvent)],
        [entry for entry in reversed(gained) if isinstance(entry.event, GameEvent)],
    )


def undone_by(history: History) -> dict[int, int]:
    """For each event that is no longer in effect, the seq of the undo that last took it back."""
    undone: dict[int, int] = {}
    for entry in history.entries:
        if isinstance(entry.event, Undone):
            lost, regained = difference(history, entry.seq - 1, entry.event.to)
            undone.update((gone.seq, entry.seq) for gone in lost)
            for back in regained:
                undone.pop(back.seq, None)
    return undone


def finished_turns(history: History) -> list[tuple[TurnPlayed, State]]:
    """Each turn still in effect, with the position after it."""
    turns: list[tuple[TurnPlayed, State]] = []
    for entry in in_effect(history):
        game = history.games[entry.seq - 1]
        if isinstance(entry.event, TurnPlayed):
            turns.append((entry.event, game))
        elif turns and game.card is None:
            turns[-1] = (turns[-1][0], game)
    return turns


def offer_seq(history: History) -> int:
    """The event that put the card now in hand before its player: the last draw or undo."""
    return next((e.seq for e in reversed(history.entries) if isinstance(e.event, CardDrawn | Undone)), 0)


def draw_seq(history: History) -> int:
    """The draw of the card now in hand, however often an undo has brought it back."""
    return next((e.seq for e in ancestry(history, history.seq) if isinstance(e.event, CardDrawn)), 0)

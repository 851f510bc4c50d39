"""Keep a log small enough for its export to be read again. A turn is never refused, so no game stalls here."""

from engine.errors import Illegal
from engine.phrases import phrase
from engine.selfplay import TURN_CAP
from pbem.table import requests as c
from pbem.table.history import History

# What a game file may hold.
MOST_BYTES, MOST_EVENTS = 48 * 2**20, 119_000
# The most that each of these adds to an export.
_TURN_EVENTS, _TURN_BYTES, _EVENT_BYTES, _FRAME_BYTES = 7, 2000, 5000, 90


def require_room(history: History, command: c.PlayerCommand | c.HostCommand) -> None:
    """Refuses what could be repeated without end, once it would leave no room for the longest game."""
    undoes = isinstance(command, c.AskUndo | c.Undo)
    repeats = isinstance(command, c.Say | c.Away | c.Quiet | c.Nudge | c.Back) or command == c.Autopilot(on=False)
    if not (undoes or repeats):
        return
    turns_left = TURN_CAP if undoes else max(0, TURN_CAP - history.position.turn)
    room = MOST_BYTES - turns_left * _TURN_BYTES
    if history.seq + turns_left * _TURN_EVENTS >= MOST_EVENTS or _larger_than(history, room):
        raise Illegal(
            phrase(
                "This game's log is full, so it takes only turns and votes. "
                "The host can go on in a fresh one, with pbem export --sheet and pbem import."
            )
        )


def _larger_than(history: History, size: int) -> bool:
    if history.seq * _EVENT_BYTES < size:
        return False
    return sum(len(text.encode()) for text in history.texts) + history.seq * _FRAME_BYTES > size

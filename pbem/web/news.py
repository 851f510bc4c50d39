"""The log as the page tells it: what followed one's last turn, a list of all, and the latest turns to animate."""

from itertools import islice, takewhile

from msgspec import Struct

from engine.events import DeckShuffled, TurnPlayed
from pbem.log.entries import Entry
from pbem.log.lineage import ancestry
from pbem.log.table_events import DeadlineMissed, Said, Undone
from pbem.render import drawing, story
from pbem.render.deeds import deeds, effects_of
from pbem.render.news import MOST_EVENTS, tell
from pbem.render.sentences import channel
from pbem.table.history import History

MOST_ANIMATED = 8


class LogItem(Struct, frozen=True):
    """A whole turn, or one event at the table."""

    entry: Entry
    text: str
    turn: int | None = None
    how: str = ""
    undone: bool = False


class Scene(Struct, frozen=True):
    seq: int
    play: str | None
    before: dict[str, list[str]]
    steps: list[drawing.Step]


def log_after(history: History, after: int, you: str | None) -> list[LogItem]:
    """The oldest first, undone turns too."""
    standing = {entry.seq for entry in takewhile(lambda entry: entry.seq > after, ancestry(history, history.seq))}
    found = []
    for entry in history.entries[after:]:
        if isinstance(entry.event, TurnPlayed):
            turn, undone = history.positions[entry.seq - 1].turn, entry.seq not in standing
            found.append(LogItem(entry, deeds(history, entry, you), turn, channel(entry), undone))
        elif not isinstance(entry.event, DeckShuffled) and (text := tell(history, entry, you)):
            found.append(LogItem(entry, text))
    return found


def last_seen(history: History, you: str | None) -> int:
    """The event after which a visitor has news: the last turn that no bot played for them. A watcher gets a round."""
    if you is None:
        return story.before_turns(history, len(history.players))
    for entry in islice(ancestry(history, history.seq), MOST_EVENTS):
        turn = entry.event
        if isinstance(turn, TurnPlayed) and turn.player == you and turn.play and not _by_a_bot(history, entry):
            return entry.seq
    return 0


def _by_a_bot(history: History, turn: Entry) -> bool:
    return turn.via == "bot" or isinstance(history.entries[turn.seq - 2].event, DeadlineMissed)


def scenes(history: History, after: int) -> list[Scene]:
    """The turns that lead up to the position, as far back as the last undo."""
    latest = takewhile(
        lambda entry: entry.seq > after and not isinstance(entry.event, Undone), reversed(history.entries)
    )
    turns = ((entry, entry.event) for entry in latest if isinstance(entry.event, TurnPlayed))
    return [
        Scene(
            entry.seq,
            turn.play,
            drawing.pieces(history.positions[entry.seq - 1]),
            drawing.steps(history.players, effects_of(history, entry)),
        )
        for entry, turn in islice(turns, MOST_ANIMATED)
    ][::-1]


def talk(history: History, most: int, letters: int) -> list[Entry]:
    """The latest, the oldest first."""
    found: list[Entry] = []
    for entry in reversed(history.entries):
        if isinstance(entry.event, Said):
            if len(found) == most or (letters := letters - len(entry.event.text)) < 0:
                break
            found.append(entry)
    return found[::-1]

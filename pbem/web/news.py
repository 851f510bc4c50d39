"""The log as the page tells it: what followed one's last turn, a list of all, and the latest turns to animate."""

from itertools import islice, takewhile
from typing import Literal

from msgspec import Struct

from engine.events import DeckShuffled, TurnPlayed
from pbem.log.entries import Entry
from pbem.log.lineage import ancestry
from pbem.log.table_events import DeadlineMissed, Said, Undone
from pbem.render import drawing, story
from pbem.render.deeds import deeds, effects_of, gist, hits
from pbem.render.news import MOST_EVENTS, Item, tell
from pbem.render.sentences import channel
from pbem.table.history import History

MOST_ANIMATED = 8
MOST_REMARKS = 3  # among the news, so that talk cannot crowd out the turns


class LogItem(Struct, frozen=True):
    """A whole turn, or one event at the table."""

    entry: Entry
    text: str
    turn: int | None = None
    how: str = ""
    undone: bool = False


class Line(Struct, frozen=True):
    seq: int
    text: str
    kind: Literal["hit", "said", ""] = ""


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


def in_brief(history: History, items: list[Item], you: str | None) -> list[Line]:
    """A short line for each, to fit the first screen. The log and the talk have the rest."""
    earlier_talk = [item.entry.seq for item in items if isinstance(item.entry.event, Said)][:-MOST_REMARKS]
    return [_line(history, item, you) for item in items if item.entry.seq not in earlier_talk]


def _line(history: History, item: Item, you: str | None) -> Line:
    entry, event = item.entry, item.entry.event
    if not isinstance(event, TurnPlayed):
        return Line(entry.seq, item.text, "said" if isinstance(event, Said) else "")
    if you and (hit := hits(history, entry, you)):
        return Line(entry.seq, hit, "hit")
    return Line(entry.seq, deeds(history, entry, you) if event.player == you else gist(history, entry))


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

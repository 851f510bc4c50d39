"""A game's log, replayed: the only place that state comes from."""

from collections.abc import Iterable, Sequence

from engine.errors import Error
from engine.evolve import REDUCERS as GAME_REDUCERS
from engine.setup import start
from engine.state import State
from pbem.errors import Damaged, NotFound
from pbem.log.entries import GENESIS, AnyEvent, Entry, Via, check_versions, decode, encode, link
from pbem.table.events import GameCreated, Undone
from pbem.table.state import REDUCERS as TABLE_REDUCERS
from pbem.table.state import Table, seat_players
from pbem.times import iso

Record = tuple[str, str]  # an event's text and its hash
Cause = tuple[str | None, Via | None, str | None]  # by, via, command
NO_CAUSE: Cause = (None, None, None)


class History:
    """Every list is indexed by seq - 1. States are immutable, so keeping one for each event is cheap."""

    __slots__ = ("entries", "games", "records", "tables")

    def __init__(self, records: Iterable[Record] = ()) -> None:
        self.records: list[Record] = []
        self.entries: list[Entry] = []
        self.games: list[State] = []
        self.tables: list[Table] = []
        self.extend(records)

    @property
    def seq(self) -> int:
        return len(self.entries)

    @property
    def hash(self) -> str:
        return self.records[-1][1] if self.records else GENESIS

    @property
    def game(self) -> State:
        return self.games[-1]

    @property
    def table(self) -> Table:
        return self.tables[-1]

    @property
    def created(self) -> GameCreated:
        event = self.entries[0].event
        assert isinstance(event, GameCreated)
        return event

    def require_event(self, seq: int) -> None:
        if not 1 <= seq <= self.seq:
            raise NotFound(f"There is no event {seq}: the log runs from 1 to {self.seq}.")

    def until(self, seq: int) -> "History":
        """A copy that ends at `seq`."""
        self.require_event(seq)
        copy = History()
        copy.records, copy.entries = self.records[:seq], self.entries[:seq]
        copy.games, copy.tables = self.games[:seq], self.tables[:seq]
        return copy

    def extend(self, records: Iterable[Record]) -> None:
        """Replay stored events. On Damaged, the good ones before the fault are kept."""
        previous, seq, apply, keep = self.hash, self.seq, self._apply, self.records.append
        for record in records:
            text, claimed = record
            seq += 1
            previous = link(previous, text)
            if previous != claimed:
                raise Damaged(seq, f"its hash should be {previous}, but is given as {claimed[:64]!r}.")
            entry = decode(seq, text)
            if entry.seq != seq:
                raise Damaged(seq, f"event {seq} was expected here, but it calls itself {entry.seq}.")
            try:
                apply(entry)
            except Damaged:
                raise
            except (Error, LookupError, ValueError) as error:
                reason = error if isinstance(error, Error) else "it names a player or event that does not exist."
                raise Damaged(seq, f"it cannot be applied: {reason}") from None
            keep(record)

    def append(self, events: Sequence[AnyEvent], now: int, cause: Cause = NO_CAUSE) -> None:
        at, (by, via, command), previous = iso(now), cause, self.hash
        for event in events:
            entry = Entry(seq=len(self.entries) + 1, at=at, by=by, via=via, command=command, event=event)
            text = encode(entry)
            previous = link(previous, text)
            self._apply(entry)
            self.records.append((text, previous))
            by, via, command = NO_CAUSE

    def _apply(self, entry: Entry) -> None:
        event, games = entry.event, self.games
        kind = type(event)
        if not games or kind is GameCreated:
            if games or not isinstance(event, GameCreated):
                raise Damaged(entry.seq, "a log has one game_created event, and it comes first.")
            check_versions(event.format, event.game.rules)
            game, table = start(event.game), seat_players(event)
        else:
            game, table = games[-1], self.tables[-1]
            if reducer := GAME_REDUCERS.get(kind):
                game = reducer(game, event)
            elif isinstance(event, Undone):
                self.require_event(event.to)
                game = games[event.to - 1]
            if kind in TABLE_REDUCERS:
                table = TABLE_REDUCERS[kind](table, event, entry.seq, entry.at)
        games.append(game)
        self.tables.append(table)
        self.entries.append(entry)

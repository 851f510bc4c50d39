"""A game's log, replayed: the only place that state comes from."""

from collections.abc import Sequence

from engine.choices import has_choice
from engine.errors import Error, quoted
from engine.events import Effect, TurnPlayed
from engine.evolve import REDUCERS as GAME_REDUCERS
from engine.phrases import phrase, sentences
from engine.setup import knows_rules, start
from engine.state import State
from engine.words import find_name, player_hint
from pbem.errors import Damaged, NotFound
from pbem.log.entries import GENESIS, UPGRADE, AnyEvent, Entry, Record, Via, encode, hash_of, read_entry
from pbem.log.lineage import in_effect
from pbem.log.table_events import FORMAT_VERSION, GameCreated, Undone
from pbem.table.seating import REDUCERS as TABLE_REDUCERS
from pbem.table.seating import Table, seat_players
from pbem.table.versions import newest_version
from pbem.times import from_iso, iso

Cause = tuple[str | None, Via | None, str | None]  # by, via, command
NO_CAUSE: Cause = (None, None, None)


class History:
    """Every list is indexed by seq - 1. States are immutable, so keeping one for each event is cheap."""

    def __init__(self, records: Sequence[Record] = ()) -> None:
        self.texts: list[str] = []
        self.hashes: list[str] = []
        self.entries: list[Entry] = []
        self.positions: list[State] = []
        self.tables: list[Table] = []
        self.tips: list[int] = []
        self._cut_inside_turn: int | None = None
        self.extend(records)

    @property
    def seq(self) -> int:
        return len(self.entries)

    @property
    def hash(self) -> str:
        return self.hashes[-1] if self.hashes else GENESIS

    @property
    def records(self) -> list[Record]:
        return self.records_after(0)

    def record(self, seq: int) -> Record:
        return self.texts[seq - 1], self.hashes[seq - 1]

    def records_after(self, seq: int) -> list[Record]:
        return list(zip(self.texts[seq:], self.hashes[seq:], strict=True))

    @property
    def position(self) -> State:
        return self.positions[-1]

    @property
    def players(self) -> tuple[str, ...]:
        return self.positions[0].players

    @property
    def table(self) -> Table:
        return self.tables[-1]

    @property
    def last_undo(self) -> int:
        return self.tables[-1].last_undo

    @property
    def created(self) -> GameCreated:
        event = self.entries[0].event
        assert isinstance(event, GameCreated)
        return event

    @property
    def unfinished_turn(self) -> TurnPlayed | None:
        """The turn that `until` stopped in, before its last effect."""
        if self._cut_inside_turn != self.seq:
            return None
        return next((entry.event for entry in reversed(self.entries) if isinstance(entry.event, TurnPlayed)), None)

    def awaited(self, seq: int | None = None) -> str | None:
        """The person who has a card to play, now or after the event `seq`."""
        index = (seq or self.seq) - 1
        position = self.positions[index]
        return position.player if has_choice(position) and self.tables[index].seats[position.player].person else None

    def wanted(self, now: int) -> list[str]:
        """Whose turn or vote the game waits for, the turn first."""
        return [*filter(None, [self.awaited()]), *self.table.awaited_voters(now)]

    def time_of(self, seq: int) -> int:
        return from_iso(self.entries[seq - 1].at)

    def player_called(self, name: str) -> str:
        if player := name if name in self.players else find_name(name, self.players):
            return player
        unknown = phrase("Nobody in this game is called {word}.", word=quoted(name))
        raise NotFound(sentences(unknown, player_hint(name, self.players)))

    def effect_follows(self, seq: int) -> bool:
        return seq < self.seq and isinstance(self.entries[seq].event, Effect)

    def require_event(self, seq: int) -> None:
        if not 1 <= seq <= self.seq:
            raise NotFound(
                phrase("There is no event {event}: the log runs from 1 to {last}.", event=seq, last=self.seq)
            )

    def until(self, seq: int) -> "History":
        """A copy that ends at `seq`."""
        self.require_event(seq)
        copy = History()
        copy.texts, copy.hashes, copy.entries = self.texts[:seq], self.hashes[:seq], self.entries[:seq]
        copy.positions, copy.tables, copy.tips = self.positions[:seq], self.tables[:seq], self.tips[:seq]
        if self.effect_follows(seq):
            copy._cut_inside_turn = seq
        return copy

    def extend(self, records: Sequence[Record]) -> None:
        """Add stored events. On Damaged, the good ones before the fault are kept."""
        for record in records:
            entry = read_entry(record, self.seq + 1, self.hash)
            try:
                self._add(entry, record)
            except Damaged:
                raise
            except (Error, LookupError, ValueError) as error:
                reason = error if isinstance(error, Error) else "it names a player or event that does not exist."
                raise Damaged(entry.seq, f"it cannot be applied: {reason}") from None

    def append(self, events: Sequence[AnyEvent], now: int, cause: Cause = NO_CAUSE) -> None:
        at, (by, via, command) = iso(now), cause
        for event in events:
            entry = Entry(seq=self.seq + 1, at=at, by=by, via=via, command=command, event=event)
            text = encode(entry)
            self._add(entry, (text, hash_of(text, self.hash)))
            by, via, command = NO_CAUSE

    def _add(self, entry: Entry, record: Record) -> None:
        game, table, tip = self._after(entry) if self.entries else _first(entry)
        self.positions.append(game)
        self.tables.append(table)
        self.tips.append(tip)
        self.entries.append(entry)
        self.texts.append(record[0])
        self.hashes.append(record[1])

    def _after(self, entry: Entry) -> tuple[State, Table, int]:
        event, game, table, tip = entry.event, self.positions[-1], self.tables[-1], self.tips[-1]
        if game_reducer := GAME_REDUCERS.get(type(event)):
            game, tip = game_reducer(game, event), entry.seq
        elif isinstance(event, Undone):
            self.require_event(event.to)
            game, tip = self.positions[event.to - 1], self.tips[event.to - 1]
        elif isinstance(event, GameCreated):
            raise Damaged(entry.seq, "a log has only one game_created event.")
        if table_reducer := TABLE_REDUCERS.get(type(event)):
            table = table_reducer(table, event, entry.seq, entry.at)
        return game, table, tip


def _first(entry: Entry) -> tuple[State, Table, int]:
    if not isinstance(created := entry.event, GameCreated):
        raise Damaged(1, "a log begins with a game_created event.")
    rules, table = created.game.rules, created.table
    if created.format != FORMAT_VERSION or not knows_rules(rules) or not 1 <= table <= newest_version():
        versions = f"format {created.format}, rules version {rules} and table version {table}"
        raise Damaged(1, f"it has {versions}. {UPGRADE}")
    return start(created.game), seat_players(created), 0


def finished_turns(history: History) -> list[tuple[TurnPlayed, State]]:
    """Each turn still in effect, with the position after it."""
    turns: list[tuple[TurnPlayed, State]] = []
    for entry in in_effect(history):
        game = history.positions[entry.seq - 1]
        if isinstance(entry.event, TurnPlayed):
            turns.append((entry.event, game))
        elif turns and game.card is None:
            turns[-1] = (turns[-1][0], game)
    return turns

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
from pbem.log.entries import GENESIS, UPGRADE, AnyEvent, Entry, Record, Via, encode, hashes_of, read_chain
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

    __slots__ = ("_cut_inside_turn", "entries", "hashes", "positions", "tables", "texts", "tips")

    def __init__(self, records: Sequence[Record] = ()) -> None:
        self.texts: list[str] = []
        self.hashes: list[str] = []
        self.entries: list[Entry] = []
        self.positions: list[State] = []
        self.tables: list[Table] = []
        self.tips: list[int] = []
        self._cut_inside_turn: int | None = None
        if records:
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
        self.replay([text for text, _ in records], [digest for _, digest in records])

    def replay(self, texts: list[str], hashes: list[str]) -> None:
        """Add stored events. On Damaged, the good ones before the fault are kept."""
        entries, damage = read_chain(texts, hashes, self.seq, self.hash)
        try:
            self._apply(entries)
        except Damaged:
            raise
        except (Error, LookupError, ValueError) as error:
            reason = error if isinstance(error, Error) else "it names a player or event that does not exist."
            raise Damaged(self.seq + 1, f"it cannot be applied: {reason}") from None
        finally:
            sound = self.seq - len(self.texts)
            self.texts += texts[:sound]
            self.hashes += hashes[:sound]
        if damage:
            raise damage

    def append(self, events: Sequence[AnyEvent], now: int, cause: Cause = NO_CAUSE) -> None:
        at, (by, via, command) = iso(now), cause
        entries = []
        for seq, event in enumerate(events, self.seq + 1):
            entries.append(Entry(seq=seq, at=at, by=by, via=via, command=command, event=event))
            by, via, command = NO_CAUSE
        texts = list(map(encode, entries))
        self.hashes += hashes_of(texts, self.hash)
        self.texts += texts
        self._apply(entries)

    def _apply(self, entries: list[Entry]) -> None:
        """Every load runs this loop, so it keeps to local names."""
        if not entries:
            return
        positions, tables, tips, applied = self.positions, self.tables, self.tips, self.entries
        if not applied:
            self._begin(entries[0])
            entries = entries[1:]
        game, table, tip, game_reducer = positions[-1], tables[-1], tips[-1], GAME_REDUCERS.get
        for entry in entries:
            event = entry.event
            kind = type(event)
            if reducer := game_reducer(kind):
                game, tip = reducer(game, event), entry.seq
            elif isinstance(event, Undone):
                self.require_event(event.to)
                game, tip = positions[event.to - 1], tips[event.to - 1]
            elif kind is GameCreated:
                raise Damaged(entry.seq, "a log has only one game_created event.")
            if kind in TABLE_REDUCERS:
                table = TABLE_REDUCERS[kind](table, event, entry.seq, entry.at)
            positions.append(game)
            tables.append(table)
            tips.append(tip)
            applied.append(entry)

    def _begin(self, entry: Entry) -> None:
        if not isinstance(created := entry.event, GameCreated):
            raise Damaged(1, "a log begins with a game_created event.")
        rules, table = created.game.rules, created.table
        if created.format != FORMAT_VERSION or not knows_rules(rules) or not 1 <= table <= newest_version():
            versions = f"format {created.format}, rules version {rules} and table version {table}"
            raise Damaged(1, f"it has {versions}. {UPGRADE}")
        self.positions.append(start(created.game))
        self.tables.append(seat_players(created))
        self.tips.append(0)
        self.entries.append(entry)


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

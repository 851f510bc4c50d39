"""What every part of a running service shares: the settings, the database, the clock and the games last played."""

import threading
from collections.abc import Callable, Sequence
from copy import copy
from functools import cached_property

from msgspec import Struct

from engine.choices import has_choice
from engine.commands import Option
from engine.shuffle import Dealer, dealers_for
from pbem.app.change import Listener
from pbem.errors import Damaged, NotFound
from pbem.log.lineage import draw_seq
from pbem.settings import Settings
from pbem.store import backup, games
from pbem.store.database import Database, Transaction
from pbem.store.games import GameRef
from pbem.store.upgrading import ensure_current
from pbem.table.deck import SealedDeck
from pbem.table.hints import suggestions
from pbem.table.history import History

CACHED_EVENTS = 8000  # some fifty games in mid-play, and about 7 MB


class _Cached(Struct, frozen=True):
    history: History  # never appended to
    dealers: dict[str, Dealer]


class HistoryCache:
    """The logs last used, bounded by their total length. The very last is kept, however long."""

    def __init__(self) -> None:
        self._games: dict[int, _Cached] = {}
        self._events = 0
        self._lock = threading.Lock()

    def get(self, game: int) -> _Cached | None:
        return self._games.get(game)

    def put(self, game: int, history: History, dealers: dict[str, Dealer]) -> None:
        with self._lock:
            if old := self._games.pop(game, None):
                self._events -= old.history.seq
            self._games[game] = _Cached(history, dealers)
            self._events += history.seq
            while self._events > CACHED_EVENTS and len(self._games) > 1:
                self._events -= self._games.pop(next(iter(self._games))).history.seq

    def clear(self) -> None:
        with self._lock:
            self._games.clear()
            self._events = 0


class App:
    """Threads may share one, and processes may share its database."""

    def __init__(
        self, settings: Settings, clock: Callable[[], float], listeners: Callable[[], Sequence[Listener]]
    ) -> None:
        self.settings = settings
        self.clock = self.real_clock = clock  # `at` stops only the first
        self._find_listeners = listeners
        self.cache = HistoryCache()
        self.database = Database(settings.db, settings.db_folder)
        try:
            self.upgrade_backup = ensure_current(self.database, settings.home)
        except BaseException:
            self.close()
            raise

    @cached_property
    def listeners(self) -> Sequence[Listener]:
        """Found at the first change, so that a command which only reads loads none."""
        return self._find_listeners()

    def close(self) -> None:
        self.database.close()

    def is_backup(self) -> bool:
        """Whether the database is one that has not been taken into use: see after_restore.py."""
        return self.database.glance(backup.made_at) is not None

    def find(self, name: str) -> GameRef:
        try:
            return self.database.glance(lambda tx: games.find(tx, name))
        except NotFound:
            from pbem.store import join_links  # which a command that only reads would not otherwise load

            if link := self.database.glance(lambda tx: join_links.of_waiting_game(tx, name)):
                raise NotFound(f"{link.name} has yet to begin: see pbem joins show {link.name}.") from None
            raise

    def now(self) -> int:
        return int(self.clock())

    def at(self, moment: int) -> "App":
        """The same service, with its clock stopped."""
        stopped = copy(self)
        stopped.clock = lambda: moment
        return stopped

    def history(self, game: int) -> History:
        return self.database.glance(lambda tx: self.load(tx, game))

    def load(self, tx: Transaction, game: int) -> History:
        """Others share it, so copy it before appending. A cached replay counts only if its last event is stored."""
        if cached := self.cache.get(game):
            history = cached.history
            tail = games.records(tx, game, first=history.seq)
            if tail and tail[0] == history.record(history.seq):
                if len(tail) > 1:
                    history = history.until(history.seq)
                    history.extend(tail[1:])
                    self.cache.put(game, history, cached.dealers)
                return history
        history = History(games.records(tx, game))
        if not history.seq:
            raise Damaged(1, "the log has no events.")
        self.cache.put(game, history, {})
        return history

    def deck(self, game: int, history: History) -> SealedDeck:
        cached = self.cache.get(game)
        if cached and cached.dealers.keys() >= set(history.table.sealed):
            return SealedDeck(cached.dealers)
        return SealedDeck(dealers_for(self.database.glance(lambda tx: games.secrets_of(tx, game))))

    def stored_options(self, game: int, history: History) -> list[Option]:
        return self.database.glance(lambda tx: games.options_of(tx, game, draw_seq(history)))

    def options(self, game: int, history: History) -> list[Option]:
        """The numbered turns for the card in hand. It writes nothing, so it may be called under a lock."""
        if not has_choice(history.position):
            return []
        return self.stored_options(game, history) or suggestions(history)

    def show_options(self, game: int, history: History) -> list[Option]:
        """The same, stored for good since somebody is about to see their numbers."""
        if not has_choice(history.position):
            return []
        if stored := self.stored_options(game, history):
            return stored
        offered = suggestions(history)
        if self.is_backup():  # looking into one changes nothing
            return offered
        return self.database.write(lambda tx: games.keep_options(tx, game, draw_seq(history), offered))

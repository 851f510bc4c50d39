"""Who changes a game, and what came of it."""

from collections.abc import Callable

from msgspec import Struct

from engine.errors import Error
from pbem.log.entries import HOST, Entry, Via
from pbem.store.database import Transaction
from pbem.store.games import GameRef
from pbem.table.deck import SealedDeck
from pbem.table.history import History


class Actor(Struct, frozen=True):
    via: Via
    name: str = HOST  # or a player's


class Change(Struct):
    game: GameRef
    actor: Actor
    history: History  # with the new events. Others share it, so copy it before appending
    since: int  # where the log ended before them
    deck: SealedDeck
    now: int
    refusals: list[Error] = []  # of single commands, where the rest stand
    to_deliver: bool = False  # a listener sets this if it left something to be sent

    @property
    def entries(self) -> list[Entry]:
        return self.history.entries[self.since :]

    @property
    def own_entries(self) -> list[Entry]:
        """The first event of each of the actor's commands."""
        return [entry for entry in self.entries if (entry.by, entry.via) == (self.actor.name, self.actor.via)]


# It runs under the game's lock, in the transaction that stores the change, and only writes rows.
Listener = Callable[[Transaction, Change], None]

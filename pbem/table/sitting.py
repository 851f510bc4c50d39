"""Play on a log in memory: decide a command, append its events, and run on until a person is needed."""

import os
from collections.abc import Collection

from engine.choices import has_choice
from engine.commands import ShuffleDeck, Turn
from engine.errors import BadSetup
from engine.setup import Setup
from engine.shuffle import Dealer, commitment
from engine.state import State
from pbem.log.entries import HOST, Via
from pbem.log.history import History
from pbem.table import commands as c
from pbem.table.decide import decide_for_host, decide_for_player
from pbem.table.events import FORMAT_VERSION, GameCreated
from pbem.table.flow import Deck, follow_up, halted

MAX_SEED = 200
# Past this many turns in one go the game is probably unwinnable, and the quick bot reaches the cap sooner.
CAREFUL_BOT_TURNS = 300


def random_secret() -> str:
    return os.urandom(32).hex()


class SealedDeck:
    """Deals from secrets that are not in the log."""

    def __init__(self, dealers: dict[str, Dealer] | None = None, seed: str | None = None) -> None:
        if seed is not None and not (1 <= len(seed) <= MAX_SEED and seed.isprintable()):
            raise BadSetup(f"A seed is one line of 1 to {MAX_SEED} printable characters.", seed)
        self.dealers = dict(dealers or {})  # by commitment
        self.new_secrets: dict[str, str] = {}
        self._seed = seed

    def shuffle(self) -> ShuffleDeck:
        chosen, self._seed = self._seed, None
        secret = chosen or random_secret()
        digest = commitment(secret)
        self.dealers[digest], self.new_secrets[digest] = Dealer(secret), secret
        return ShuffleDeck(digest, chosen_by_host=chosen is not None)

    def next_card(self, game: State) -> str | None:
        assert game.shuffle is not None
        return self.dealers[game.shuffle.commitment].next_card(game)

    def reveal(self, commitments: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(self.dealers[digest].secret for digest in commitments)


def needs_resuming(history: History, held: Collection[str]) -> bool:
    """Whether the game came from a file, and its deck is not ours to deal."""
    table = history.table
    return not history.game.over and (table.dealt_by_hand or any(digest not in held for digest in table.sealed))


def stand_in(game: State, careful: bool = True) -> Turn:
    from engine.bots.roster import BOTS

    return BOTS["strong" if careful else "greedy"](game, game.turn)


class Sitting:
    """Everything here happens at one moment, `now`. A refused command leaves the history as it was."""

    def __init__(self, history: History, deck: Deck, now: int) -> None:
        self.history = history
        self.deck = deck
        self.now = now

    def begin(
        self,
        setup: Setup,
        via: Via,
        *,
        bots: tuple[str, ...] = (),
        deadline: int | None = None,
        dealt_by_hand: bool = False,
        game_id: str | None = None,
    ) -> None:
        created = GameCreated(FORMAT_VERSION, game_id or os.urandom(16).hex(), setup, bots, deadline, dealt_by_hand)
        self.history.append([created], self.now, (HOST, via, "new"))
        self._run_on()

    def player(self, player: str, via: Via, command: c.PlayerCommand) -> None:
        self._decide(player, via, command)
        self._run_on()

    def host(self, via: Via, command: c.HostCommand) -> None:
        text, events = decide_for_host(self.history, command)
        self.history.append(events, self.now, (HOST, via, text))
        self._run_on()

    def _decide(self, player: str, via: Via, command: c.PlayerCommand) -> None:
        text, events = decide_for_player(self.history, player, via, command, self.now)
        self.history.append(events, self.now, (player, via, text))

    def _run_on(self) -> None:
        history, first_turn = self.history, self.history.game.turn
        while True:
            while events := follow_up(history, self.deck, self.now):
                history.append(events, self.now)
            game = history.game
            if history.table.seats[game.player].person or not has_choice(game) or halted(history):
                return
            self._decide(game.player, "bot", stand_in(game, game.turn - first_turn < CAREFUL_BOT_TURNS))

"""Games for the benchmarks to work on, prepared outside the timed part."""

import itertools
import time

from engine import routes
from engine.commands import Turn
from engine.forms import read_kit, read_setup
from engine.setup import Kit
from pbem import Service
from pbem.app.lobby import DealtGame, store_new
from pbem.app.runtime import App
from pbem.files.boardfile import classic
from pbem.table.deck import SealedDeck
from pbem.table.history import History
from pbem.table.referee import Referee, stand_in

PLAYERS = ("ann", "bob", "cy", "di", "ed")
_numbers = itertools.count()


def app_of(service: Service) -> App:
    return service._app


def endless() -> Kit:
    """Nobody gets anywhere: each step forward is hindered away."""
    return read_kit(
        {"board": {"map": "===\n" * 40}, "deck": {"move 1 hinder 9": "9", "move 1 obstruct": "1"}}, "endless"
    )


def play_on(referee: Referee) -> tuple[str, Turn]:
    game = referee.history.position
    turn = stand_in(game, careful=False)
    referee.player(game.player, "api", turn)
    return game.player, turn


def played_until(events: int, kit: Kit | None = None, room: int = 0) -> tuple[Referee, SealedDeck]:
    """A game that is not over, and will last at least `room` more greedy turns."""
    while True:
        deck = SealedDeck(seed=f"bench {next(_numbers)}")
        referee = Referee(History(), deck, int(time.time()))
        referee.begin(read_setup(PLAYERS, kit or classic(), "", frozenset()), "api")
        while referee.history.seq < events and not referee.history.position.over:
            play_on(referee)
        ahead = fork(referee)
        for _ in range(room):
            if not ahead.history.position.over:
                play_on(ahead)
        if not ahead.history.position.over:
            return referee, deck


def fork(referee: Referee) -> Referee:
    return Referee(referee.history.until(referee.history.seq), referee.deck, referee.now)


def store(app: App, referee: Referee, deck: SealedDeck, copies: int = 1) -> list[str]:
    names = [f"g{next(_numbers)}" for _ in range(copies)]
    history = referee.history.until(referee.history.seq)
    app.database.write(lambda tx: [store_new(app, DealtGame(name, history, deck, "api"), tx) for name in names])
    return names


def scripted_turns(app: App, games: int, events: int, turns: int) -> list[tuple[str, str, str]]:
    """Store games of about `events` events, and return their next turns as (game, player, words), interleaved."""
    scripts = []
    for _ in range(games):
        referee, deck = played_until(events, room=turns)
        [name] = store(app, referee, deck)
        scripts.append([(name, player, str(turn)) for player, turn in (play_on(referee) for _ in range(turns))])
    # Working the turns out has searched their routes, and the timed part must not find those ready.
    routes._move_ends.cache_clear()
    routes._hinder_ends.cache_clear()
    return [turn for same_round in zip(*scripts, strict=True) for turn in same_round]

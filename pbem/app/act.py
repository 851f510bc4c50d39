"""The one way to change a game: for the command line, the API, mail, the page, clocks and bots."""

from contextlib import suppress
from functools import partial

from engine.errors import Refused
from pbem.app.change import Actor, Change, Listener
from pbem.app.guard import UNGUARDED, Guard
from pbem.app.runtime import App
from pbem.errors import Conflict, NotFound
from pbem.store import games
from pbem.store.database import Transaction
from pbem.store.games import GameRef
from pbem.table import requests as c
from pbem.table.deck import needs_resuming
from pbem.table.history import History
from pbem.table.message import Message
from pbem.table.referee import Referee
from pbem.table.submission import submit
from pbem.table.summary import summarise

TRIES_BEFORE_LOCKING = 3


def act(
    app: App,
    game: GameRef,
    actor: Actor,
    commands: Message | c.HostCommand,
    guard: Guard = UNGUARDED,
    also: Listener | None = None,
) -> Change:
    """Raises Refused if nothing can be done. `also` writes the caller's own rows in the same transaction."""

    def decide(history: History) -> Change:
        change = Change(game, actor, history.until(history.seq), history.seq, app.deck(game.id, history), app.now())
        return _decide(app, change, commands, guard)

    def decide_from_memory() -> Change | None:
        """Only new events are checked against the stored log, so nothing else may rest on what we remember."""
        with suppress(Refused, NotFound):
            if (cached := app.cache.get(game.id)) and (change := decide(cached.history)).entries:
                return change
        return None

    def decide_under_lock(tx: Transaction) -> Change:
        games.lock(tx, game.id)
        return store(app, decide(app.load(tx, game.id)), guard, also, tx)

    for attempt in range(TRIES_BEFORE_LOCKING):
        change = (attempt == 0 and decide_from_memory()) or decide(app.history(game.id))
        if not (change.entries or also):
            return change
        with suppress(Conflict):
            return app.database.write(partial(store, app, change, guard, also))
    return app.database.write(decide_under_lock)


def _decide(app: App, change: Change, commands: Message | c.HostCommand, guard: Guard) -> Change:
    """Appends to the change's history, bots' turns included. It stores nothing."""
    history, actor = change.history, change.actor
    guard.check_seq(history)
    if isinstance(commands, Message):
        commands, change.refusals = guard.admit(history, actor.name, commands)
        if not (commands.turns or commands.commands):
            return change
    referee = Referee(history, change.deck, change.now)
    if needs_resuming(history, change.deck.dealers):
        referee.host(actor.via, c.Resume())
    if isinstance(commands, Message):
        change.refusals += submit(
            referee, actor.name, actor.via, commands, partial(app.options, change.game.id, history)
        )
        if change.refusals and commands.all_or_none:
            raise change.refusals[0]
    else:
        referee.host(actor.via, commands)
    return change


def store(app: App, change: Change, guard: Guard, also: Listener | None, tx: Transaction) -> Change:
    """All that happens under the lock. Raises Conflict if new events would not follow the stored log's last."""
    game, history, deck = change.game.id, change.history, change.deck
    new = history.records_after(change.since)
    if new and change.since:
        summary = summarise(history, needs_resuming(history, deck.dealers))
        games.advance(tx, game, summary, change.since, history.record(change.since))
    else:
        games.lock(tx, game)
    if guard.holds:
        guard.holds(tx)
    if new:
        games.append(tx, game, change.since + 1, new)
        games.keep_secrets(tx, game, deck.new_secrets)
        tx.on_commit.append(lambda: app.cache.put(game, history, deck.dealers))
    if also:
        also(tx, change)
    for listener in app.listeners if new else ():
        listener(tx, change)
    return change

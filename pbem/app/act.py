"""The one way to change a game: load its log, decide with no lock held, and append."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from engine.shuffle import Dealer, dealers_for
from pbem.app.change import Actor, Change, Listener
from pbem.app.guard import UNGUARDED, Guard
from pbem.app.runtime import App
from pbem.errors import Conflict
from pbem.store import games, season_games
from pbem.store.database import Transaction
from pbem.store.games import GameRef
from pbem.table import requests as c
from pbem.table.clock import has_left
from pbem.table.deck import SealedDeck, needs_resuming
from pbem.table.history import History
from pbem.table.message import Message
from pbem.table.referee import Referee
from pbem.table.rules import require_occupied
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
    afterwards: Listener | None = None,
) -> Change:
    """Raises Refused if nothing can be done.

    The caller's own rows go into the same transaction: `also` writes before the listeners run, and `afterwards` after.
    """

    def keep(change: Change, tx: Transaction) -> Change:
        store(app, tx, change, guard, also)
        if afterwards:
            afterwards(tx, change)
        return change

    def decide_under_lock(tx: Transaction) -> Change:
        games.lock(tx, game.id)
        return keep(_decide(app, game, app.load(tx, game.id), actor, commands, guard), tx)

    for _ in range(TRIES_BEFORE_LOCKING):
        change = _decide(app, game, app.history(game.id), actor, commands, guard)
        with suppress(Conflict):
            return app.database.write(partial(keep, change))
    return app.database.write(decide_under_lock)


def act_within(app: App, tx: Transaction, game: GameRef, actor: Actor, command: c.PlayerCommand) -> Change:
    """For a command that is part of a larger transaction. It is decided under the lock, so it must be a quick one."""
    games.lock(tx, game.id)
    message = Message(commands=[command], all_or_none=True)
    dealers = dealers_for(games.secrets_of(tx, game.id))
    change = _decide(app, game, app.load(tx, game.id), actor, message, UNGUARDED, dealers)
    return store(app, tx, change)


def _decide(
    app: App,
    game: GameRef,
    stored: History,
    actor: Actor,
    commands: Message | c.HostCommand,
    guard: Guard,
    dealers: dict[str, Dealer] | None = None,
    off_autopilot: Sequence[str] = (),
) -> Change:
    """The change has a copy of the history with the new events, bots' turns included. Nothing is stored."""
    history = stored.until(stored.seq)
    deck = SealedDeck(dealers) if dealers else app.deck(game.id, history)
    change = Change(game, actor, history, history.seq, deck, app.now())
    guard.check_seq(history)
    admitted = commands
    if isinstance(admitted, Message):
        admitted, change.refusals = guard.admit(history, actor.name, admitted)
        require_occupied(history.table, actor.name)
        if not (admitted.turns or admitted.commands):
            return change
    referee = Referee(history, change.deck, change.now)
    if needs_resuming(history, change.deck.dealers):
        referee.host(actor.via, c.Resume())
    for player in off_autopilot:
        referee.player(player, "clock", c.Autopilot(on=False))
    if isinstance(admitted, Message):
        change.refusals += submit(referee, actor.name, actor.via, admitted, partial(app.options, game.id, history))
        if change.refusals and admitted.all_or_none:
            raise change.refusals[0]
    else:
        referee.host(actor.via, admitted)
    if not off_autopilot and (waited_for := _left_alone(app, stored, change)):
        return _decide(app, game, stored, actor, commands, guard, dealers, waited_for)
    return change


def _left_alone(app: App, before: History, change: Change) -> list[str]:
    """Those who stopped their mail, if no other person is left. A bot plays for them only while others wait."""
    if change.history.table.has_person or not before.table.has_person:
        return []
    stopped = [player for player in before.players if has_left(before, player)]
    in_a_season = app.database.glance(partial(season_games.place_of, game=change.game.id))  # whose members all wait
    return [] if in_a_season else stopped


def store(app: App, tx: Transaction, change: Change, guard: Guard = UNGUARDED, also: Listener | None = None) -> Change:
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

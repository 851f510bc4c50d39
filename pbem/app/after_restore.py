"""Take a backup into use. Time has passed, and players have seen cards, since it was made."""

import logging

from pbem.app import notices
from pbem.app.act import store
from pbem.app.change import Actor, Change
from pbem.app.runtime import App
from pbem.errors import Damaged
from pbem.log.entries import Via
from pbem.store import backup, chats, games, invitations, outbox
from pbem.store.database import Transaction
from pbem.store.games import GameRef
from pbem.table import requests as c
from pbem.table.deck import needs_resuming
from pbem.table.referee import Referee

log = logging.getLogger("pbem")


def take_up_copy(app: App) -> None:
    """For a backup that was only copied into place. Of several processes that find it, one does the work."""
    restarted = app.database.write(lambda tx: take_up(app, tx, "clock") if backup.take_backup_mark(tx) else None)
    if restarted is not None:
        log.warning(
            "%s is a backup. Games in play (%d) have new clocks and a new shuffle, and their players are told. "
            "It knows of no later `stop` or `forget`: pbem db restore would carry those over.",
            app.database.name,
            len(restarted),
        )


def take_up(app: App, tx: Transaction, via: Via) -> list[str]:
    """Start every clock again, and reshuffle. The listeners tell each table. Returns the games in play."""
    now = app.now()
    outbox.refresh_after_restore(tx, now, notices.ANSWERS)
    chats.drop(tx)  # these posts have gone since, or are stale
    for still_open in invitations.made_after(tx, 0):
        invitations.reopen(tx, still_open.id, now, now + still_open.terms.time_to_answer)
    return [game.name for game in games.unfinished(tx) if _restart(app, tx, game, via)]


def _restart(app: App, tx: Transaction, game: GameRef, via: Via) -> bool:
    games.lock(tx, game.id)
    try:
        stored = app.load(tx, game.id)
    except Damaged:  # which the audit reports, and which must not hold up the other games
        return False
    deck = app.deck(game.id, stored)
    if stored.position.over or needs_resuming(stored, deck.dealers):  # an import has no clock or deck of ours yet
        return False
    change = Change(game, Actor(via), stored.until(stored.seq), stored.seq, deck, app.now())
    Referee(change.history, deck, change.now).host(via, c.Restore())
    store(app, tx, change)
    return True

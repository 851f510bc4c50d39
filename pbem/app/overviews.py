"""The host's list of games, with the deadlines that will be kept. The log's own may be earlier: see silence.py."""

from contextlib import suppress
from itertools import islice

from msgspec.structs import replace

from pbem.app import silence
from pbem.app.runtime import App
from pbem.errors import Damaged
from pbem.render.overview import Overview
from pbem.store import games, listing
from pbem.store.database import Transaction
from pbem.store.listing import Filter
from pbem.times import from_iso, iso


def page(
    app: App, tx: Transaction, only: Filter | None, player: str | None = None, limit: int | None = None, offset: int = 0
) -> list[Overview]:
    if only != "stalled":
        return [_as_kept(app, tx, game) for game in listing.page(tx, app.now(), only, player, limit, offset)]
    suspects = (_as_kept(app, tx, game) for game in listing.page(tx, app.now(), only, player, None, 0))
    return [*islice((game for game in suspects if game.stalled), offset, None if limit is None else offset + limit)]


def longest_waiting(app: App, tx: Transaction, limit: int) -> list[Overview]:
    return [_as_kept(app, tx, game) for game in listing.longest_waiting(tx, app.now(), limit)]


def _as_kept(app: App, tx: Transaction, game: Overview) -> Overview:
    """Only a game that seems overdue is replayed, so that the list stays quick."""
    if game.deadline and from_iso(game.deadline) <= app.now():
        with suppress(Damaged):
            number = games.find(tx, game.game).id
            deadline = silence.kept_deadline(app, tx, number, app.load(tx, number))
            if deadline and deadline > app.now():
                return replace(game, deadline=iso(deadline), stalled=bool(game.undelivered) and game.stalled)
    return game

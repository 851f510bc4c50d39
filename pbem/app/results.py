"""Keep each seat's status, and each game's result, in step with the log."""

from pbem.app.change import Change
from pbem.log.table_events import Undone
from pbem.people.identity import seat_statuses
from pbem.people.tallies import outcome_of
from pbem.store import game_results, games, seats
from pbem.store.database import Transaction
from pbem.table.history import History


def follow(tx: Transaction, change: Change) -> None:
    """The listener."""
    history, game, since = change.history, change.game.id, change.since
    if since and history.table is history.tables[since - 1] and not history.position.over:  # an ordinary turn
        return
    before = seat_statuses(history, since) if since else {}
    now = seat_statuses(history, history.seq)
    seats.set_status(tx, game, {player: status for player, status in now.items() if before.get(player) != status})
    was_won = bool(since and history.positions[since - 1].winner)
    undone = any(isinstance(entry.event, Undone) for entry in change.entries)
    if was_won != bool(history.position.winner) or (was_won and undone):
        if was_won:
            game_results.project(tx, game, None)
        game_results.project(tx, game, outcome_of(history, games.secrets_of(tx, game)))


def project(tx: Transaction, game: int, history: History) -> None:
    """From the whole log, whatever is stored."""
    seats.set_status(tx, game, seat_statuses(history, history.seq))
    game_results.project(tx, game, outcome_of(history, games.secrets_of(tx, game)))

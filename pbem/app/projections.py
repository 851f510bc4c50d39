"""Hold what is stored beside a log to the log itself: check it, or rebuild it."""

from collections.abc import Iterable

from msgspec.structs import asdict

from engine.shuffle import commitment
from pbem.app import results
from pbem.app.runtime import App
from pbem.app.seasons import results as season_results
from pbem.audit.checks import Audit, audit
from pbem.store import games, seats
from pbem.store.database import Transaction
from pbem.store.games import GameRef
from pbem.table.deck import needs_resuming
from pbem.table.history import History
from pbem.table.summary import summarise

_REBUILD = "If the log is right, run pbem db rebuild."


def audit_stored(app: App, ref: GameRef, receipts: Iterable[str] = ()) -> Audit:
    records, stored, roster, secrets = app.database.read(
        lambda tx: (
            games.records(tx, ref.id),
            games.summary(tx, ref.id),
            seats.roster(tx, ref.id),
            games.secrets_of(tx, ref.id),
        )
    )
    report, history = audit(records, receipts)
    if history.seq < len(records) or not records:
        return report
    dormant = needs_resuming(history, secrets)
    if dormant:
        report.notes.append(
            "This database lacks the game's sealed secret. That is right for an import, and otherwise means that it "
            "was lost. The next command starts a new shuffle, and the clock waits until then."
        )
    expected = asdict(summarise(history, dormant))
    if history.created.table == 1:  # it may have been listed by a release that knew fewer reminders
        expected["clock_at"] = stored.clock_at
        if not stored.deadline_at or 0 < (stored.due_at or 0) <= stored.deadline_at:
            expected["due_at"] = stored.due_at
    wrong = [
        f"{key} {expected[key]} but found {found}" for key, found in asdict(stored).items() if found != expected[key]
    ]
    if wrong:
        report.fail(history.seq, f"the games list disagrees with the log: expected {'; '.join(wrong)}. {_REBUILD}")
    if roster != seats.roster_for(history.players):
        report.fail(1, f"the stored seats are not the players in the log. {_REBUILD}")
    for digest, secret in secrets.items():
        if commitment(secret) != digest:
            seq = next((n for n, table in enumerate(history.tables, 1) if digest in table.sealed), 1)
            report.fail(seq, f"expected a stored secret whose SHA-256 is {digest}, but found another.")
    return report


def rebuild(app: App, ref: GameRef) -> None:
    def project(tx: Transaction) -> None:
        games.lock(tx, ref.id)
        history = History(games.records(tx, ref.id))
        history.require_event(1)
        games.project(tx, ref.id, summarise(history, needs_resuming(history, games.secrets_of(tx, ref.id))))
        seats.project(tx, ref.id, history.players)
        results.project(tx, ref.id, history)
        season_results.project(tx, ref.id, history)

    app.database.write(project)

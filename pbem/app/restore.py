"""Put a backup in place of the database. All the work is done on a copy, which then goes in at one stroke."""

import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from engine.errors import Error
from pbem.app import accounts, forgetting, projections
from pbem.app.abandoned import fill_abandoned_seats
from pbem.app.after_restore import take_up
from pbem.app.change import Listener
from pbem.app.runtime import App
from pbem.app.sender import Sender
from pbem.errors import BadFile, Damaged, NotFound, Unavailable
from pbem.log.entries import Via
from pbem.people.commands import Start
from pbem.render.restored import Restored
from pbem.settings import Settings
from pbem.store import backup, copies, games, mailboxes, persons, since_backup
from pbem.store.database import Database, Transaction
from pbem.store.migrate import upgrade
from pbem.store.restore import copy_file, replace_all, unpack
from pbem.store.serving import not_being_served
from pbem.times import iso

T = TypeVar("T")


def restore(
    settings: Settings,
    clock: Callable[[], float],
    listeners: Callable[[], Sequence[Listener]],
    file: Path,
    via: Via,
    confirm: Callable[[Restored], None] | None = None,
) -> Restored:
    """It needs no open service, since the database may be damaged. `confirm` may raise, once the file is checked."""
    with (
        closing(Database(settings.db, settings.db_folder)) as live,
        not_being_served(live),
        _scratch(settings) as folder,
    ):
        if live.sqlite and file.exists() and file.samefile(live.name):
            raise BadFile(f"{file} is the database itself. Name a file that pbem db backup made.")
        unpack(file, folder / "backup.db")
        with closing(App(replace(settings, db=folder / "backup.db"), clock, listeners)) as staged:
            made_at = staged.database.glance(backup.made_at)
            report = Restored(live.name, _audit_all(staged, file), iso(made_at) if made_at else None)
            if confirm:
                confirm(report)
            kept = settings.home / f"before-restore-{time.time_ns() // 1000}.db"
            replace_all(live, staged.database, kept, partial(_prepare, staged, kept, folder, via, report))
        if report.forgotten:
            with suppress(Unavailable):  # the restore itself is done
                copies.rewrite(live)
    return report


@contextmanager
def _scratch(settings: Settings) -> Iterator[Path]:
    folder = settings.home / ".restoring"
    shutil.rmtree(folder, ignore_errors=True)  # left by a restore that was killed
    folder.mkdir(0o700)
    try:
        yield folder
    finally:
        shutil.rmtree(folder)


def _audit_all(staged: App, file: Path) -> int:
    """Returns the number of games. What merely follows from a log is made again if it is wrong."""
    every = staged.database.glance(games.every_game)
    for game in every:
        if not (audit := projections.audit_stored(staged, game)).ok:
            with suppress(Damaged, NotFound):
                projections.rebuild(staged, game)
                audit = projections.audit_stored(staged, game)
        if not audit.ok:
            fault = audit.problems[0]
            raise BadFile(
                f"{file} is damaged: {game.name} fails its audit at event {fault.seq}: {fault.problem} "
                "Nothing was changed: name another backup."
            )
    return len(every)


def _prepare(staged: App, kept: Path, folder: Path, via: Via, report: Restored) -> None:
    report.unread = not kept.exists()
    if kept.exists():
        report.kept = str(kept)
        copy_file(kept, folder / "replaced.db")
        with closing(Database(folder / "replaced.db")) as replaced:
            with suppress(Error):  # a damaged one may still be read in part
                upgrade(replaced)
            _carry_over(staged, replaced, via, report)

    def begin(tx: Transaction) -> list[str]:
        backup.take_backup_mark(tx)
        return take_up(staged, tx, via)

    report.in_play = staged.database.write(begin)
    fill_abandoned_seats(staged, via)  # only now, since their bots draw cards


def _carry_over(staged: App, replaced: Database, via: Via, report: Restored) -> None:
    def compare(question: Callable[[Transaction, Transaction], T]) -> T | None:
        try:
            return replaced.read(lambda later: staged.database.write(lambda tx: question(tx, later)))
        except Error:
            report.unread = True
            return None

    report.lost = compare(since_backup.games_lost) or []
    stops, starts, forgotten = compare(since_backup.stops) or {}, list[str](), list[str]()
    if compare(since_backup.same_service) is False:
        report.unread = True
    else:
        compare(since_backup.carry_over_mail)
        starts, forgotten = compare(since_backup.starts) or [], compare(since_backup.forgotten) or []

    def apply(tx: Transaction) -> None:
        for mailbox in forgotten:
            forgetting.erase(tx, mailbox, staged.now())
        for mailbox, when in stops.items():
            mailboxes.lock(tx, mailbox)
            accounts.silence(tx, mailbox, when)
        for mailbox in set(starts).difference(forgotten):
            people = tuple(persons.at_mailbox(tx, mailbox))
            accounts.start(staged, tx, Sender(via=via, address=mailbox, people=people), Start())

    staged.database.write(apply)
    report.stopped, report.started, report.forgotten = len(stops), len(starts), len(forgotten)

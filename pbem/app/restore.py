"""Put a backup in place of the database. All the work is done on a copy, which then goes in at one stroke."""

import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from engine.errors import Error
from pbem.app import projections
from pbem.app.abandoned import fill_abandoned_seats
from pbem.app.after_restore import take_up
from pbem.app.carry_over import CarryOver
from pbem.app.change import Listener
from pbem.app.runtime import App
from pbem.errors import BadFile, Damaged, NotFound, Unavailable
from pbem.log.entries import Via
from pbem.render.restored import Restored
from pbem.settings import Settings
from pbem.store import backup, copies, games
from pbem.store.database import Database, Transaction
from pbem.store.migrate import upgrade
from pbem.store.restore import copy_file, replace_all, unpack
from pbem.store.serving import not_being_served
from pbem.times import iso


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
    def begin(tx: Transaction) -> None:
        backup.take_backup_mark(tx)
        report.in_play = take_up(staged, tx, via)

    if kept.exists():
        report.kept = str(kept)
        with _copy_of(kept, folder) as replaced:
            carry_over = CarryOver(staged, replaced, via, report)
            carry_over.people(_replaced_before(kept, folder))
            staged.database.write(begin)
            carry_over.seats()
    else:
        report.unread = True
        staged.database.write(begin)
    fill_abandoned_seats(staged, via)  # only now, since their bots draw cards


def _replaced_before(kept: Path, folder: Path) -> Iterator[Database]:
    for file in set(kept.parent.glob("before-restore-*.db")) - {kept}:
        with suppress(OSError), _copy_of(file, folder) as replaced:
            yield replaced


@contextmanager
def _copy_of(file: Path, folder: Path) -> Iterator[Database]:
    with TemporaryDirectory(dir=folder) as place:
        copy_file(file, copy := Path(place, "replaced.db"))
        with closing(Database(copy)) as replaced:
            with suppress(Error):  # a damaged one may still be read in part
                upgrade(replaced)
            yield replaced

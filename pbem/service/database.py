"""`Service`: back up, restore, move and rebuild the database."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from msgspec.structs import replace

from pbem.service.base import ServiceBase, listeners
from pbem.settings import load_settings
from pbem.store import backup
from pbem.store.database import Database
from pbem.store.schema import REVISION

if TYPE_CHECKING:
    from pbem.render.restored import Restored


class Storage(Struct, frozen=True):
    name: str  # with no password
    revision: str
    upgrade_backup: Path | None  # made when this Service found an older schema


class Databases(ServiceBase):
    @property
    def storage(self) -> Storage:
        return Storage(self._app.database.name, REVISION, self._app.upgrade_backup)

    def backup(self, file: Path | str) -> int:
        """Returns the number of games."""
        return backup.back_up(self._app.database, Path(file))

    def restore(self, file: Path | str) -> Restored:
        """Go back to a backup, and tell each table. The database that it replaces is kept in the home folder."""
        from pbem.app.restore import restore

        report = restore(self.settings, self._app.clock, partial(listeners, self.settings), Path(file), self._via)
        self._app.close()  # its connections may be to a damaged file that is now replaced
        return replace(report, mail_problem=self._deliver())

    @classmethod
    def restore_home(
        cls,
        file: Path | str,
        home: Path | str | None = None,
        *,
        confirm: Callable[[Restored], None] | None = None,
        via: Literal["api", "cli"] = "api",
    ) -> Restored:
        """The same, for a database that may be too damaged to open. `confirm` may raise, once the file is checked."""
        from pbem.app.restore import restore

        settings = load_settings(home)
        report = restore(settings, time.time, partial(listeners, settings), Path(file), via, confirm)
        with cls(home) as service:
            return replace(report, mail_problem=service._deliver())

    def move(self, url: str) -> tuple[str, int]:
        """Copy everything to an empty database. Returns its name and the number of games."""
        with closing(Database(url)) as target:
            return target.name, backup.copy_all(self._app.database, target)

    def rebuild(self, game: str) -> None:
        """Make again, from its log, all that is stored beside it."""
        from pbem.app.projections import rebuild

        rebuild(self._app, self._app.find(game))

"""Make sure of the schema whenever a database is opened."""

import time
from pathlib import Path

from pbem.errors import BadSettings
from pbem.store.backup import back_up
from pbem.store.database import Database
from pbem.store.migrate import is_ours, revision_of, upgrade
from pbem.store.schema import REVISION


def ensure_current(database: Database, backup_folder: Path) -> Path | None:
    """Returns the backup, if one was made."""
    found = revision_of(database)
    if found == REVISION:
        return None
    if found is not None and not is_ours(found):
        raise BadSettings(f"{database.name} is from a newer release (schema {found[:32]!r}): upgrade pbem.")
    saved = None
    if found is not None:
        saved = backup_folder / f"before-upgrade-{found}-{time.time_ns() // 1000}.db"
        back_up(database, saved)
    upgrade(database)
    return saved

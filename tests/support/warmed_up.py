"""Importing this plays a turn by mail, so that a process forked afterwards has nothing left to import or compile."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.compiled_sql import one_cache
from tests.support.hosting import Host

one_cache().start()
with TemporaryDirectory() as folder, Host(Path(folder)) as host:
    host.start()
    host.reply("ann", "1")

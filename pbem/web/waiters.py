"""Pages that wait for their game to change. One query serves them all, and sees other processes' changes too."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from engine.errors import Error
from pbem.app.runtime import App
from pbem.store import page_access
from pbem.store.page_access import Stamp

POLL_SECONDS = 0.7
# After waking many pages the next look comes later, so that their views cannot crowd out mail.
PAUSE_FOR_A_PAGE, LONGEST_PAUSE = 0.02, 1.5
WAIT_SECONDS = 45  # under the minute after which proxies give up
SHARE_THAT_MAY_WAIT = 7 / 9  # of all connections


class Waiters:
    """For the server's own thread alone."""

    def __init__(self, app: App, connections: int) -> None:
        self._app, self._connections = app, connections
        self._waiting: dict[asyncio.Future[bool], tuple[int, Stamp]] = {}  # the game, as the page has it
        self._hurry = asyncio.Event()
        self._closed = False

    @property
    def full(self) -> bool:
        return self._closed or len(self._waiting) >= self._connections * SHARE_THAT_MAY_WAIT

    async def wait(self, game: int, stamp: Stamp, hang_up: Awaitable[object]) -> bool:
        """Whether the game changed, before the time ran out or the page left."""
        changed: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        left = asyncio.ensure_future(hang_up)
        self._waiting[changed] = game, stamp
        try:
            await asyncio.wait((changed, left), timeout=WAIT_SECONDS, return_when=asyncio.FIRST_COMPLETED)
            return changed.done() and changed.result()
        finally:
            left.cancel()
            del self._waiting[changed]

    def look_now(self) -> None:
        self._hurry.set()

    def _announce(self, stamps: dict[int, Stamp]) -> int:
        """Returns how many pages it woke."""
        stale = [
            page
            for page, (game, stamp) in self._waiting.items()
            if stamps.get(game, stamp) != stamp and not page.done()
        ]
        for page in stale:
            page.set_result(True)
        return len(stale)

    async def watch(self, until: Callable[[], bool]) -> None:
        woken = 0
        while not until():
            pause, woken = min(POLL_SECONDS + woken * PAUSE_FOR_A_PAGE, LONGEST_PAUSE), 0
            with suppress(TimeoutError):
                await asyncio.wait_for(self._hurry.wait(), pause)
            self._hurry.clear()
            if games := {game for game, _ in self._waiting.values()}:
                with suppress(Error):  # the worker reports a database that is down
                    read = partial(page_access.stamps, game_ids=games)
                    woken = self._announce(await asyncio.to_thread(self._app.database.glance, read))
        self._closed = True
        for changed in self._waiting:
            if not changed.done():
                changed.set_result(False)

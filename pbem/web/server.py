"""Run the page's server on a thread of its own, beside the worker."""

import asyncio
import logging
import os
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from copy import copy

import uvicorn
from msgspec.structs import replace
from uvicorn.protocols.http.h11_impl import H11Protocol

from pbem.app import links
from pbem.app.runtime import App
from pbem.errors import BadSettings
from pbem.web.limits import MAX_HEAD
from pbem.web.routes import application
from pbem.web.site import Site

log = logging.getLogger("pbem")

MAX_CONNECTIONS = 900
FILES_FOR_THE_REST = 124  # the database, mail, and connections that are accepted only to be closed
IDLE_SECONDS = 10
THREADS = 8  # fewer than the database's pool has connections


@contextmanager
def serving(app: App, wake: Callable[[], None]) -> Iterator[None]:
    """Does nothing unless `web` is set. `wake` is called when the page has left mail to be sent."""
    if app.settings.web is None:
        yield
        return
    with _listen(*app.settings.web) as listener, _running(Site(app, wake, connection_limit()), listener):
        log.info("the page is at %s", links.site_of(app.settings))
        yield


@contextmanager
def serving_demo(app: App, game: str, player: str) -> Iterator[str]:
    """On a free loopback port, where the link alone is enough to play. Gives the link."""
    with _listen("127.0.0.1", 0) as listener:
        app = copy(app)
        app.settings = replace(app.settings, web=listener.getsockname(), public_url=None)
        with _running(Site(app, lambda: None, connection_limit(), demo=True), listener):
            yield links.link_to(app, game, player)


def connection_limit() -> int:
    """Each connection is an open file, and macOS allows a process 256 of those."""
    if sys.platform == "win32":
        return 512 - FILES_FOR_THE_REST  # what select() can watch
    import resource

    files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    if files == resource.RLIM_INFINITY:
        return MAX_CONNECTIONS
    return min(MAX_CONNECTIONS, max(files - FILES_FOR_THE_REST, files // 8))


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, kind, protocol, _, place = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        # asyncio turns Nagle's delay off only for sockets that say they are TCP.
        return socket.socket(family, kind, protocol, socket.create_server(place[:2], family=family).detach())
    except OSError as error:
        why = error.strerror if isinstance(error, socket.gaierror) else os.strerror(error.errno or 0)
        raise BadSettings(
            f"Cannot serve the page on {host}:{port} ({why}). Change the web setting, or stop what has that port."
        ) from None


@contextmanager
def _running(site: Site, listener: socket.socket) -> Iterator[None]:
    class Connection(_Connection):
        most = site.connections

    config = uvicorn.Config(
        application(site),
        http=Connection,
        ws="none",
        lifespan="off",
        access_log=False,  # paths hold tokens
        log_config=None,
        log_level="error",
        server_header=False,
        h11_max_incomplete_event_size=MAX_HEAD,
        timeout_graceful_shutdown=5,
        backlog=max(8, site.connections // 8),  # asyncio accepts this many at once, before any can be closed
    )
    server, stopping = uvicorn.Server(config), threading.Event()

    async def serve() -> None:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(THREADS))
        answering = asyncio.create_task(server.serve([listener]))
        await site.waiters.watch(until=stopping.is_set)
        server.should_exit = True
        await answering

    thread = threading.Thread(target=lambda: asyncio.run(serve()), name="page")
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()


class _Connection(H11Protocol):
    """uvicorn takes any number of connections, and waits for ever for a request's headers."""

    most: int

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._patience = self.loop.call_later(IDLE_SECONDS, transport.abort)
        if len(self.connections) > self.most:
            transport.abort()

    def handle_events(self) -> None:
        super().handle_events()
        if self.cycle and not self.cycle.response_complete:
            self._patience.cancel()

    def on_response_complete(self) -> None:
        self._patience = self.loop.call_later(IDLE_SECONDS, self.transport.abort)
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._patience.cancel()
        super().connection_lost(exc)

"""A time limit for each exchange with a server. A socket's own timeout starts again with every byte."""

import socket
import threading
import time
from collections.abc import Callable, Iterator
from concurrent import futures
from contextlib import contextmanager, suppress
from typing import TypeVar

from msgspec import Struct

STEP_SECONDS: float = 30
SLOW_SECONDS: float = 4

Client = TypeVar("Client")


class _Wait(Struct):
    began: float
    seconds: float
    when_slow: Callable[[], None] | None
    stoppable: bool
    cut: bool = False


class Watchdog:
    """For one connection. It cuts the line when time is up, or when the server is slow and `stop` says so."""

    def __init__(self, stop: Callable[[], bool] = lambda: False) -> None:
        self._stop = stop
        self._wait: _Wait | None = None
        self._closed = threading.Event()

    def connect(self, dial: Callable[[float], Client], socket_of: Callable[[Client], socket.socket]) -> Client:
        """`dial` gets a timeout. It reads the greeting before we have its socket, so it runs where it can be left."""
        dialled = futures.Future[Client]()

        def run() -> None:
            try:
                dialled.set_result(dial(STEP_SECONDS))
            except Exception as error:
                dialled.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        wait = _Wait(time.monotonic(), 3 * STEP_SECONDS, None, stoppable=True)  # a host may have several addresses
        while not futures.wait([dialled], SLOW_SECONDS / 8).done:
            if self._is_over(wait):
                raise TimeoutError
        connection = socket_of(client := dialled.result())
        connection.settimeout(None)
        # Otherwise the tail of every mail waits some 40 ms for an acknowledgement.
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        # TLS takes the socket over, so the line is cut through a second handle.
        handle = socket.fromfd(connection.fileno(), connection.family, connection.type)
        threading.Thread(target=self._watch, args=(handle,), daemon=True).start()
        return client

    @contextmanager
    def step(
        self, longer_by: float = 0, when_slow: Callable[[], None] | None = None, stoppable: bool = True
    ) -> Iterator[None]:
        """Raises TimeoutError if it had to cut the line. `when_slow` is called once, from another thread."""
        wait = self._wait = _Wait(time.monotonic(), STEP_SECONDS + longer_by, when_slow, stoppable)
        try:
            yield
        finally:
            self._wait = None
            if wait.cut:  # whatever half a line was taken for
                raise TimeoutError

    def _is_over(self, wait: _Wait) -> bool:
        waited = time.monotonic() - wait.began
        return waited > wait.seconds or (waited > SLOW_SECONDS and wait.stoppable and self._stop())

    def _watch(self, handle: socket.socket) -> None:
        with handle:
            while not self._closed.wait(SLOW_SECONDS / 8):
                if (wait := self._wait) is None:
                    continue
                if self._is_over(wait):
                    wait.cut = True
                    with suppress(OSError):
                        handle.shutdown(socket.SHUT_RDWR)
                elif time.monotonic() - wait.began > SLOW_SECONDS and (when_slow := wait.when_slow):
                    wait.when_slow = None
                    when_slow()

    def close(self) -> None:
        self._closed.set()

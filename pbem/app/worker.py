"""The round of work (take in, run the clocks, send, tidy): once for `tick`, and over and over for `serve`."""

import logging
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Protocol

from msgspec import Struct, field

from pbem.app import invitations, links
from pbem.app.abandoned import fill_abandoned_seats
from pbem.app.deadlines import Action, run_clocks
from pbem.app.joining import hosting as joining
from pbem.app.runtime import App
from pbem.app.seasons import rounds
from pbem.app.silence import Gap
from pbem.errors import BadSettings, Unavailable
from pbem.render.overview import Delivery
from pbem.store import deliveries, host_messages, join_links, outbox
from pbem.store.database import Transaction

log = logging.getLogger("pbem")

LONGEST_RECONNECT = 60
LONGEST_WITHOUT_MAIL = 2  # seconds

Stop = Callable[[], bool]


class Channel(Protocol):
    """Where the worker gets players' words from, and how it tells them things."""

    def take_in(self, stop: Stop) -> int:
        """Handle all that waits, and count it. Raises Unavailable if some may be left."""

    def gaps(self, now: int) -> list[Gap]:
        """Where a reply may still be waiting after that."""

    def alert(self, actions: Sequence[Action] | None) -> None:
        """Tell the host of new troubles. `actions` is None if the clocks were not run."""

    def deliver(self, stop: Stop) -> Delivery: ...

    def tidy(self, tx: Transaction, now: int) -> None:
        """Delete its records that have expired."""

    def wait(self, seconds: float, stop: Stop) -> bool | None:
        """Whether something has arrived. None at once if it cannot tell when that is."""

    def close(self) -> None:
        """The next use connects again."""


class Tick(Struct):
    now: int
    fetched: int = 0
    fetch_error: str | None = None  # if set, nobody was judged
    actions: list[Action] = []
    delivery: Delivery = field(default_factory=Delivery)


def tick(app: App, channel: Channel, stop: Stop = lambda: False) -> Tick:
    """The time is read before taking in, so a reply that was in time is never judged late."""
    report = Tick(app.now())
    app.database.write(lambda tx: deliveries.bring_back(tx, app.now()))
    try:
        report.fetched = channel.take_in(stop)
    except Unavailable as error:
        report.fetch_error = str(error)
    if judge := report.fetch_error is None and not stop():
        gaps = channel.gaps(report.now)
        for line in _end_waits(app.at(report.now), gaps):
            log.info("%s", line)
        report.actions = run_clocks(app, report.now, gaps)
        report.fetched += _run_seasons(app, channel, stop)
    channel.alert(report.actions if judge else None)
    report.delivery = channel.deliver(stop)
    earlier = min(report.now, int(app.real_clock()))  # so that a date given by hand expires nothing
    app.database.write(partial(_tidy, channel, now=earlier))
    return report


def _end_waits(app: App, gaps: Sequence[Gap]) -> Iterator[str]:
    yield from fill_abandoned_seats(app, gaps=gaps)
    yield from invitations.begin_due(app, gaps)
    if not any(gap.mailbox is None for gap in gaps):
        app.database.write(lambda tx: joining.expire(app, tx, app.now()))


def _run_seasons(app: App, channel: Channel, stop: Stop) -> int:
    """A large round takes a while to begin, so replies are taken in meanwhile. Returns how many."""
    fetched, last = 0, time.monotonic()
    for line in rounds.advance_all(app):
        if line:
            log.info("%s", line)
        if stop():
            break
        if time.monotonic() > last + LONGEST_WITHOUT_MAIL:
            with suppress(Unavailable):  # the next round of work reports it
                fetched += channel.take_in(stop)
            last = time.monotonic()
    return fetched


def _tidy(channel: Channel, tx: Transaction, now: int) -> None:
    deliveries.prune(tx, now)
    channel.tidy(tx, now)
    links.prune(tx, now)
    host_messages.prune(tx, now)
    join_links.prune(tx, now)


class Worker:
    """Runs until `stop()` is true. It outlives failures of the channel and of the database."""

    def __init__(self, app: App, channel: Channel, stop: Stop) -> None:
        self._app, self._channel, self._stop = app, channel, stop
        self._woken = threading.Event()
        self._failures = 0
        self._held: set[Action] = set()
        self.before_round: list[Callable[[], object]] = []

    def wake(self) -> None:
        """For another thread that has left something to be sent."""
        self._woken.set()

    def run(self) -> None:
        try:
            while not self._stop():
                try:
                    self._woken.clear()
                    for work in self.before_round:
                        work()
                    self._report(tick(self._app, self._channel, self._stop))
                    self._rest()
                except (Unavailable, BadSettings) as error:
                    self._fail(str(error))
                    self._woken.clear()
                    self._sleep(self._reconnect_pause())
        finally:
            self._channel.close()

    def _report(self, report: Tick) -> None:
        if report.fetch_error:
            self._fail(report.fetch_error)
        else:
            self._failures = 0
            for action in report.actions:
                if action not in self._held:
                    log.info("%s", action)
            self._held = {
                action for action in report.actions if action.action in ("waiting for mail", "waiting", "failed")
            }
        self._report_delivery(report.delivery)

    def _report_delivery(self, delivery: Delivery) -> None:
        if delivery.sent:
            log.info("sent %d", delivery.sent)
        if delivery.problem:
            log.warning("%d postponed, %d failed: %s", delivery.postponed, delivery.failed, delivery.problem)

    def _rest(self) -> None:
        """Until the next round. Meanwhile it only sends, so that a busy page or LMTP does not set off a round each."""
        pause: float = self._app.settings.poll_seconds
        end = time.monotonic() + (min(pause, self._reconnect_pause()) if self._failures else pause)
        while not self._stop() and (seconds := end - time.monotonic()) > 0:
            if (due := self._app.database.glance(outbox.next_due)) is not None:
                seconds = min(seconds, max(1, due - self._app.now()))
            if (arrived := self._channel.wait(seconds, self._rested)) is None:
                self._sleep(seconds)
            if arrived or self._stop():
                return
            self._woken.clear()
            self._report_delivery(self._channel.deliver(self._stop))

    def _rested(self) -> bool:
        return self._stop() or self._woken.is_set()

    def _fail(self, problem: str) -> None:
        log.warning("%s Trying again.", problem)
        self._failures += 1
        self._channel.close()

    def _reconnect_pause(self) -> float:
        return min(1 << min(self._failures - 1, 10), LONGEST_RECONNECT)

    def _sleep(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while not self._rested() and (left := end - time.monotonic()) > 0:
            self._woken.wait(min(left, 0.2))

"""Seasons of 100 and of 1,000 members: starting a round, showing the table, memory, and turns played meanwhile.

Sending mail is left out. Each measurement runs in a new process, so that its peak memory is its own, while another
process plays turns of an unrelated game. CPU time is the measured process's, without PostgreSQL's.
"""

import multiprocessing
import resource
import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from multiprocessing.synchronize import Event
from pathlib import Path
from queue import Queue
from unittest import mock

from benchmarks.measuring import verdict
from pbem import Service
from pbem.app.act import act
from pbem.app.change import Actor
from pbem.table.message import Message
from pbem.table.requests import Autopilot
from tests.support.postgres import Postgres

SIZES = (100, 1000)
processes = multiprocessing.get_context("spawn")


def first_round(service: Service) -> None:
    service.create_season("s", everybody=True, rounds=3, final=True)


def second_round(service: Service) -> None:
    """The worst case: every game has ended since the last tick, so all their stories are still to be written."""
    service.tick()
    assert service.season("s").round == 2


def table(service: Service) -> None:
    service.season("s")


def page(service: Service) -> None:
    service.season_page("s")


def measured(work: Callable[[Service], None], home: Path, url: str) -> tuple[float, float, float]:
    """Seconds, seconds of CPU, and peak megabytes."""
    with (
        Service(home, settings={"db": url}) as service,
        mock.patch("pbem.mail.outbound.drafts.claim", return_value=None),
    ):
        if work in (table, page):
            work(service)  # for its imports
        began, cpu = time.perf_counter(), time.process_time()
        work(service)
        took = time.perf_counter() - began, time.process_time() - cpu
    return *took, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def play_meanwhile(home: Path, url: str, ready: Event, done: Event, results: "Queue[list[float]]") -> None:
    """Ten turns a second."""
    waits = []
    with Service(home, settings={"db": url}) as service:
        names = (f"other-{time.time_ns()}-{n}" for n in count())
        state = service.create(next(names), ["ann", "bob", "cy"]).state
        ready.set()
        while not done.wait(0.1):
            if state.player is None:
                state = service.create(next(names), ["ann", "bob", "cy"]).state
            began = time.perf_counter()
            state = service.submit(state.game, state.player or "", "option 1").state
            waits.append(time.perf_counter() - began)
    results.put(waits)


def run(work: Callable[[Service], None], home: Path, url: str) -> tuple[float, float, float]:
    ready, done, results = processes.Event(), processes.Event(), processes.Queue()
    player = processes.Process(target=play_meanwhile, args=(home, url, ready, done, results))
    player.start()
    ready.wait()
    try:
        with ProcessPoolExecutor(1, processes) as pool:
            took, cpu, peak = pool.submit(measured, work, home, url).result()
    finally:
        done.set()
    waits = results.get()
    player.join()
    turns = f"{len(waits)} turns: median {statistics.median(waits) * 1000:.0f} ms, slowest {max(waits) * 1000:.0f} ms"
    print(f"  {work.__name__:<13}{took:7.3f} s {cpu:7.3f} s CPU {peak:4.0f} MB   {turns}", flush=True)
    return took, cpu, peak


def finish_games(home: Path, url: str) -> None:
    with Service(home, settings={"db": url}) as service:
        app = service._app
        for game in service.season("s").games:
            for player in game.players:
                if service.state(game.game).player:
                    act(app, app.find(game.game), Actor("mail", player), Message(commands=[Autopilot(on=True)]))


def season_of(members: int, url: str | None) -> dict[str, tuple[float, float, float]]:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        url = url or f"sqlite:///{home / 'pbem.db'}"
        with Service(home, settings={"db": url}) as service:
            service.add_people(f"m{n}x=m{n}@example.org" for n in range(members))
        figures = {"first_round": run(first_round, home, url)}
        finish_games(home, url)
        return figures | {work.__name__: run(work, home, url) for work in (second_round, table, page)}


def main() -> None:
    with Postgres() as postgres:
        for name, new_url in (("SQLite", lambda: None), ("PostgreSQL", postgres.new_database)):
            figures = []
            for members in SIZES:
                print(f"{name}, {members:,} members")
                figures.append(season_of(members, new_url()))
            few, many = figures
            for work in many:
                verdict(f"{work}: CPU for ten times the members", many[work][1] / few[work][1], at_most=15)
            verdict("seconds to start a round", max(many["first_round"][0], many["second_round"][0]), at_most=60)
            verdict("peak MB", max(peak for _, _, peak in many.values()), at_most=300)


if __name__ == "__main__":
    main()

"""This checkout against an earlier commit, on the same Python and libraries.

Both play the same seeded games under `mail: turns`, and take turns every few moves, so that the machine's swings fall
on both alike.

usage: python -m benchmarks.release [--commit ID] [--turns N] [--only PART]...
"""

import argparse
import compileall
import json
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from functools import partial
from itertools import product
from pathlib import Path
from typing import NamedTuple

from benchmarks.measuring import in_rounds, paired_ratio, seconds, verdict
from tests.support.postgres import Postgres
from tests.support.programs import ROOT

LAST_RELEASE = "c701101"
STRETCH = 10  # turns
WARMING = 100  # turns that load the code, the templates and the fonts, and are not counted


class Stretch(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_memory: int  # of the process so far


def play(player: subprocess.Popen, turns: int) -> Stretch:
    print(turns, file=player.stdin, flush=True)
    return Stretch(*json.loads(player.stdout.readline()))


class Bench:
    def __init__(self, folder: Path, commit: str, turns: int) -> None:
        self.folder, self.turns = folder, turns
        self.sources = {"now": ROOT, "release": folder / "release"}
        (folder / "release").mkdir()
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True).stdout
        subprocess.run(["tar", "x"], input=archive, cwd=folder / "release", check=True)
        for source, package in product(self.sources.values(), ("cli", "engine", "pbem")):
            compileall.compile_dir(source / package, quiet=1)  # as installing does

    def environment(self, source: str, **settings: str) -> dict[str, str]:
        return os.environ | {"PYTHONPATH": str(self.sources[source]), "PBEM_MAIL": "turns"} | settings

    def race(self, now: dict[str, str], release: dict[str, str]) -> None:
        """Each argument is a process's environment."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with ExitStack() as stack:
            players = []
            for environment in (now, release):
                command = [sys.executable, ROOT / "benchmarks" / "mailed_games.py", tempfile.mkdtemp(dir=self.folder)]
                players.append(stack.enter_context(subprocess.Popen(command, env=environment, **pipes)))
                play(players[-1], WARMING)
            rounds = [[play(player, STRETCH) for player in players] for _ in range(self.turns // STRETCH)]
        ours, theirs = (self.total(*each) for each in zip(self.sources, zip(*rounds, strict=True), strict=True))
        verdict("mailed turns a second, times the release", theirs.seconds / ours.seconds, at_least=1.3)
        verdict("the same, against the floor", theirs.seconds / ours.seconds, at_least=0.85)
        verdict("the same, by CPU time", theirs.cpu_seconds / ours.cpu_seconds, at_least=0.85)
        verdict("peak memory, times the release", ours.peak_memory / theirs.peak_memory, at_most=1.2)

    def total(self, name: str, stretches: tuple[Stretch, ...]) -> Stretch:
        spent, cpu, peaks = zip(*stretches, strict=True)
        turns, total = STRETCH * len(stretches), Stretch(sum(spent), sum(cpu), max(peaks))
        print(
            f"  {name}: {turns / total.seconds:.1f} turns/s, {1000 * total.cpu_seconds / turns:.1f} ms of CPU a turn, "
            f"{total.peak_memory / 2**20:.0f} MB at most"
        )
        return total

    def on_sqlite(self) -> None:
        self.race(*map(self.environment, self.sources))

    def on_postgresql(self) -> None:
        with Postgres() as cluster:
            self.race(*(self.environment(source, PBEM_DB=cluster.new_database()) for source in self.sources))

    def milliseconds(self, source: str, *words: str) -> float:
        environment = self.environment(source, PBEM_HOME=str(self.folder / f"home-{source}"))
        run = partial(subprocess.run, env=environment, cwd=self.folder, stdout=subprocess.DEVNULL, check=True)
        return 1000 * seconds(partial(run, [sys.executable, "-m", "cli", *words]))

    def start_up(self) -> None:
        for source in self.sources:
            self.milliseconds(source, "new", "g", "ann", "bob=bot", "cy=bot", "di=bot", "ed=bot", "--seed", "bench")
            for _ in range(5):
                self.milliseconds(source, "play", "g", "ann", "1")
        for words in (("show", "g"), ("--help",)):
            cases = {f"ms: {words[0]}: {source}": partial(self.milliseconds, source, *words) for source in self.sources}
            ratio = paired_ratio(*in_rounds(cases, self.turns // STRETCH).values())
            verdict(f"pbem {words[0]}, times the release", ratio, at_most=1)


PARTS = {"sqlite": Bench.on_sqlite, "postgresql": Bench.on_postgresql, "start": Bench.start_up}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commit", default=LAST_RELEASE)
    parser.add_argument("--turns", type=int, default=500)
    parser.add_argument("--only", action="append", choices=PARTS)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix=".bench-", dir=".") as folder:
        bench = Bench(Path(folder).absolute(), options.commit, options.turns)
        for part in options.only or PARTS:
            print(part, flush=True)
            PARTS[part](bench)


if __name__ == "__main__":
    main()

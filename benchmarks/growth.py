"""How costs grow. Twice a game's length or a mail's size should cost twice as much, and more games no more.

usage: python -m benchmarks.growth [--games N] [--db URL URL] [long] [mails] [people]
"""

import argparse
import tempfile
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks import games
from benchmarks.crowd import many_people
from benchmarks.measuring import seconds
from benchmarks.reading import context_at, read_mail
from pbem.audit.checks import audit
from pbem.files.export import write_export
from pbem.files.gamefile import read_game_file
from pbem.table.history import History
from pbem.table.requests import End

HOSTILE = {
    "quoted lines": ("plain", "> move B7 obstruct C9\n"),
    "almost attributions": ("plain", "On Monday 2027 somebody@example.org\n"),
    "almost header blocks": ("plain", "Label: text\nprose\nprose\nprose\n"),
    "one long line": ("plain", "On a, "),
    "open tags": ("html", "<a href="),
    "nested quotes": ("html", "<blockquote>x"),
    "open comments": ("html", "<!--"),
}


def peak_megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def long_games(folder: Path) -> None:
    referee, _ = games.played_until(0, games.endless())
    for turns in (2500, 5000, 10_000):
        while referee.history.position.turn < turns:
            games.play_on(referee)
        ended = games.fork(referee)
        ended.host("api", End())
        records, path = ended.history.records, folder / "long.yaml"
        path.write_text(write_export("long", ended.history))
        assert audit(records)[0].verified == turns
        works = {
            "read file": partial(read_game_file, path),
            "replay": partial(History, records),
            "audit": partial(audit, records),
        }
        costs = "; ".join(
            f"{name} {seconds(work):.2f} s, {peak_megabytes(work):.0f} MB" for name, work in works.items()
        )
        print(
            f"  {turns:>6,} turns, {len(records):,} events, {path.stat().st_size / 2**20:.1f} MB: {costs}", flush=True
        )


def hostile_mails() -> None:
    print("seconds to read a hostile mail of 0.25, 0.5, 1 and 30 MB")
    read = partial(read_mail, context=context_at())
    for name, (subtype, piece) in HOSTILE.items():
        head = f"From: ann@example.org\nContent-Type: text/{subtype}\n\n"
        mails = ((head + piece * int(size * 2**20 / len(piece))).encode() for size in (0.25, 0.5, 1, 30))
        print(f"  {name:<22}", *(f"{seconds(partial(read, raw)):6.3f}" for raw in mails), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["long", "mails", "people"])
    parser.add_argument("--games", type=int, default=20_000, help="the larger number of games")
    parser.add_argument("--db", nargs=2, default=[None, None], metavar="URL", help="two empty databases")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if "long" in arguments.parts:
            print("long games")
            long_games(Path(folder))
        if "mails" in arguments.parts:
            hostile_mails()
        if "people" in arguments.parts:
            many_people(Path(folder), arguments.games, arguments.db)


if __name__ == "__main__":
    main()

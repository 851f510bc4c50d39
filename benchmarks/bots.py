"""The simulator's speed and memory, the strong bot's strength, and a turn on the largest board.

usage: python -m benchmarks.bots [GAMES_FOR_STRENGTH]
"""

import os
import statistics
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from benchmarks.measuring import interleave, seconds, verdict
from engine.bots.options import suggest
from engine.bots.roster import BOTS
from engine.choices import has_choice
from engine.forms import read_kit, read_setup
from engine.selfplay import play_out
from engine.setup import Kit
from pbem.files.boardfile import classic
from pbem.render.picture import View, picture_of
from pbem.simulation import simulate, wilson_interval

PBEM = str(Path(sys.executable).parent / "pbem")


def peak_megabytes(games: int) -> float:
    command = [PBEM, "simulate", "--games", str(games), "--seed", "bench"]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    return os.wait4(process.pid, 0)[2].ru_maxrss / 1024


def thinking_times(kit: Kit, seats: int, games: int, with_picture: bool) -> list[float]:
    """Milliseconds to find a card's options, which is the strong bot's work and a little more."""
    setup, times = read_setup([f"seat{n}" for n in range(seats)], kit, "", frozenset()), []
    for game in range(games):
        for _, state in play_out(setup, [BOTS["greedy"]] * seats, f"bench {game}"):
            if has_choice(state):
                began = time.perf_counter()
                suggest(state)
                if with_picture:
                    picture_of(View(state))
                times.append(1000 * (time.perf_counter() - began))
    return times


def main() -> None:
    print("simulator")
    [took] = interleave(
        {"s: 1,000 four-player greedy games": lambda: seconds(partial(peak_megabytes, 1000))}, 3
    ).values()
    verdict("seconds for 1,000 games", took, at_most=10)
    print("  peak MB of one process:", {games: round(peak_megabytes(games)) for games in (1000, 5000, 20_000)})
    for seats in (3, 4, 5):
        report = simulate(classic(), ["greedy"] * seats, 2000, "bench")
        shares = ", ".join(f"{wins / 20:.1f}" for wins in report.wins)
        print(f"  {seats} greedy players: median {report.median_turns:g} turns; wins by seat {shares} %")

    print("strong against three greedy, seats rotated")
    each = int(sys.argv[1]) // 4 if len(sys.argv) > 1 else 250
    wins = 0
    for seat in range(4):
        bots = ["strong" if other == seat else "greedy" for other in range(4)]
        wins += simulate(classic(), bots, each, f"strength {seat}").wins[seat]
    low, high = wilson_interval(wins, 4 * each)
    print(f"  {wins} of {4 * each} games; 95% interval {low:.1%} to {high:.1%}")
    verdict("per cent won", 25 * wins / each, at_least=33)

    print("thinking")
    times = thinking_times(classic(), 4, 20, with_picture=False)
    slow = statistics.quantiles(times, n=100)[-1]
    print(f"  classic board, ms: mean {statistics.mean(times):.1f}, 99th percentile {slow:.1f}")
    deck = {"move 9 hinder 9": "400", "move 9 obstruct": "550", "everyone back 9": "50"}
    board = {
        "map": "\n".join(["=" * 17] * 89 + ["X" + "=" * 16] + ["=" * 17] * 9),
        "ramp": {"squares": "99", "joins": "Q90"},
    }
    times = thinking_times(read_kit({"board": board, "deck": deck}, "largest"), 5, 1, with_picture=True)
    print(f"  largest board, with its picture, ms: mean {statistics.mean(times):.0f} over {len(times)} turns")
    verdict("seconds for its slowest turn", max(times) / 1000, at_most=1)


if __name__ == "__main__":
    main()

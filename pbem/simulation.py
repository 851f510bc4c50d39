"""Play many games in memory, on all cores, and sum them up in constant space."""

import os
import signal
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil, sqrt
from multiprocessing import Pool

from msgspec import Struct

from engine.bots.roster import BOTS
from engine.errors import BadSetup, did_you_mean, listed, quoted
from engine.forms import read_setup
from engine.selfplay import outcome
from engine.setup import Kit, Setup

BATCH = 20
HISTOGRAM_BARS = 12


class Bar(Struct, frozen=True):
    low: int
    high: int
    games: int

    @property
    def span(self) -> str:
        return f"{self.low} to {self.high}" if self.high > self.low else str(self.low)


class Report(Struct, frozen=True):
    board: str
    seed: str
    games: int
    players: int
    bots: list[str]
    median_turns: float
    p90_turns: int
    histogram: list[Bar]
    wins: list[int]
    win_intervals: list[tuple[float, float]]  # 95%, as shares of all games
    ramp_games: int  # in which somebody took the ramp
    ramp_takers: int  # seats that took it, over all games
    ramp_taker_wins: int
    ramp_entries: int
    ramp_completions: int  # entries that left the ramp by its far end
    lead_changes: float  # a game
    capped: int
    landings: dict[str, int]


# Counts by (measure, value). Sums are the same in any order, so the cores do not change the result.
Tally = Counter[tuple[str, object]]


def _play_batch(setup: Setup, bots: Sequence[str], seed: str, numbers: range) -> Tally:
    tally = Tally()
    landings = Counter[str]()
    for number in numbers:
        game = outcome(setup, [BOTS[name] for name in bots], f"{seed}:{number}")
        tally["games", None] += 1
        tally["length", game.turns] += 1
        tally["winner", game.winner] += 1
        tally["ramp", "games"] += bool(game.ramp_takers)
        tally["ramp", "takers"] += len(game.ramp_takers)
        tally["ramp", "wins"] += game.winner in game.ramp_takers
        tally["ramp", "entries"] += game.ramp_entries
        tally["ramp", "completions"] += game.ramp_completions
        tally["lead changes", None] += game.lead_changes
        landings.update(game.landings)
    tally.update({("landing", square): count for square, count in landings.items()})
    return tally


def _batches(play: Callable[[range], Tally], games: int, jobs: int) -> Iterator[Tally]:
    size = max(1, min(BATCH, games // (4 * jobs)))
    numbers = (range(first, min(first + size, games)) for first in range(0, games, size))
    if jobs == 1:
        yield from map(play, numbers)
        return
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(play, numbers)


def simulate(
    kit: Kit,
    bots: Sequence[str],
    games: int,
    seed: str,
    jobs: int | None = None,
    progress: Callable[[int], object] = lambda _: None,
) -> Report:
    for name in bots:
        if name not in BOTS:
            raise BadSetup(f"There is no bot {quoted(name)}. {did_you_mean(name, BOTS) or f'Use {listed(BOTS)}.'}")
    setup = read_setup([f"seat{number}" for number in range(1, len(bots) + 1)], kit, "", frozenset())
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    total = Tally()
    for tally in _batches(partial(_play_batch, setup, bots, seed), games, min(jobs or cores, games)):
        total.update(tally)
        progress(tally["games", None])
    lengths = Counter(
        {value: count for (measure, value), count in total.items() if isinstance(value, int) and measure == "length"}
    )
    wins = [total["winner", seat] for seat in range(len(bots))]
    return Report(
        board=kit.name,
        seed=seed,
        games=games,
        players=len(bots),
        bots=list(bots),
        median_turns=(_ranked(lengths, (games + 1) // 2) + _ranked(lengths, games // 2 + 1)) / 2,
        p90_turns=_ranked(lengths, ceil(0.9 * games)),
        histogram=_histogram(lengths),
        wins=wins,
        win_intervals=[wilson_interval(count, games) for count in wins],
        ramp_games=total["ramp", "games"],
        ramp_takers=total["ramp", "takers"],
        ramp_taker_wins=total["ramp", "wins"],
        ramp_entries=total["ramp", "entries"],
        ramp_completions=total["ramp", "completions"],
        lead_changes=round(total["lead changes", None] / games, 3),
        capped=total["winner", None],
        landings=dict(sorted((str(value), count) for (measure, value), count in total.items() if measure == "landing")),
    )


def _ranked(lengths: Counter[int], rank: int) -> int:
    """The `rank`-th shortest game's length, from 1."""
    for length in sorted(lengths):
        rank -= lengths[length]
        if rank <= 0:
            break
    return length


def _histogram(lengths: Counter[int]) -> list[Bar]:
    shortest, longest = min(lengths), max(lengths)
    widths = (digit * 10**power for power in range(5) for digit in (1, 2, 5))
    width = next(w for w in widths if longest // w - shortest // w < HISTOGRAM_BARS)
    lows = range(shortest // width * width, longest + 1, width)
    return [Bar(low, low + width - 1, sum(lengths[n] for n in range(low, low + width))) for low in lows]


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """95% confidence; unlike the normal interval, it holds near 0 and 1 and for few trials."""
    z, share = 1.96, successes / trials
    centre = (share + z**2 / (2 * trials)) / (1 + z**2 / trials)
    margin = z * sqrt(share * (1 - share) / trials + z**2 / (4 * trials**2)) / (1 + z**2 / trials)
    return round(max(0.0, centre - margin), 4), round(min(1.0, centre + margin), 4)

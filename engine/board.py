"""A board's geometry, worked out once: which square leads where, and how far the plane is."""

from collections import deque
from collections.abc import Iterable
from enum import Enum
from functools import lru_cache

START = "START"
PLANE = "PLANE"
LANES = "ABCDEFGHIJKLMNOPQ"
RAMP_START = "R1"


class Ground(Enum):
    """What a place on the map is. The values are the map's symbols."""

    ROAD = "="
    EXIT = "X"
    PARKING = "p"
    CAR = "c"
    ENTRANCE = "E"
    AIRPORT = "a"
    NOTHING = "."
    RAMP = "R"


def square_name(lane: int, row: int) -> str:
    return f"{LANES[lane]}{row}"


@lru_cache(maxsize=4096)
def square_order(square: str) -> tuple[str, int]:
    """Squares sort by letter, then number; START and PLANE come last."""
    return ("~" + square, 0) if square in (START, PLANE) else (square[0], int(square[1:]))


def in_order(squares: Iterable[str]) -> list[str]:
    return sorted(squares, key=square_order)


def black_line(one: Ground, other: Ground) -> bool:
    inside = (Ground.AIRPORT, Ground.ENTRANCE)
    return Ground.AIRPORT in (one, other) and not (one in inside and other in inside)


class Board:
    """Lookup tables for one map. Never changed after it is built."""

    def __init__(
        self, grid: list[list[Ground]], ramp_length: int, ramp_joins: str | None, sheltered: bool = False
    ) -> None:
        """`grid[0]` is row 1."""
        self.rows = len(grid)
        self.lanes = len(grid[0])
        self.ramp = tuple(f"R{number}" for number in range(1, ramp_length + 1))
        self.ramp_joins = ramp_joins
        self.sheltered = sheltered
        self.ground = {
            square_name(lane, row): ground for row, line in enumerate(grid, 1) for lane, ground in enumerate(line)
        } | dict.fromkeys(self.ramp, Ground.RAMP)
        self.squares = tuple(
            in_order(s for s, ground in self.ground.items() if ground not in (Ground.CAR, Ground.NOTHING))
        )
        self.open = frozenset(self.squares)
        self.exit = next((s for s in self.squares if self.ground[s] is Ground.EXIT), None)

        # Forward, then sideways.
        self.onward: dict[str, tuple[str, ...]] = {PLANE: ()}
        self.back: dict[str, str] = {}
        # Back, right, left: the order in which a way back breaks ties.
        self.homeward: dict[str, tuple[str, ...]] = {START: ()}
        self._link_map()
        self._link_ramp()
        self.around = {
            square: tuple(dict.fromkeys(s for s in self.onward[square] + self.homeward[square] if s != PLANE))
            for square in self.squares
        }
        self.distance = self._distances()

    def _link_map(self) -> None:
        first_row = (square_name(lane, 1) for lane in range(self.lanes))
        self.onward[START] = tuple(square for square in first_row if square in self.open)
        for square in self.open.difference(self.ramp):
            lane, row = LANES.index(square[0]), int(square[1:])
            forward = (PLANE,) if row == self.rows else self._step(square, lane, row + 1)
            back = (START,) if row == 1 else self._step(square, lane, row - 1)
            sideways = self._step(square, lane + 1, row) + self._step(square, lane - 1, row)
            self.onward[square] = forward + sideways
            self.homeward[square] = back + sideways
            if back:
                self.back[square] = back[0]

    def _step(self, square: str, lane: int, row: int) -> tuple[str, ...]:
        if not 0 <= lane < self.lanes:
            return ()
        target = square_name(lane, row)
        passable = target in self.open and not black_line(self.ground[square], self.ground[target])
        return (target,) if passable else ()

    def _link_ramp(self) -> None:
        if self.exit is None or self.ramp_joins is None:
            return
        line = (self.exit, *self.ramp, self.ramp_joins)
        for behind, square, ahead in zip(line, line[1:], line[2:], strict=False):
            self.onward[square] = (ahead,)
            self.homeward[square] = (behind,)
            self.back[square] = behind

    def _distances(self) -> dict[str, int]:
        """Squares that cannot reach the plane are left out."""
        leads_here: dict[str, list[str]] = {}
        for square in self.squares:
            for target in self.onward[square]:
                leads_here.setdefault(target, []).append(square)
        distance = {PLANE: 0}
        queue = deque([PLANE])
        while queue:
            target = queue.popleft()
            for square in leads_here.get(target, ()):
                if square not in distance:
                    distance[square] = distance[target] + 1
                    queue.append(square)
        distance[START] = max(distance.values()) + 1
        return distance

    def shelters(self, square: str) -> bool:
        """Whether a token here is safe from hinders."""
        return self.sheltered and square in self.ramp

    def resting_place(self, move_end: str) -> str:
        """Where a player's own move to this square leaves them."""
        return RAMP_START if move_end == self.exit else move_end

"""Which part of the board the mail's picture shows."""

from collections.abc import Collection

from pbem.render.boardgrid import PHONE_WIDTH, VERGE, Grid
from pbem.render.scene import row_area, row_of
from pbem.render.shapes import Point

USUAL_ROWS = 8
GAP = 14  # the height of the strip that stands for rows left out


class Crop:
    """Every one of `squares`, with what is near them. Long empty stretches in between are left out."""

    def __init__(self, grid: Grid, squares: Collection[str]) -> None:
        self.grid = grid
        self.tops: dict[int, float] = {}  # in the picture, of each row shown
        self.gaps: list[float] = []  # their middles
        self.height = 0.0
        for row in _rows({row_of(grid, square) for square in squares}, grid.rows + 2):
            if self.tops and row - 1 not in self.tops:
                self.gaps.append(self.height + GAP / 2)
                self.height += GAP
            self.tops[row] = self.height
            self.height += row_area(grid, row).height
        self.left, self.width = _columns(grid, squares)

    def place(self, square: str, seat: int = 0, seats: int = 1) -> Point:
        (x, y), row = self.grid.spot(square, seat, seats), row_of(self.grid, square)
        return x - self.left, y - row_area(self.grid, row).y + self.tops[row]


def _rows(needed: set[int], count: int) -> list[int]:
    def remoteness(row: int) -> float:
        """The road ahead matters more than the road behind."""
        return min(other - row if row < other else 2.5 * (row - other) for other in needed)

    margins = (max(min(needed) - 1, 0), min(max(needed) + 1, count - 1))  # where a bead or a hinder would go
    shown = {*needed, *margins, *sorted(range(count), key=remoteness)[:USUAL_ROWS]}
    if 1 in shown:
        shown.add(0)  # the plane, or the road would seem to end in nothing
    gaps_of_one = (row + 1 for row in shown if row + 2 in shown)
    return sorted({*shown, *gaps_of_one})


def _columns(grid: Grid, squares: Collection[str]) -> tuple[int, int]:
    """The left edge and the width. Only a board that is wider than a phone loses any."""
    edges: list[int] = []
    for square in squares:
        reach = grid.lane // 2 + VERGE if square in grid.board.ground else PHONE_WIDTH // 2
        edges += [grid.centres[square][0] - reach, grid.centres[square][0] + reach]
    width = max(PHONE_WIDTH, max(edges) - min(edges))
    left = (min(edges) + max(edges) - width) // 4 * 2
    return min(max(left, 0), grid.width - width), width

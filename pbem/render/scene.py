"""What the mail's picture is pasted together from: the empty board, a row at a time, and the pieces.

All are cached, which halves a mailed turn (22 against 45 ms of CPU).
"""

from functools import lru_cache

from PIL import Image

from engine.board import PLANE, START, Board, Ground
from pbem.render.boardgrid import SURFACES, Grid
from pbem.render.canvas import Canvas, Sprite
from pbem.render.palette import COLOURS
from pbem.render.shapes import Box, Disc, Line, Point

ROW = 32  # lower than the page's, since nobody taps it
TOKEN_RADIUS = 15
_ICON_SIZE = 0.75
_TILES = {Ground.ROAD: "tile", Ground.PARKING: "tile", Ground.AIRPORT: "airport-tile"}


@lru_cache(maxsize=8)
def grid_of(board: Board) -> Grid:
    return Grid(board, ROW)


def row_of(grid: Grid, square: str) -> int:
    """Counted from the top, where the plane's is 0. START's is the last."""
    return (grid.centres[square][1] - grid.end_bar) // ROW + 1


def row_area(grid: Grid, row: int) -> Box:
    top = grid.end_bar + (row - 1) * ROW if row else 0
    return Box(0, top, grid.width, ROW if 0 < row <= grid.rows else grid.end_bar, "grass")


@lru_cache(maxsize=256)
def background(grid: Grid, row: int) -> Image.Image:
    area = row_area(grid, row)
    canvas = Canvas(area)
    if not 0 < row <= grid.rows:
        _draw_end(canvas, grid, START if row else PLANE)
        return canvas.finished()
    for x, y in grid.trees():
        if area.y < y < area.y + ROW:
            canvas.icon("tree", (x, y), "tree", 0.85)
    under, over = _layers(grid)
    for shape, colour in under:
        if _touches(shape, area):
            canvas.draw(shape, colour)
    cars = grid.cars()
    for square, ground in grid.board.ground.items():
        if ground is Ground.NOTHING or row_of(grid, square) != row:
            continue
        centre = grid.centres[square]
        if ground is Ground.CAR:
            canvas.icon("car", centre, cars[square][0], min(0.9, grid.lane / 44), cars[square][1])
        else:
            canvas.draw(grid.tile(), _TILES.get(ground, ground.name.lower()), centre)
            _draw_name(canvas, grid, square, centre, "on-airport" if ground is Ground.AIRPORT else "label")
    for shape, colour in over:
        if _touches(shape, area):
            canvas.draw(shape, colour)
    return canvas.finished()


_Layer = list[tuple[Box | Line, str]]


@lru_cache(maxsize=8)
def _layers(grid: Grid) -> tuple[_Layer, _Layer]:
    """What lies under the squares, and what lies over them, each with its colour."""
    under: _Layer = []
    for box in grid.shelter():
        inside = Box(box.x + 2, box.y + 2, box.width - 4, box.height - 4, radius=box.radius - 2)
        under += [(box, "shelter"), (inside, "sheltered")]
    under += [(road, "exit") for road in grid.slip_road()]
    under += [(box, surface) for surface in SURFACES for box in grid.paved(surface)]
    over: _Layer = [(line, "paint") for line in grid.lane_lines()]
    over += [(Line(wall.points, wall.width + 2), "paper") for wall in grid.walls()]
    over += [(Line(wall.points, wall.width - 1), "ink") for wall in grid.walls()]
    return under, over


def _touches(shape: Box | Line, area: Box) -> bool:
    heights = [shape.y, shape.y + shape.height] if isinstance(shape, Box) else [y for _, y in shape.points]
    return min(heights) - ROW / 2 < area.y + area.height and max(heights) + ROW / 2 > area.y


def _draw_name(canvas: Canvas, grid: Grid, square: str, at: Point, colour: str, bold: bool = False) -> None:
    if icon := grid.icon(square):
        canvas.icon(icon, at, colour, _ICON_SIZE)
    canvas.text(square, (at[0], at[1] + (5 if icon else 0)), colour, 12 if icon else 13, bold)


def _draw_end(canvas: Canvas, grid: Grid, square: str, ground: str = "end", ink: str = "panel") -> None:
    (middle, y), bar = grid.centres[square], grid.end_bar
    canvas.draw(Box(0, y - bar / 2, grid.width, bar), ground)
    canvas.text(square, (middle - 138, y + (4 if square == START else 0)), ink, 15, bold=True)
    if square == START:
        for x in range(0, grid.width, 4):
            canvas.draw(Box(x, y - bar / 2 + x % 8, 4, 4), ink)
    else:
        for x in range(middle - 98, middle + 112, 22):
            canvas.draw(Box(x, y - 1, 12, 2), f"{COLOURS[ink]}66")
        canvas.icon("plane", (middle + 142, y), ink, 0.9)


@lru_cache(maxsize=512)
def lit(grid: Grid, square: str, taken: bool, numbered: bool) -> Sprite:
    """A square in reach. If it is numbered, its name makes room."""
    if square == PLANE:
        canvas = Canvas(row_area(grid, 0))
        _draw_end(canvas, grid, PLANE, "reach", "on-reach")
        return Sprite(canvas, 0)
    tile = grid.tile()
    canvas = Canvas(Box(tile.x - 1, tile.y - 1, tile.width + 2, tile.height + 2, "ink"))
    canvas.draw(Box(tile.x + 1, tile.y + 1, tile.width - 2, tile.height - 2, "reach", tile.radius - 1))
    if not taken:
        _draw_name(canvas, grid, square, (max(-8, 15 - tile.width / 2) if numbered else 0, 0), "on-reach", bold=True)
    return Sprite(canvas, tile.radius + 1)


@lru_cache(maxsize=256)
def token(seat: int, label: str, ringed: bool) -> Sprite:
    radius = TOKEN_RADIUS + 5 * ringed
    canvas = Canvas(Box(-radius, -radius, 2 * radius, 2 * radius, "on-seat"))
    if ringed:
        canvas.draw(Disc(0, 0, radius - 1.5, "ink"))
        canvas.draw(Disc(0, 0, TOKEN_RADIUS, "on-seat"))
    canvas.draw(Disc(0, 0, TOKEN_RADIUS - 2, f"seat{seat}"))
    canvas.text(label, (0, 0), "on-seat", 16 if len(label) == 1 else 13, bold=True)
    return Sprite(canvas, radius)


@lru_cache(maxsize=1)
def bead() -> Sprite:
    canvas = Canvas(Box(-12, -12, 24, 24, "panel"))
    canvas.icon("bead", (0, 0))
    return Sprite(canvas, 12)


@lru_cache(maxsize=32)
def badge(numbers: str) -> Sprite:
    """The numbers of the options that lead to a square."""
    half = badge_width(numbers) / 2
    canvas = Canvas(Box(-half, -9, 2 * half, 18, "on-accent"))
    canvas.draw(Box(1 - half, -8, 2 * half - 2, 16, "accent", 8))
    canvas.text(numbers, (0, 0), "on-accent", 13, bold=True)
    return Sprite(canvas, 9)


def badge_width(numbers: str) -> int:
    return 14 + 4 * len(numbers)


@lru_cache(maxsize=1)
def ellipsis() -> Sprite:
    """Stands for rows that are left out."""
    canvas = Canvas(Box(-16, -4, 32, 8, "paper"))
    for x in (-10, 0, 10):
        canvas.draw(Disc(x, 0, 2.5, "label"))
    return Sprite(canvas, 0)

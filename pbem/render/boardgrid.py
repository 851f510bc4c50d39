"""Where things stand on the board, on the page and in the mail's picture. One unit is about one pixel on a phone."""

from engine.board import LANES, PLANE, START, Board, Ground, black_line
from pbem.render.ramp import ramp_rows
from pbem.render.shapes import Box, Line

PHONE_WIDTH = 360
THUMB = 44  # the least that a thumb can hit
WIDEST_LANE = 76
VERGE = 8
RAMP_GAP = 16
START_SPACING = 40  # between the tokens on START

# The grounds that share a surface, by the name of its colour.
SURFACES = {
    "road": (Ground.ROAD, Ground.EXIT),
    "parking": (Ground.PARKING, Ground.CAR, Ground.ENTRANCE),
    "airport": (Ground.AIRPORT,),
}


class Grid:
    def __init__(self, board: Board, row: int = THUMB) -> None:
        """`row` is the height of a row, and the least width of a lane. It is even."""
        self.board, self.row, self.end_bar = board, row, row + 8
        ramp = ramp_rows(board)
        columns, gap = (board.lanes + 1, RAMP_GAP) if ramp else (board.lanes, 0)
        # An even width keeps every centre and edge a whole number.
        self.lane = min(max((PHONE_WIDTH - 2 * VERGE - gap) // columns // 2 * 2, row), WIDEST_LANE)
        self.width = max(PHONE_WIDTH, columns * self.lane + gap + 2 * VERGE)
        self.rows = max([board.rows, *ramp.values()])
        self.height = self.rows * row + 2 * self.end_bar
        left = (self.width - columns * self.lane - gap + self.lane) // 2

        def centre(lane: int, number: int, shift: int = 0) -> tuple[int, int]:
            return left + lane * self.lane + shift, self.end_bar + (self.rows - number) * row + row // 2

        self.centres = {s: centre(LANES.index(s[0]), int(s[1:])) for s in board.ground if s not in ramp}
        self.centres |= {square: centre(board.lanes, number, gap) for square, number in ramp.items()}
        middle, half_bar = self.width // 2, self.end_bar // 2
        self.centres |= {PLANE: (middle, half_bar), START: (middle, self.height - half_bar)}
        self._at = {self.centres[square]: square for square in board.ground}

    def spot(self, square: str, seat: int, seats: int) -> tuple[int, int]:
        x, y = self.centres[square]
        return (x + (2 * seat - seats + 1) * START_SPACING // 2, y) if square == START else (x, y)

    def beside(self, square: str, right: int, up: int) -> Ground:
        x, y = self.centres[square]
        other = self._at.get((x + right * self.lane, y - up * self.row))
        return self.board.ground[other] if other else Ground.NOTHING

    def tile(self) -> Box:
        """A square's own shape, round its centre."""
        return Box(2 - self.lane // 2, 2 - self.row // 2, self.lane - 4, self.row - 4, radius=7)

    def paved(self, surface: str) -> list[Box]:
        """One box for each run in a row, with a kerb."""
        boxes, kinds = [], SURFACES[surface]
        for square, ground in self.board.ground.items():
            if ground in kinds and self.beside(square, -1, 0) not in kinds:
                run = next(n for n in range(1, len(LANES) + 1) if self.beside(square, n, 0) not in kinds)
                x, y = self.centres[square]
                boxes.append(Box(x - self.lane // 2 - 2, y - self.row // 2 - 2, run * self.lane + 4, self.row + 4))
        return boxes

    def lane_lines(self) -> list[Line]:
        """A dash between each two squares of road that lie side by side."""
        road, reach = SURFACES["road"], self.row // 4 - 1
        left = (s for s, ground in self.board.ground.items() if ground in road and self.beside(s, 1, 0) in road)
        middles = ((x + self.lane // 2, y) for x, y in map(self.centres.__getitem__, left))
        return [Line(((x, y - reach), (x, y + reach)), 2.5) for x, y in middles]

    def walls(self) -> list[Line]:
        """The black lines, carried on round the airport so that they read as its wall."""
        lines = []
        for square in self.board.squares:
            (x, y), ground = self.centres[square], self.board.ground[square]
            for right, up in ((1, 0), (-1, 0), (0, 1), (0, -1)) if ground is Ground.AIRPORT else ():
                on_map = 1 <= int(square[1:]) + up <= self.board.rows
                if on_map and black_line(ground, self.beside(square, right, up)):
                    corner = (x + (right or -1) * self.lane // 2, y - (up or 1) * self.row // 2)
                    end = (corner[0], corner[1] + self.row) if right else (corner[0] + self.lane, corner[1])
                    lines.append(Line((corner, end), 5))
        return lines

    def slip_road(self) -> list[Line]:
        """From the exit square, along the ramp, to the square that it joins."""
        board = self.board
        if board.exit is None or board.ramp_joins is None:
            return []
        start, first, last, end = (
            self.centres[square] for square in (board.exit, board.ramp[0], board.ramp[-1], board.ramp_joins)
        )
        side = first[0] - (self.lane + RAMP_GAP) // 2
        points = (start, (side, start[1]), (side, first[1]), first, last, (side, last[1]), (side, end[1]), end)
        return [Line(points, self.row // 2 - 2)]

    def shelter(self) -> list[Box]:
        """Round a sheltered ramp."""
        if not (self.board.ramp and self.board.sheltered):
            return []
        (x, first), (_, last) = self.centres[self.board.ramp[0]], self.centres[self.board.ramp[-1]]
        left, top = x - self.lane // 2 - 3, min(first, last) - self.row // 2 - 3
        return [Box(left, top, self.lane + 6, abs(first - last) + self.row + 6, radius=11)]

    def icon(self, square: str) -> str | None:
        """What stands above the square's name."""
        if self.board.shelters(square):
            return "roof"
        return {Ground.EXIT: "exit", Ground.ENTRANCE: "door"}.get(self.board.ground[square])

    def cars(self) -> dict[str, tuple[str, int]]:
        """Each one's colour, and 1 or -1 for the way that it faces."""
        parked = ((n, s) for n, (s, ground) in enumerate(self.board.ground.items()) if ground is Ground.CAR)
        return {square: (f"car{n * 7 // 3 % 4}", 1 if n % 2 else -1) for n, square in parked}

    def trees(self) -> list[tuple[int, int]]:
        """Scattered over the grass, clear of the slip road, and the same whatever the scale."""
        joins = {self.centres[s][1] for s in (self.board.exit, self.board.ramp_joins) if s}
        grass = (square for square, ground in self.board.ground.items() if ground is Ground.NOTHING)
        scattered = ((*self.centres[s], (ord(s[0]) * 5 + int(s[1:]) ** 2 * 3) % 13) for s in grass)
        return [(x + 3 * luck - 6, y + luck - 2) for x, y, luck in scattered if luck < 5 and y not in joins]

"""The board in ASCII. Colour only repeats what the characters already say."""

from collections.abc import Collection, Mapping
from itertools import product

from engine.board import LANES, PLANE, START, Board, Ground, black_line, square_name
from engine.phrases import phrase
from pbem.i18n.voice import IN_ENGLISH, Voice
from pbem.render.ramp import ramp_rows

_SYMBOLS = {
    Ground.ROAD: ":",
    Ground.EXIT: ">",
    Ground.RAMP: "/",
    Ground.PARKING: ".",
    Ground.ENTRANCE: "^",
    Ground.AIRPORT: "~",
}
_STYLES = {
    Ground.ROAD: "48;5;238;38;5;248",
    Ground.EXIT: "48;5;130;38;5;231",
    Ground.RAMP: "48;5;94;38;5;223",
    Ground.PARKING: "48;5;241;38;5;252",
    Ground.CAR: "48;5;236;38;5;110",
    Ground.ENTRANCE: "48;5;28;38;5;231",
    Ground.AIRPORT: "48;5;52;38;5;224",
}
_SEAT_STYLES = [f"1;38;5;16;48;5;{colour}" for colour in (210, 117, 120, 219, 231)]
_REACH_STYLE = "1;48;5;220;38;5;16"
_NAMES = {
    # Translators: this and the like are one-word labels in the key to a board that is drawn in letters.
    Ground.ROAD: phrase("road"),
    Ground.PARKING: phrase("parking"),
    Ground.CAR: phrase("car"),
    Ground.EXIT: phrase("exit"),
    Ground.RAMP: phrase("ramp"),
    Ground.ENTRANCE: phrase("entrance"),
    Ground.AIRPORT: phrase("airport"),
}


def paint(text: str, style: str, colour: bool) -> str:
    return f"\x1b[{style}m{text}\x1b[0m" if colour and style else text


def token(mark: str, seat: int, colour: bool) -> str:
    return paint(f"({mark})", _SEAT_STYLES[seat], colour)


def _walls(board: Board) -> set[tuple[int, int, int, int]]:
    """The lanes and rows of two squares with a black line between: the second is behind the first, or to its right."""
    places = product(range(board.lanes), range(1, board.rows + 1))
    ground = {place: board.ground[name] for place in places if (name := square_name(*place)) in board.open}
    return {
        (lane, row, *other)
        for lane, row in ground
        for other in ((lane, row - 1), (lane + 1, row))
        if other in ground and black_line(ground[lane, row], ground[other])
    }


class TextBoard:
    def __init__(
        self,
        board: Board,
        tokens: Mapping[str, str],
        beads: Collection[str] = (),
        reach: Collection[str] = (),
        colour: bool = False,
    ) -> None:
        """`tokens` maps each player's mark to their square, in seat order."""
        self.board, self.beads, self.reach, self.colour = board, beads, reach, colour
        self.tokens = [(seat, mark, square) for seat, (mark, square) in enumerate(tokens.items())]
        self._wide = {square for mark, square in tokens.items() if len(mark) > 1}  # these take the gap beside them
        self._walls = _walls(board)
        self._marked = {*tokens.values(), *beads, *reach}
        self._bare = {ground: self._empty_cell(ground) for ground in Ground}
        self._ramp = {row: square for square, row in ramp_rows(board).items()}

    @property
    def width(self) -> int:
        return max(3 + 4 * self.board.lanes + (8 if self._ramp else 0), 9 + sum(len(t[1]) + 2 for t in self.tokens))

    def lines(self) -> list[str]:
        board = self.board
        lanes = "   " + " ".join(f" {lane} " for lane in LANES[: board.lanes])
        lines = [self._row(row) for row in range(max(self._ramp, default=0), board.rows, -1)]
        lines += [self._end(PLANE), lanes]
        for row in range(board.rows, 0, -1):
            lines.append(self._row(row))
            walls = [(lane, row, lane, row - 1) in self._walls for lane in range(board.lanes)]
            if any(walls):
                lines.append("   " + "".join(paint("====", "1", self.colour) if wall else "    " for wall in walls))
        return [line.rstrip() for line in (*lines, lanes, self._end(START))]

    def legend(self, voice: Voice = IN_ENGLISH) -> list[str]:
        present = set(self.board.ground.values())
        names = _NAMES | {Ground.RAMP: phrase("sheltered")} if self.board.sheltered else _NAMES
        items = [f"{self._bare[ground]} {voice(name)}" for ground, name in names.items() if ground in present]
        if Ground.AIRPORT in present:
            items.append("=== " + voice(phrase("black line")))
        items.append(" *  " + voice(phrase("bead")))
        if self.reach:
            items.append(paint("[ ]", _REACH_STYLE, self.colour) + " " + voice(phrase("in reach")))
        return items

    def _empty_cell(self, ground: Ground) -> str:
        if ground is Ground.NOTHING:
            return "   "
        if ground is Ground.RAMP and self.board.sheltered:
            return paint("{/}", _STYLES[ground], self.colour)
        return paint("###" if ground is Ground.CAR else f" {_SYMBOLS[ground]} ", _STYLES[ground], self.colour)

    def _end(self, square: str) -> str:
        label = (
            paint(f"[{square}]", _REACH_STYLE, self.colour) if square in self.reach else paint(square, "1", self.colour)
        )
        return f"   {label} " + "".join(
            token(mark, seat, self.colour) for seat, mark, at in self.tokens if at == square
        )

    def _row(self, row: int) -> str:
        on_map = row <= self.board.rows
        line = f"{row:>2} " if on_map else "   "
        for lane in range(self.board.lanes):
            square = square_name(lane, row)
            line += self._cell(square) if on_map else "   "
            if not (on_map and square in self._wide):
                line += paint("|", "1", self.colour) if (lane, row, lane + 1, row) in self._walls else " "
        if ramp := self._ramp.get(row):
            line += f" {self._cell(ramp)}{'' if ramp in self._wide else ' '}{ramp}"
        elif self._ramp and min(self._ramp) < row < max(self._ramp):
            line += "  '"
        return line

    def _cell(self, square: str) -> str:
        ground = self.board.ground[square]
        if square not in self._marked:
            return self._bare[ground]
        for seat, mark, at in self.tokens:
            if at == square:
                framed = f"[{mark}]" if square in self.reach else f"({mark})"
                return paint(framed, _SEAT_STYLES[seat], self.colour)
        if square in self.reach:
            return paint(f"[{'*' if square in self.beads else _SYMBOLS[ground]}]", _REACH_STYLE, self.colour)
        return paint(" * ", _STYLES[ground] + ";1;38;5;226", self.colour)

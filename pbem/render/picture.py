"""The board as a small PNG for one reader's mail: where the race is, and where they can go.

It holds only the names of squares, the tokens' labels and numbers. Its words are text beside it, in any script.
"""

import io
import math

from msgspec import Struct
from PIL import Image, ImageDraw

from engine import events as g
from engine.board import PLANE, START
from engine.choices import destinations
from engine.commands import Move, Switch, Turn
from engine.phrases import Phrase, all_of, phrase, sentences
from engine.state import State
from pbem.i18n.voice import Voice
from pbem.log.lineage import ancestry
from pbem.render import scene
from pbem.render.canvas import SCALE, blank, index_of, pixels, unsmoothed
from pbem.render.crop import Crop
from pbem.render.drawing import description, labels
from pbem.render.shapes import Point
from pbem.table.history import History

MOST_TRAILS = 12
MOST_ARROWS = 4
MAX_BYTES = 40_000


class Trail(Struct, frozen=True):
    player: str
    origin: str
    to: str


class View(Struct, frozen=True):
    game: State
    me: tuple[str, ...] = ()  # the reader's seats
    options: tuple[Turn, ...] = ()
    trails: tuple[Trail, ...] = ()


class Picture(Struct, frozen=True):
    png: bytes
    width: int  # as shown
    height: int
    alt: str
    caption: str  # what its marks mean, if it has any


def trails_since_turn_of(history: History, player: str) -> tuple[Trail, ...]:
    """The moves since this player's last turn, or if there are none, that turn's."""
    trails: list[Trail] = []
    this_turn: list[Trail] = []
    for entry in ancestry(history, history.seq):
        match entry.event:
            case g.TokenMoved() as moved:
                bumps = (Trail(bump.player, bump.origin, bump.to) for bump in moved.bumps)
                this_turn[:0] = [Trail(moved.player, moved.origin, moved.to), *bumps]
            case g.TokensSwitched(one, other, origin, to):
                this_turn[:0] = [Trail(one, origin, to), Trail(other, to, origin)]
            case g.TurnPlayed(who, _, play):
                if (who == player and play) or len(trails) >= MOST_TRAILS:
                    return tuple(trails or this_turn)
                trails[:0], this_turn = this_turn, []
    return tuple(trails)


def board_png(game: State) -> bytes:
    """The whole board."""
    return _png(_draw(View(game), Crop(scene.grid_of(game.board), [START, *game.board.ground, PLANE])), 6)


def picture_of(view: View, voice: Voice = Voice()) -> Picture:
    game = view.game
    squares = [*game.tokens, *_reach(view), *(end for trail in _arrows(view) for end in (trail.origin, trail.to))]
    crop = Crop(scene.grid_of(game.board), squares or [START])
    png = _small_png(_draw(view, crop))
    return Picture(png, crop.width, round(crop.height), voice(_alt(view)), voice(_caption(view)))


def _reach(view: View) -> tuple[str, ...]:
    """A rival's helps nobody to choose."""
    game = view.game
    return destinations(game) if game.card and (not view.me or game.player in view.me) else ()


def _arrows(view: View) -> list[Trail]:
    """They would cover the names of squares, so somebody who has to choose gets none."""
    return [] if view.options else [trail for trail in view.trails if trail.origin != trail.to][-MOST_ARROWS:]


def _option_numbers(view: View) -> dict[str, str]:
    """By square, the numbers of the options that take the player there."""
    game, numbers = view.game, dict[str, list[str]]()
    for number, turn in enumerate(view.options, 1):
        other = turn.other if isinstance(turn, Switch) else None
        if square := turn.to if isinstance(turn, Move) else game.square_of(other or game.player):
            numbers.setdefault(square, []).append(str(number))
    return {
        square: ",".join(each).replace("1,2,3,4", "1-4").replace("1,2,3", "1-3") for square, each in numbers.items()
    }


def _draw(view: View, crop: Crop) -> Image.Image:
    game, grid, seats = view.game, crop.grid, len(view.game.players)
    image = blank(crop.width, crop.height)
    for row, top in crop.tops.items():
        image.paste(scene.background(grid, row), (-pixels(crop.left), pixels(top)))
    for middle in crop.gaps:
        scene.ellipsis().paste(image, (crop.width / 2, middle))
    numbered, taken = _option_numbers(view), game.beads.union(game.tokens)
    for square in _reach(view):
        scene.lit(grid, square, square in taken, square in numbered).paste(image, crop.place(square))
    for trail in _arrows(view):
        seat = game.players.index(trail.player)
        _draw_arrow(image, crop.place(trail.origin, seat, seats), crop.place(trail.to, seat, seats), f"seat{seat}")
    for square in game.beads:
        if scene.row_of(grid, square) in crop.tops:
            scene.bead().paste(image, crop.place(square))
    for seat, label in enumerate(labels(game.players)):
        scene.token(seat, label, game.players[seat] in view.me).paste(image, crop.place(game.tokens[seat], seat, seats))
    for square, numbers in numbered.items():
        x, y = crop.place(square, game.seat, seats)
        width = scene.badge_width(numbers)
        # Inside the square's corner, where there is room beside its name. On START, on the reader's own token.
        left = x + (max(grid.lane / 2 - width, 7) if square != PLANE else -104)
        scene.badge(numbers).paste(image, (min(left + width / 2, crop.width - width / 2), max(y - 6, 9)))
    return image


def _draw_arrow(image: Image.Image, start: Point, end: Point, colour: str) -> None:
    """With a pale casing, which sets it off from any ground. It keeps clear of the name where it starts."""
    length = math.dist(start, end)
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length

    def point(along: float, aside: float = 0) -> Point:
        return (start[0] + along * dx - aside * dy) * SCALE, (start[1] + along * dy + aside * dx) * SCALE

    pen, tip = ImageDraw.Draw(image), length - scene.TOKEN_RADIUS - 2
    for ink, rim in ((index_of("on-seat"), 1.2), (index_of(colour), 0)):
        tail, neck, shaft, head = min(8, tip - 12) - rim, tip - 9 - rim, 1.5 + rim, 6 + 2 * rim
        side = [(tail, shaft), (neck, shaft), (neck, head)]
        pen.polygon([*(point(*p) for p in side), point(tip + 2 * rim), *(point(a, -b) for a, b in side[::-1])], ink)


def _png(image: Image.Image, level: int) -> bytes:
    image.save(file := io.BytesIO(), "png", compress_level=level)
    return file.getvalue()


def _small_png(image: Image.Image) -> bytes:
    """Compressing is most of a picture's cost, so it is done lightly. A huge one gives up detail until it fits."""
    if len(png := _png(image, 2)) < MAX_BYTES or len(png := _png(image, 9)) < MAX_BYTES:
        return png
    plain, share = unsmoothed(image), 1.0
    while len(png := _png(plain.resize((round(share * image.width), round(share * image.height))), 9)) >= MAX_BYTES:
        share *= 0.85
    return png


def _alt(view: View) -> Phrase:
    reader, reach = view.me[0] if len(view.me) == 1 else None, _reach(view)
    in_reach = phrase("In reach: {squares}.", squares=all_of(reach)) if reach else ""
    return sentences(phrase("The board."), description(view.game, reader), in_reach)


def _caption(view: View) -> Phrase:
    return sentences(
        phrase("Your token has a ring.") if view.me else "",
        phrase("Yellow squares are in reach.") if _reach(view) else "",
        phrase("The numbers are your options.") if view.options else "",
    )

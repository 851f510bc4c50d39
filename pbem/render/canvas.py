"""Draws shapes smoothly, and hands them over in one palette, whose PNG is far smaller and quicker than full colour."""

from functools import cache

from PIL import Image, ImageColor, ImageDraw, ImageFont

from pbem.render.palette import COLOURS
from pbem.render.shapes import ICONS, OWN, Box, Disc, Line, Point, Polygon, Shape

SCALE = 1.5  # pixels to a unit of the grid
_OVERSAMPLING = 2
_FINE = SCALE * _OVERSAMPLING


def pixels(units: float) -> int:
    return round(units * SCALE)


class Canvas:
    """A part of the grid. A colour is a name in the palette, or CSS."""

    def __init__(self, area: Box) -> None:
        self._area = area
        size = (pixels(area.width) * _OVERSAMPLING, pixels(area.height) * _OVERSAMPLING)
        self._image = Image.new("RGB", size, COLOURS[area.colour])
        self._pen = ImageDraw.Draw(self._image, "RGBA")

    def draw(self, shape: Shape, colour: str = "ink", at: Point = (0, 0), scale: Point = (1, 1)) -> None:
        """`colour` serves a shape that has none of its own."""
        name = colour if shape.colour == OWN else shape.colour
        fill, zoom = COLOURS.get(name, name), _FINE * scale[1]

        def placed(*points: Point) -> list[Point]:
            return [self._fine(at[0] + x * scale[0], at[1] + y * scale[1]) for x, y in points]

        match shape:
            case Box(x, y, width, height, _, radius):
                (left, right), (top, bottom) = map(sorted, zip(*placed((x, y), (x + width, y + height)), strict=True))
                self._pen.rounded_rectangle((left, top, right - 1, bottom - 1), radius * zoom, fill)
            case Disc(x, y, radius):
                self._pen.circle(placed((x, y))[0], radius * zoom, fill)
            case Polygon(points):
                self._pen.polygon(placed(*points), fill)
            case Line(points, width):
                self._pen.line(placed(*points), fill, round(width * zoom))
                for point in placed(*points):
                    self._pen.circle(point, width * zoom / 2 - 0.5, fill)

    def icon(self, name: str, at: Point, colour: str = "ink", size: float = 1, facing: int = 1) -> None:
        for shape in ICONS[name]:
            self.draw(shape, colour, at, (size * facing, size))

    def text(self, text: str, at: Point, colour: str, size: float, bold: bool = False) -> None:
        """ASCII only: Pillow's font has no other letters."""
        fill, weight = COLOURS[colour], size * _FINE * (0.035 if bold else 0.008)
        self._pen.text(self._fine(*at), text, fill, _font(size), "mm", stroke_width=weight, stroke_fill=fill)

    def finished(self) -> Image.Image:
        return self._image.reduce(_OVERSAMPLING).quantize(palette=_palette(), dither=Image.Dither.NONE)

    def _fine(self, x: float, y: float) -> Point:
        return (x - self._area.x) * _FINE, (y - self._area.y) * _FINE


class Sprite:
    """A finished canvas cut to a rounded box, to be pasted many times."""

    def __init__(self, canvas: Canvas, radius: float) -> None:
        self._image = canvas.finished()
        self._mask = Image.new("1", self._image.size)
        corners = (0, 0, self._image.width - 1, self._image.height - 1)
        ImageDraw.Draw(self._mask).rounded_rectangle(corners, radius * SCALE, 1)

    def paste(self, onto: Image.Image, centre: Point) -> None:
        corner = (pixels(centre[0]) - self._image.width // 2, pixels(centre[1]) - self._image.height // 2)
        onto.paste(self._image, corner, self._mask)


def blank(width: float, height: float) -> Image.Image:
    image = Image.new("P", (pixels(width), pixels(height)), index_of("paper"))
    image.putpalette(_palette().palette or b"")
    return image


def unsmoothed(image: Image.Image) -> Image.Image:
    """In the plainest colours alone, which compress better."""
    grounds = ("grass", "road", "parking", "airport", "entrance", "exit", "ramp", "end", "reach")
    names = (*grounds, "ink", "panel", *(f"seat{seat}" for seat in range(5)))
    palette = Image.new("P", (1, 1))
    palette.putpalette([value for name in names for value in ImageColor.getrgb(COLOURS[name])])
    return image.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE)


def index_of(colour: str) -> int:
    return list(COLOURS).index(colour)


@cache
def _font(size: float) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size * _FINE)


@cache
def _palette() -> Image.Image:
    """The named colours, then the tiles', then the blends that smooth the edges of letters and icons."""

    def blend(one: tuple[int, ...], other: tuple[int, ...], share: float) -> tuple[int, ...]:
        return tuple(round(a + (b - a) * share) for a, b in zip(one[:3], other[:3], strict=True))

    rgba: dict[str, tuple[int, ...]] = {name: ImageColor.getrgb(colour) for name, colour in COLOURS.items()}
    for ground, tile in (("road", "tile"), ("parking", "tile"), ("airport", "airport-tile")):
        rgba[f"on {ground}"] = blend(rgba[ground], rgba[tile], rgba[tile][-1] / 255)
    cars, seats = [f"car{n}" for n in range(4)], [f"seat{n}" for n in range(5)]
    edges = {
        "ink": ["on road", "on parking", "entrance", "exit", "ramp", "reach", "panel", "grass", *cars],
        "panel": ["on airport", "end", "accent", "tree", *seats],
        "grass": ["tree", "exit", "shelter"],
    }
    blends = (blend(rgba[one], rgba[other], n / 4) for one in edges for other in edges[one] for n in (1, 2, 3))
    image = Image.new("P", (1, 1))
    image.putpalette([value for colour in (*rgba.values(), *blends) for value in colour[:3]])
    return image

"""Draw a scene's shapes on a palette image, which makes a PNG several times smaller and quicker than full colour."""

import math
from collections.abc import Mapping
from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFont

from pbem.render.png import Band, band_of
from pbem.render.scene import COLOURS, Box, Label, Line, Point, Shape

_INDEX = {role: index for index, role in enumerate(COLOURS)}

_BAND = 40  # rows of pixels that are compressed together: at full size, one row of squares


@lru_cache(maxsize=1024)
def _lettering(text: str, size: int, bold: bool) -> Image.Image:
    """A one-bit mask: a palette image cannot blend, and at twice its shown size it need not."""
    left, top, right, bottom = map(int, _font(size).getbbox(text, stroke_width=1))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, _font(size), stroke_width=0.6 * bold)
    return mask.point([0] * 100 + [255] * 156, "1")


@lru_cache(maxsize=64)
def _tile(width: int, height: int, radius: int, fill: int, edge: int | None, stroke: int) -> tuple[Image.Image, ...]:
    """A rounded box and its mask. Pasting one is several times as quick as drawing it."""
    tile, mask = Image.new("P", (width, height)), Image.new("1", (width, height))
    corners = (0, 0, width - 1, height - 1)
    ImageDraw.Draw(tile).rounded_rectangle(corners, radius, fill, edge, stroke)
    ImageDraw.Draw(mask).rounded_rectangle(corners, radius, 1)
    return tile, mask


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


class Canvas:
    """Takes a scene's pixels, and holds `scale` of its own for each."""

    def __init__(self, image: Image.Image, scale: float, under: "Canvas | None" = None) -> None:
        self.image, self.scale, self._under = image, scale, under
        self._touched: set[int] = set()  # the bands that may differ from those under it
        self._bands: dict[int, Band] = {}
        self._pen = ImageDraw.Draw(image)

    @classmethod
    def blank(cls, width: float, height: float, scale: float) -> "Canvas":
        return cls(Image.new("P", (round(width * scale), round(height * scale))), scale)

    def layer(self) -> "Canvas":
        """A copy to draw on, which shares the work of compressing what it leaves alone."""
        return Canvas(self.image.copy(), self.scale, under=self)

    def draw(self, shape: Shape, outline: str | None = None) -> None:
        scale, colour = self.scale, _INDEX[shape.role]
        match shape:
            case Box(x, y, width, height):
                left, top, right, bottom = (round(value * scale) for value in (x, y, x + width, y + height))
                self._touch(top, bottom - 1)
                edge = _INDEX[outline] if outline else None
                tile, mask = _tile(right - left, bottom - top, round(shape.radius * scale), colour, edge, round(scale))
                self.image.paste(tile, (left, top), mask)
            case Line(points):
                self._pen.line(self._scaled(*points, margin=shape.width), colour, round(shape.width * scale), "curve")
            case Label(x, y, text, _, size):
                mask = _lettering(text, max(8, round(size * scale)), (size > 11 or shape.role == "white") and scale > 1)
                left, top = round(x * scale - mask.width / 2), round(y * scale - mask.height / 2)
                self._touch(top, top + mask.height)
                self.image.paste(colour, (left, top), mask)

    def disc(self, centre: Point, radius: float, role: str, edge: str = "white") -> None:
        x, y = centre
        corners = self._scaled((x - radius, y - radius), (x + radius, y + radius))
        self._pen.ellipse(corners, _INDEX[role], _INDEX[edge], round(self.scale))

    def arrow(self, start: Point, tip: Point, along: Point, role: str) -> None:
        """`along` is its direction, of length 1."""
        (dx, dy), colour = along, _INDEX[role]
        x, y = tip[0] - 6 * dx, tip[1] - 6 * dy
        self._pen.line(self._scaled(start, (x, y)), colour, round(1.5 * self.scale))
        self._pen.polygon(self._scaled(tip, (x - 3.5 * dy, y + 3.5 * dx), (x + 3.5 * dy, y - 3.5 * dx)), colour)
        self._pen.ellipse(self._scaled((start[0] - 2, start[1] - 2), (start[0] + 2, start[1] + 2)), colour)

    def caption(self, left: Point, text: str, size: float) -> None:
        self._pen.text(
            self._scaled(left, margin=size)[0], text, _INDEX["ink"], _font(max(8, round(size * self.scale))), "lm"
        )

    def bands(self, top: float = 0, bottom: float | None = None) -> list[Band]:
        """The part between two heights, rounded outwards. Nothing may be drawn afterwards."""
        last = self.image.height if bottom is None else min(self.image.height, round(bottom * self.scale))
        return [self._band(index) for index in range(round(top * self.scale) // _BAND, math.ceil(last / _BAND))]

    def _band(self, index: int) -> Band:
        if self._under and index not in self._touched:
            return self._under._band(index)
        if index not in self._bands:
            top, level = index * _BAND, 1 if self._under else 6  # a background is compressed once, so it can be tight
            self._bands[index] = band_of(self.image, top, min(top + _BAND, self.image.height), level)
        return self._bands[index]

    def _touch(self, top: float, bottom: float) -> None:
        self._touched.update(range(math.floor(top) // _BAND, math.ceil(bottom) // _BAND + 1))

    def _scaled(self, *points: Point, margin: float = 1) -> list[Point]:
        """For something about to be drawn, which reaches no more than `margin` past these points."""
        scaled = [(x * self.scale, y * self.scale) for x, y in points]
        self._touch(min(y for _, y in scaled) - margin * self.scale, max(y for _, y in scaled) + margin * self.scale)
        return scaled


def palette(recoloured: Mapping[str, str]) -> bytes:
    """`recoloured` gives some roles the colours of others."""
    return bytes.fromhex("".join(COLOURS[recoloured.get(role, role)][1:] for role in COLOURS))

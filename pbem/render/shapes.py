"""Plain shapes, and the icons made of them, which both the page's SVG and the mail's picture draw."""

from msgspec import Struct

Point = tuple[float, float]

OWN = "currentColor"  # the colour that an icon is given where it is used
_BLACK = "#15171c"


class Box(Struct, frozen=True):
    x: float
    y: float
    width: float
    height: float
    colour: str = OWN
    radius: float = 0


class Disc(Struct, frozen=True):
    x: float
    y: float
    radius: float
    colour: str = OWN


class Polygon(Struct, frozen=True):
    points: tuple[Point, ...]
    colour: str = OWN


class Line(Struct, frozen=True):
    """With round ends and corners."""

    points: tuple[Point, ...]
    width: float
    colour: str = OWN


Shape = Box | Disc | Polygon | Line


def _mirrored(*half: Point) -> tuple[Point, ...]:
    return (*half, *((x, -y) for x, y in reversed(half)))


# Each is centred on a square.
ICONS: dict[str, tuple[Shape, ...]] = {
    "bead": (Disc(0, 2, 12, "#00000040"), Disc(0, 0, 12, "#fff"), Disc(0, 0, 10, _BLACK), Disc(-3.5, -4, 2.6, "#ccc")),
    "car": (
        *(Box(x, -13.5, 8, 27, _BLACK, 1) for x in (-14, 6)),
        Box(-20, -11, 40, 22, OWN, 8),
        Polygon(_mirrored((4, 7), (11, 9), (13, 3)), f"{_BLACK}99"),
        Polygon(_mirrored((-11, 7), (-15, 8), (-16, 3)), f"{_BLACK}99"),
    ),
    "tree": (Disc(2, 3, 12, "#00000014"), Disc(0, 0, 12), Disc(-3, -3, 7, "#ffffff29")),
    "plane": (
        Polygon(
            _mirrored(
                *((19, 1), (17, 2.4), (12, 3), (6, 3), (-5, 18), (-9, 18)),
                *((-4, 3), (-12, 3), (-16, 8), (-19, 8), (-17, 0)),
            )
        ),
    ),
    "door": (Line(((-6, -9), (0, -14), (6, -9)), 2.5),),
    "exit": (Line(((-10, -10), (4, -10)), 3), Polygon(((3, -16), (12, -10), (3, -4)))),
    "roof": (Polygon(((-20, -6), (0, -17), (20, -6))), *(Line(((x, -7), (x, 14)), 2) for x in (-15, 15))),
}

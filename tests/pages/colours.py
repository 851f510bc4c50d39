"""Colours as eyes see them."""

import math

from PIL import ImageColor

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
SIGHTS = {
    "full": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.152286, 1.052583, -0.204868), (0.114503, 0.786281, 0.099216), (-0.003882, -0.048116, 1.051998)),
    "deutan": ((0.367322, 0.860646, -0.227968), (0.280085, 0.672501, 0.047413), (-0.011820, 0.042940, 0.968881)),
    "tritan": ((1.255528, -0.076749, -0.178779), (-0.078411, 0.930809, 0.147602), (0.004733, 0.691367, 0.303900)),
}


def seen(colour, sight, tint="#00000000"):
    """Linear RGB. `tint` is a translucent colour laid over it."""
    *over, alpha = ImageColor.getcolor(tint, "RGBA")
    mixed = ((a + (b - a) * alpha / 255) / 255 for a, b in zip(ImageColor.getrgb(colour), over, strict=True))
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in mixed]
    return [min(max(sum(w * c for w, c in zip(row, linear, strict=True)), 0), 1) for row in SIGHTS[sight]]


def contrast(one, other):
    """As WCAG defines it."""
    dim, bright = sorted(0.2126 * red + 0.7152 * green + 0.0722 * blue for red, green, blue in (one, other))
    return (bright + 0.05) / (dim + 0.05)


def difference(one, other):
    """CIE76: about 2 can just be seen."""

    def lab(red, green, blue):
        xyz = (
            (0.4124 * red + 0.3576 * green + 0.1805 * blue) / 0.9505,
            0.2126 * red + 0.7152 * green + 0.0722 * blue,
            (0.0193 * red + 0.1192 * green + 0.9505 * blue) / 1.089,
        )
        x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in xyz)
        return 116 * y - 16, 500 * (x - y), 200 * (y - z)

    return math.dist(lab(*one), lab(*other))

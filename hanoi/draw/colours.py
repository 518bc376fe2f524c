"""The colours of a picture, in the plain sRGB that every viewer reads."""

from math import cos, radians, sin
from typing import NamedTuple

SKY = "#fef4e4"
LINE = "#e2dacc"
INK = "#2c2440"
MUTED = "#5d546e"
GOOD = "#0b7550"
WOOD = "#a47c55"
WOOD_LIT = "#d3ae84"
PLINTH_TOP = "#ab493c"
PLINTH = "#64231f"
ON_PLINTH = "#ffffff"
FLAG_ON_PLINTH = "#6fe9b6"
ON_DISC = "#23142e"


class Look(NamedTuple):
    """A variant's disc. Its lightness, and its letter or stripes, tell it apart without its hue."""

    fill: str
    below: str
    ink: str
    letter: str = ""
    stripes: str = ""


LOOKS = {
    "north": Look("#ff8a6e", "#3558b8", ON_DISC, letter="N"),
    "south": Look("#3558b8", "#ff8a6e", "#ffffff", letter="S"),
    "plain": Look("#ffd271", "#ffd271", ON_DISC),
    "striped": Look("#1d6f78", "#1d6f78", "#ffffff", stripes="#8fd8d2"),
}


def tint(size: int, lighter: float = 0) -> str:
    """A disc's colour, as on the page. Odd discs are light, and even ones dark."""
    even, hue = size % 2 == 0, 88 - (size - 1) * 46
    return _from_oklch(0.85 - 0.14 * even + lighter, 0.125 + 0.035 * even - max(lighter, 0) / 2, hue)


def _from_oklch(lightness: float, chroma: float, hue: float) -> str:
    """By the matrices of Björn Ottosson's Oklab. A channel outside sRGB is clipped."""
    a, b = chroma * cos(radians(hue)), chroma * sin(radians(hue))
    long = (lightness + 0.3963377774 * a + 0.2158037573 * b) ** 3
    medium = (lightness - 0.1055613458 * a - 0.0638541728 * b) ** 3
    short = (lightness - 0.0894841775 * a - 1.2914855480 * b) ** 3
    linear = (
        4.0767416621 * long - 3.3077115913 * medium + 0.2309699292 * short,
        -1.2684380046 * long + 2.6097574011 * medium - 0.3413193965 * short,
        -0.0041960863 * long - 0.7034186147 * medium + 1.7076147010 * short,
    )
    encoded = (12.92 * c if c <= 0.0031308 else 1.055 * c ** (1 / 2.4) - 0.055 for c in linear)
    return "#" + "".join(f"{round(255 * min(max(c, 0), 1)):02x}" for c in encoded)

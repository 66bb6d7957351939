"""Define the colours and fonts of the window."""

import math
from operator import mul
from typing import NamedTuple

from sim.ui.toolkit.colours import Rgb, from_hex, mix

BACKGROUND: Rgb = (18, 15, 13)
PANEL: Rgb = (40, 34, 29)
RAISED: Rgb = (66, 56, 46)
EDGE: Rgb = (102, 86, 68)
TEXT: Rgb = (242, 232, 210)
MUTED: Rgb = (196, 184, 162)
#: For what is greyed out: the darkest that keeps a contrast of 4.5 to 1 on a panel.
FAINT: Rgb = (152, 141, 124)
WHITE: Rgb = (255, 255, 255)
ACCENT: Rgb = (242, 177, 62)
RADIATION: Rgb = (170, 244, 66)
DANGER: Rgb = (255, 112, 96)
CHOSEN: Rgb = (126, 196, 238)


class Font(NamedTuple):
    size: float
    bold: bool = False
    stencil: bool = False

    @property
    def line(self) -> float:
        """Return the distance from one line of a paragraph to the next."""
        return self.size * 1.36


CAPTION = Font(10.5, bold=True)
SMALL = Font(11.5)
TAG = Font(11.5, bold=True)
BODY = Font(13)
STRONG = Font(13.5, bold=True)
HEADING = Font(17, bold=True, stencil=True)
LARGE = Font(27, bold=True, stencil=True)
TITLE = Font(38, bold=True, stencil=True)

_SPARE_COLOURS: tuple[Rgb, ...] = (
    (86, 180, 233),
    (236, 112, 52),
    (190, 120, 245),
    (240, 228, 96),
    (52, 196, 156),
    (250, 150, 170),
)
# Roughly what is left of red, green and blue with no red cones, and with no green ones.
_COLOUR_BLIND = (
    ((0.15, 1.05, -0.2), (0.11, 0.79, 0.1), (0.0, -0.05, 1.05)),
    ((0.37, 0.86, -0.23), (0.28, 0.67, 0.05), (-0.01, 0.04, 0.97)),
)
_ALIKE = 80
_DARKEST = 110


def distinct_colours(wanted: dict[str, str]) -> dict[str, Rgb]:
    """Give each gang its own colour, unless that is too dark or too like an earlier gang's."""
    colours: dict[str, Rgb] = {}

    def distance(colour: Rgb) -> float:
        return min((difference(colour, taken) for taken in colours.values()), default=math.inf)

    for gang, own in wanted.items():
        colour = from_hex(own)
        while _brightness(colour) < _DARKEST:
            colour = mix(colour, WHITE, 0.1)
        colours[gang] = colour if distance(colour) >= _ALIKE else max(_SPARE_COLOURS, key=distance)
    return colours


def difference(colour: Rgb, other: Rgb) -> float:
    """Return how far apart two colours look to the eyes that tell them apart least well."""
    gap = [a - b for a, b in zip(colour, other, strict=True)]
    seen = ([sum(map(mul, row, gap)) for row in eyes] for eyes in _COLOUR_BLIND)
    return min(math.hypot(*each) for each in (gap, *seen))


def _brightness(colour: Rgb) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]

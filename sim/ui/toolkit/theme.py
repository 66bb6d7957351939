"""Define the colours and fonts of the window."""

import math
from typing import NamedTuple

from sim.ui.toolkit.colours import Rgb, from_hex, mix

BACKGROUND: Rgb = (20, 21, 20)
PANEL: Rgb = (33, 35, 33)
RAISED: Rgb = (50, 53, 49)
EDGE: Rgb = (78, 81, 74)
TEXT: Rgb = (236, 231, 216)
MUTED: Rgb = (184, 183, 170)
#: For what is greyed out: the darkest that keeps a contrast of 4.5 to 1 on a panel.
FAINT: Rgb = (140, 141, 131)
WHITE: Rgb = (255, 255, 255)
ACCENT: Rgb = (242, 177, 62)
RADIATION: Rgb = (170, 244, 66)
DANGER: Rgb = (255, 112, 96)
CHOSEN: Rgb = (126, 196, 238)


class Font(NamedTuple):
    size: float
    bold: bool = False

    @property
    def line(self) -> float:
        """Return the distance from one line of a paragraph to the next."""
        return self.size * 1.36


CAPTION = Font(10.5, bold=True)
SMALL = Font(11.5)
TAG = Font(11.5, bold=True)
BODY = Font(13)
STRONG = Font(13.5, bold=True)
HEADING = Font(18, bold=True)
LARGE = Font(28, bold=True)

_SPARE_COLOURS: tuple[Rgb, ...] = (
    (86, 180, 233),
    (236, 112, 52),
    (190, 120, 245),
    (240, 228, 96),
    (52, 196, 156),
    (250, 150, 170),
)
_ALIKE = 80
_DARKEST = 110


def distinct_colours(wanted: dict[str, str]) -> dict[str, Rgb]:
    """Give each gang its own colour, unless that is too dark or too like an earlier gang's."""
    colours: dict[str, Rgb] = {}

    def distance(colour: Rgb) -> float:
        return min((math.dist(colour, taken) for taken in colours.values()), default=math.inf)

    for gang, own in wanted.items():
        colour = from_hex(own)
        while _brightness(colour) < _DARKEST:
            colour = mix(colour, WHITE, 0.1)
        colours[gang] = colour if distance(colour) >= _ALIKE else max(_SPARE_COLOURS, key=distance)
    return colours


def _brightness(colour: Rgb) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]

"""Lay out the parts of the battle screen, and split boxes."""

import math
from typing import NamedTuple

from pygame import FRect

GAP = 6
_TOP_BAR = 36
_STRIP = 28
# The columns beside the table: open, and folded away.
_ROSTER, _RAIL = 144, 46
_SIDE, _FOLDED_SIDE = 244, 96
_BUTTONS = 160
_LEAST_CELL = 76


class ScreenLayout(NamedTuple):
    """Tables are nearly square and windows are wide, so all that can be is at the sides."""

    #: Along the top, from the left: the menu's buttons, the turn and scores, and the overlays'.
    corner: FRect
    top_bar: FRect
    tools: FRect
    roster: FRect
    table: FRect
    #: The line of advice and choices under the table.
    strip: FRect
    #: The figure card, with the log below it. It is empty while the panels are folded away.
    side: FRect
    #: The buttons, below that.
    bar: FRect

    @classmethod
    def of(cls, window: FRect, *, folded: bool = False) -> "ScreenLayout":
        height, right = window.height - _TOP_BAR - GAP, window.width - GAP
        roster = FRect(GAP, _TOP_BAR, _RAIL if folded else _ROSTER, height)
        column = roster.move_to(width=_FOLDED_SIDE if folded else _SIDE).move_to(right=right)
        bar = column.move_to(height=3 * _BUTTONS if folded else _BUTTONS)
        bar.bottom = column.bottom
        side = column.move_to(height=0 if folded else height - _BUTTONS - GAP)
        left, width = roster.right + GAP, column.left - roster.right - 2 * GAP
        strip = FRect(left, window.height - _STRIP - 3, width, _STRIP)
        table = FRect(left, _TOP_BAR, width, strip.top - 3 - _TOP_BAR)
        corner = FRect(GAP, 4, _ROSTER, _TOP_BAR - 8)
        tools = corner.move_to(width=_SIDE).move_to(right=right)
        top_bar = FRect(corner.right + GAP, 0, tools.left - corner.right - 2 * GAP, _TOP_BAR)
        return cls(corner, top_bar, tools, roster, table, strip, side, bar)


def grid(box: FRect, count: int, gap: float = 4) -> list[FRect]:
    """Split a box into cells, as many across as are wide enough for a button."""
    across = max(1, int(box.width // _LEAST_CELL))
    rows = math.ceil(count / across)
    height = (box.height - gap * (rows - 1)) / rows
    tops = (box.top + row * (height + gap) for row in range(rows))
    return [c for top in tops for c in columns(FRect(box.x, top, box.w, height), across, gap)]


def columns(box: FRect, count: int, gap: float = 5) -> list[FRect]:
    width = (box.width - gap * (count - 1)) / count
    return [FRect(box.left + n * (width + gap), box.top, width, box.height) for n in range(count)]


def split_box(box: FRect, *parts: float, gap: float = 10) -> list[FRect]:
    """Split a box into boxes side by side, with widths in these proportions."""
    unit, left, boxes = (box.width - gap * (len(parts) - 1)) / sum(parts), box.left, []
    for part in parts:
        boxes.append(FRect(left, box.top, part * unit, box.height))
        left = boxes[-1].right + gap
    return boxes

"""Lay out the parts of the battle screen and the map editor."""

from typing import NamedTuple

from pygame import FRect

GAP = 8
_TOP_BAR = 44
_ROSTER = 186
_SIDE = 268
_STRIP = 28
_BAR = 50


class ScreenLayout(NamedTuple):
    #: Along the top, from the left: the menu's buttons, the turn and scores, and the overlays'.
    corner: FRect
    top_bar: FRect
    tools: FRect
    roster: FRect
    table: FRect
    #: The line of advice and choices between the table and the action bar.
    strip: FRect
    bar: FRect
    #: The figure card, with the log below it.
    side: FRect

    @classmethod
    def of(cls, window: FRect) -> "ScreenLayout":
        height = window.height - _TOP_BAR - GAP
        roster = FRect(GAP, _TOP_BAR, _ROSTER, height - _BAR - 5)
        side = FRect(window.width - GAP - _SIDE, _TOP_BAR, _SIDE, height)
        left, width = roster.right + GAP, side.left - roster.right - 2 * GAP
        bar = FRect(GAP, side.bottom - _BAR, side.left - 2 * GAP, _BAR)
        strip = FRect(left, bar.top - _STRIP - 5, width, _STRIP)
        table = FRect(left, _TOP_BAR, width, strip.top - 5 - _TOP_BAR)
        corner = FRect(GAP, GAP, _ROSTER, _TOP_BAR - 2 * GAP)
        top_bar = FRect(left, 0, width, _TOP_BAR)
        tools = FRect(side.left, GAP, _SIDE, corner.height)
        return cls(corner, top_bar, tools, roster, table, strip, bar, side)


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

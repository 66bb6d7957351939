"""Lay out the parts of the map editor."""

from typing import NamedTuple

from pygame import FRect

_GAP = 8
_TOP_BAR = 44
_TOOLBOX = 186
_SIDE = 268


class EditorLayout(NamedTuple):
    toolbox: FRect
    table: FRect
    side: FRect
    #: The buttons over the toolbox, and those over the side column.
    corner: FRect
    tools: FRect

    @classmethod
    def of(cls, window: FRect) -> "EditorLayout":
        toolbox = FRect(_GAP, _TOP_BAR, _TOOLBOX, window.height - _TOP_BAR - _GAP)
        side = toolbox.move_to(width=_SIDE).move_to(right=window.width - _GAP)
        table = toolbox.move_to(left=toolbox.right + _GAP, w=side.left - toolbox.right - 2 * _GAP)
        corner, tools = (box.move_to(top=_GAP, h=_TOP_BAR - 2 * _GAP) for box in (toolbox, side))
        return cls(toolbox, table, side, corner, tools)

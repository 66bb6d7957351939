"""The buttons that switch the overlays and the tape measure, and fold the panels."""

from collections.abc import Callable, Container
from functools import partial
from typing import Literal

from pygame import FRect

from sim.ui.board.overlays import Overlay
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.keys import Key
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import button

ViewTool = Overlay | Literal["tape", "fold"]

VIEW_TOOL_KEYS: dict[Key, ViewTool] = {
    Key.SIGHT: "sight",
    Key.THREAT: "threat",
    Key.COVER: "cover",
    Key.RULER: "tape",
    Key.FOLD: "fold",
}
_TIPS: dict[ViewTool, str] = {
    "sight": "Darken what the selected figure cannot see, or the figure that you point at.",
    "threat": "Shade where enemies could walk up and attack. Point at one to see only its threat.",
    "cover": "Hatch where there is cover from every enemy that can shoot there.",
    "tape": "Measure from edge to edge. Click to fix one end, and point at the other.",
    "fold": "Fold the roster, the card and the log away, or bring them back.",
}


def draw_overlay_bar(
    canvas: Canvas, box: FRect, shown: Container[ViewTool], toggle: Callable[[ViewTool], object]
) -> None:
    cells = columns(box, len(VIEW_TOOL_KEYS), 4)
    for (key, tool), cell in zip(VIEW_TOOL_KEYS.items(), cells, strict=True):
        on, tip = tool in shown, f"{_TIPS[tool]} Key: {key.cap}."
        font, switch = theme.TAG if on else theme.SMALL, partial(toggle, tool)
        button(canvas, f"overlay:{tool}", cell, tool.title(), switch, tip=tip, chosen=on, font=font)

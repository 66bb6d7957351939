"""Draw the tools down the left of the editor, and the snapping below them."""

from functools import partial
from typing import Any, NamedTuple

import pygame
from pygame import FRect

from sim.content.maps import Marker
from sim.ui.art.ground_styles import plain_colour
from sim.ui.art.table import FLAT_COLOURS
from sim.ui.map_editor.model.snapping import STEP_DEG
from sim.ui.map_editor.model.tool_input import SELECT, ToolInput
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.colours import Rgb
from sim.ui.toolkit.forms import caption, segments
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import button

_ROW = 40
_GRIDS = {None: "Off", 0.5: "½", 1.0: "1", 5.0: "5"}
_SWITCHES = {
    "angles": f"Snap to steps of {STEP_DEG}°.",
    "corners": "Snap to the corners of other things.",
}


class Tool(NamedTuple):
    label: str
    key: int
    colour: Rgb
    about: str


TOOLS = {
    SELECT: Tool("Select", pygame.K_v, theme.WHITE, "Move, rotate, reshape and delete things."),
    "wall": Tool("Wall", pygame.K_w, FLAT_COLOURS["wall"], "Blocks movement and sight."),
    "barricade": Tool("Barricade", pygame.K_b, FLAT_COLOURS["barricade"], "Low: it gives cover."),
    "platform": Tool("Platform", pygame.K_p, FLAT_COLOURS["platform"], "Figures can stand on top."),
    "gap": Tool("Gap", pygame.K_g, FLAT_COLOURS["gap"], "Crossed only by a leap."),
    "rough": Tool("Rough ground", pygame.K_o, FLAT_COLOURS["rough"], "Slow to walk over."),
    "hiding_place": Tool("Hiding place", pygame.K_h, theme.ACCENT, "Searched for loot."),
    "home_zone": Tool("Home zone", pygame.K_z, theme.CHOSEN, "Where one gang deploys."),
    "fallout_area": Tool("Fallout area", pygame.K_f, theme.RADIATION, "Where the discs fall."),
    "patch": Tool(
        "Ground patch", pygame.K_a, plain_colour("road"), "Paint, with no effect on play."
    ),
}
_ADVICE = {
    "rectangle": "Drag from one corner to the opposite one.",
    "line": "Drag a straight line, or click at each bend and press Enter.",
    "polygon": "Click each corner, then the first again, or press Enter.",
}


def advice(tools: ToolInput) -> str:
    """Say what the mouse would do now."""
    if isinstance(tools.templates.get(tools.tool), Marker):
        return "Click to put down a hiding place."
    if tools.tool != SELECT:
        return _ADVICE[tools.forms[tools.tool]]
    if tools.doc.selection:
        return "Drag to move. Drag a square to reshape, a dot to add a corner, the ring to rotate."
    return "Click something, or drag a box round several. The wheel zooms; right-drag pans."


def draw_toolbox(canvas: Canvas, box: FRect, tools: ToolInput) -> None:
    caption(canvas, "Tools", box.left, box.top)
    for number, (id_, tool) in enumerate(TOOLS.items()):
        row = FRect(box.left, box.top + 22 + number * _ROW, box.width, _ROW - 5)
        choose = partial(tools.choose_tool, id_)
        button(canvas, f"tool:{id_}", row, "", choose, tip=tool.about, chosen=id_ == tools.tool)
        canvas.panel(FRect(row.left + 10, row.centery - 8, 16, 16), tool.colour, theme.FAINT, 3)
        font = theme.STRONG if id_ == tools.tool else theme.BODY
        canvas.text(tool.label, (row.left + 36, row.centery), font, anchor="midleft")
        cap = chr(tool.key).upper()
        canvas.text(cap, (row.right - 16, row.centery), theme.SMALL, theme.MUTED, "center")
    _draw_snapping(canvas, FRect(box.left, box.bottom - 128, box.width, 30), tools)


def _draw_snapping(canvas: Canvas, row: FRect, tools: ToolInput) -> None:
    def change(name: str, value: Any) -> None:
        tools.snapping = tools.snapping._replace(**{name: value})

    caption(canvas, "Snap to the grid, in cm", row.left, row.top)
    grid_cm = tools.snapping.grid_cm
    segments(canvas, "grid", row.move(0, 22), _GRIDS, grid_cm, partial(change, "grid_cm"))
    cells = columns(FRect(row.left, row.top + 58, row.w, 44), 2, 3)
    for (name, tip), cell in zip(_SWITCHES.items(), cells, strict=True):
        on = getattr(tools.snapping, name)
        flip, note = partial(change, name, not on), "on" if on else "off"
        button(
            canvas, name, cell, name.title(), flip, note=note, tip=tip, chosen=on, font=theme.BODY
        )
    at = row.left + 2, row.top + 108
    canvas.text("Hold Alt to snap to nothing.", at, theme.SMALL, theme.FAINT)

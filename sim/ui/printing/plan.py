"""Draw a map from above, to scale, with everything on it numbered."""

import math
from collections.abc import Sequence
from functools import partial

import shapely
from reportlab.lib.colors import Color, HexColor, black, grey, lightgrey, white
from reportlab.lib.units import cm, mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Spacer

from sim.content.maps import Map
from sim.content.ruleset import Ruleset
from sim.ui.printing.order import Paper
from sim.ui.printing.pages import Painted, Section, room, ruled_table
from sim.ui.printing.plan_entries import HEAD, Entry, entries
from sim.ui.printing.text import font, text

_AXIS = 6 * mm
_KEY = 7 * mm
_LABEL_SIZE = 6.5
_LINE_CM, _NUMBERED_CM = 5, 10
# Of the table's width, for each column.
_SHARES = 0.05, 0.25, 0.13, 0.36, 0.21
# The fill and the dashes of each sort of thing. Greys and dashes still tell them apart in mono.
_INKS: dict[str, tuple[Color | None, list[float]]] = {
    "home zone": (HexColor("#e8f0fe"), [5, 2]),
    "fallout area": (None, [1, 3]),
    "rough": (HexColor("#e7f3dc"), [1, 1]),
    "gap": (HexColor("#bfe3ea"), [3, 1, 1, 1]),
    "platform": (HexColor("#f6e3c0"), []),
    "barricade": (HexColor("#e0a060"), []),
    "wall": (HexColor("#777777"), []),
    "hiding place": (white, []),
}


def plan_sheets(map_: Map, rules: Ruleset, paper: Paper) -> Section:
    width, height = room(paper)
    # Some of the page is left for the title, however long that is.
    fits = max(map_.width_cm * cm / (width - _AXIS), map_.height_cm * cm / (0.72 * height))
    ratio, listed = math.ceil(fits), entries(map_, rules)
    about = (
        f"{map_.width_cm:g} x {map_.height_cm:g} cm, at a scale of 1:{ratio}, with a line every "
        f"{_LINE_CM} cm. A position is in cm from the left edge, then from the top edge. "
        "Angles are clockwise."
    )
    draw = partial(_draw_plan, map_, listed, cm / ratio)
    rows = [entry.row for entry in listed]
    return Section(
        "to_scale",
        [
            text(map_.name, 15, bold=True),
            text(about),
            Painted(width, map_.height_cm * cm / ratio + _AXIS, draw),
            Painted(width, _KEY, partial(_draw_key, width)),
            Spacer(0, 2 * mm),
            ruled_table(HEAD, rows, [share * width for share in _SHARES], 7.5),
        ],
    )


def _draw_plan(map_: Map, listed: Sequence[Entry], scale: float, canvas: Canvas) -> None:
    width, height = map_.width_cm * scale, map_.height_cm * scale
    canvas.translate(_AXIS, height)
    canvas.saveState()
    edge = canvas.beginPath()
    edge.rect(0, -height, width, height)
    canvas.clipPath(edge, stroke=0)
    for entry in sorted(listed, key=lambda entry: list(_INKS).index(entry.sort)):
        path = canvas.beginPath()
        for ring in shapely.get_rings(shapely.get_parts(entry.outline)):
            first, *rest = shapely.get_coordinates(ring) * (scale, -scale)
            path.moveTo(*first)
            for point in rest:
                path.lineTo(*point)
            path.close()
        if not entry.outline.is_empty:
            canvas.drawPath(path, fill=_dip(canvas, entry.sort))
    canvas.restoreState()
    _draw_grid(canvas, map_, scale)
    canvas.setStrokeColor(black)
    canvas.setLineWidth(1)
    canvas.rect(0, -height, width, height)
    _draw_labels(canvas, listed, scale)


def _draw_grid(canvas: Canvas, map_: Map, scale: float) -> None:
    canvas.saveState()
    canvas.setFont(font(), 6)
    for at in range(0, int(max(map_.width_cm, map_.height_cm)) + 1, _LINE_CM):
        number = str(at) * (at % _NUMBERED_CM == 0)
        canvas.setStrokeColor(grey if number else lightgrey, alpha=0.6)
        canvas.setLineWidth(0.25)
        if at <= map_.width_cm:
            canvas.line(at * scale, 0, at * scale, -map_.height_cm * scale)
            canvas.drawCentredString(at * scale, 1 * mm, number)
        if at <= map_.height_cm:
            canvas.line(0, -at * scale, map_.width_cm * scale, -at * scale)
            canvas.drawRightString(-1 * mm, -at * scale - 2, number)
    canvas.restoreState()


def _draw_labels(canvas: Canvas, listed: Sequence[Entry], scale: float) -> None:
    """A label that would cover another steps aside, with a line back to its piece."""
    canvas.setFont(font(bold=True), _LABEL_SIZE)
    canvas.setLineWidth(0.3)
    taken: list[tuple[float, float, float]] = []
    for entry in (entry for entry in listed if not entry.outline.is_empty):
        label, spot = entry.row[0], entry.outline.point_on_surface()
        if entry.sort == "fallout area":
            # Its middle is likely to be under some piece.
            spot = shapely.Point(shapely.get_coordinates(entry.outline)[0])
        half = canvas.stringWidth(label) / 2 + 1
        home = spot.x * scale, -spot.y * scale
        steps = (0, 0), (0, 10), (0, -10), (14, 0), (-14, 0), (14, 10), (-14, -10)
        x, y = next(
            (
                (x, y)
                for x, y in ((home[0] + dx, home[1] + dy) for dx, dy in steps)
                if all(abs(x - a) > half + wide or abs(y - b) > 8 for a, b, wide in taken)
            ),
            home,
        )
        taken.append((x, y, half))
        canvas.line(*home, x, y)
        canvas.setFillColor(white)
        canvas.roundRect(x - half, y - 3.5, 2 * half, 7, 2, stroke=0, fill=1)
        canvas.setFillColor(black)
        canvas.drawCentredString(x, y - 2.3, label)


def _draw_key(width: float, canvas: Canvas) -> None:
    canvas.setFont(font(), 7)
    for number, sort in enumerate(_INKS):
        left = _AXIS + number * (width - _AXIS) / len(_INKS)
        canvas.rect(left, 1 * mm, 5 * mm, 3 * mm, fill=_dip(canvas, sort))
        canvas.setFillColor(black)
        canvas.drawString(left + 6 * mm, 1.7 * mm, sort)


def _dip(canvas: Canvas, sort: str) -> bool:
    """Take up the ink of a sort of thing, and say whether it is filled."""
    fill, dashes = _INKS[sort]
    canvas.setLineWidth(0.6)
    canvas.setDash(dashes)
    canvas.setFillColor(fill or white)
    return fill is not None

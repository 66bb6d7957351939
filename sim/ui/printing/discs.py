"""The radiation discs at their true size: each sheet of faces, and then its backs."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from reportlab.lib.colors import HexColor, grey
from reportlab.lib.units import cm, mm
from reportlab.pdfgen.canvas import Canvas

from sim.content.fields import Problem
from sim.content.reader import ContentError
from sim.content.ruleset import Ruleset
from sim.ui.printing.order import PAPERS, Paper
from sim.ui.printing.pages import Painted, Section, room
from sim.ui.printing.text import font, text

_Side = Callable[[Canvas], None]
_Point = tuple[float, float]

_HEAD = 15 * mm
_APART = 1 * mm
# A side is drawn at this radius, and then scaled.
_RADIUS = 50
_HOT = HexColor("#c2410c")
_PALE = HexColor("#fde9a8")
_FACES = (
    "One-sided: glue this sheet to card and cut out the discs, then cut out the backs and glue "
    "one to each. Two-sided: print only the discs, flipped on the long edge, on card too thick "
    "for a face to show through, and cut from the backs. For a battle, roll a D{}: shuffle that "
    "many hotspots with as many dummies, and lay them face down."
)
_BACKS = "They are all alike, so any back goes with any face. Cut just inside the line."


def disc_count(rules: Ruleset) -> int:
    """Return how many the largest roll calls for."""
    return 2 * rules.set_up.hotspot_die * rules.switches.radiation


def disc_sheets(rules: Ruleset, paper: Paper) -> Iterator[Section]:
    width, height = room(paper)
    height -= _HEAD
    across, count = rules.set_up.disc_cm * cm, disc_count(rules)
    if across > width:
        cause = f"discs of {rules.set_up.disc_cm:g} cm do not fit on {PAPERS[paper]}"
        mend = "Leave the discs out, or lower disc_cm"
        raise ContentError(rules.name, [Problem("set_up", cause, mend)])
    spots = _spots(across, width, height)
    for sheet, first in enumerate(range(0, count, len(spots))):
        here = spots[: count - first]
        # Each spot changes its face from sheet to sheet, so a printer's drift gives none away.
        swap = sheet if len(spots) % 2 == 0 else first
        faces = [(_dummy if (n + swap) % 2 else _hot, at) for n, at in enumerate(here)]
        backs = [(_back, (width - x, y)) for x, y in here]
        title = f"Discs, {rules.set_up.disc_cm * 10:g} mm:"
        for name, advice, sides in (
            ("faces", _FACES.format(rules.set_up.hotspot_die), faces),
            ("backs", _BACKS, backs),
        ):
            head = partial(_draw_head, f"{title} {name}.", advice, width)
            discs = Painted(width, height, partial(_draw_discs, sides, across / 2))
            yield Section("to_scale", [Painted(width, _HEAD, head), discs])


def _spots(across: float, width: float, height: float) -> list[_Point]:
    """Where two will not go side by side, the second column is dropped until it clears."""
    pitch, spare = across + _APART, width - across
    if spare >= pitch:
        columns, step = [(n * pitch, 0.0) for n in range(int(spare / pitch) + 1)], pitch
    else:
        drop = math.sqrt(pitch**2 - spare**2)
        columns, step = [(0, 0), (spare, drop)], max(pitch, 2 * drop)
    return [
        (across / 2 + x, height - across / 2 - down)
        for row in range(int(height / step) + 1)
        for x, drop in columns
        if (down := row * step + drop) + across <= height
    ]


def _draw_head(title: str, advice: str, width: float, canvas: Canvas) -> None:
    """It has one height on both sides of a sheet, so that backs lie behind their faces."""
    words = text(advice, lead=title)
    words.drawOn(canvas, 0, _HEAD - words.wrap(width, _HEAD)[1])


def _draw_discs(sides: Sequence[tuple[_Side, _Point]], radius: float, canvas: Canvas) -> None:
    for side, at in sides:
        canvas.saveState()
        canvas.translate(*at)
        canvas.setLineWidth(0.3)
        canvas.circle(0, 0, radius)
        canvas.scale(radius / _RADIUS, radius / _RADIUS)
        # The middle is marked, since a cache lies there.
        canvas.circle(0, 0, 0.6)
        side(canvas)
        canvas.restoreState()


def _back(canvas: Canvas) -> None:
    canvas.setStrokeColor(grey)
    canvas.setFillColor(grey)
    canvas.setLineWidth(0.5)
    _draw_trefoil(canvas, 20, filled=False)
    canvas.setFont(font(bold=True), 12)
    for _ in range(3):
        canvas.drawCentredString(0, 26, "?")
        canvas.rotate(120)


def _hot(canvas: Canvas) -> None:
    canvas.setStrokeColor(_HOT)
    canvas.setFillColor(_PALE)
    canvas.setLineWidth(0.9)
    canvas.circle(0, 0, 46)
    _draw_trefoil(canvas, 26, filled=True)
    canvas.setFillColor(_HOT)
    _draw_both_ways(canvas, "HOTSPOT")


def _dummy(canvas: Canvas) -> None:
    canvas.setFillColor(grey)
    _draw_both_ways(canvas, "DUMMY")


def _draw_both_ways(canvas: Canvas, word: str) -> None:
    """For players on either side of the table."""
    canvas.setFont(font(bold=True), 9)
    for _ in range(2):
        canvas.drawCentredString(0, -36, word)
        canvas.rotate(180)


def _draw_trefoil(canvas: Canvas, radius: float, *, filled: bool) -> None:
    hub = 0.3 * radius
    for start in (0, 120, 240):
        blade = canvas.beginPath()
        blade.arc(-radius, -radius, radius, radius, start, 60)
        blade.arcTo(-hub, -hub, hub, hub, start + 60, -60)
        blade.close()
        canvas.drawPath(blade, fill=filled)
    canvas.circle(0, 0, 0.2 * radius)

"""Draw the list of what keeps a battle from being fought on the map."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from sim.narration.names import plural
from sim.ui.map_editor.model.checker import Checker
from sim.ui.map_editor.model.parts import Part
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.widgets import Scroll, button

_ALL_WELL = (
    "Every home zone has room and a way out, every hiding place can be reached, "
    "and there is room for the radiation discs."
)


def draw_problems(
    canvas: Canvas, box: FRect, checker: Checker, scroll: Scroll, show: Callable[[Part], object]
) -> None:
    canvas.panel(box)
    inner, findings = box.inflate(-20, -16), checker.findings
    view = FRect(inner.left, inner.top + 26, inner.width, inner.height - 26)
    if checker.busy:
        canvas.text("checking…", inner.topright, theme.SMALL, theme.FAINT, "topright")
    if checker.checked is None:
        return
    if not findings:
        canvas.text("Ready to play", inner.topleft, theme.STRONG, theme.RADIATION)
        lines = canvas.wrap(_ALL_WELL, theme.SMALL, view.w)
        canvas.lines(lines, view.topleft, theme.SMALL, theme.MUTED)
        return
    canvas.text(plural(len(findings), "problem"), inner.topleft, theme.STRONG, theme.DANGER)
    details = [canvas.wrap(finding.detail, theme.SMALL, view.width - 16) for finding in findings]
    heights = [30 + len(lines) * theme.SMALL.line for lines in details]
    top = scroll.place(canvas, view, sum(heights) + 4 * len(heights))
    with canvas.clipped(view):
        rows = zip(findings, details, heights, strict=True)
        for number, (finding, lines, height) in enumerate(rows, 1):
            row, top = FRect(view.left, top, view.width, height), top + height + 4
            if not row.colliderect(view):
                continue
            if finding.part:
                button(canvas, f"problem:{number}", row, "", partial(show, finding.part))
            at = row.left + 8, row.top + 5
            canvas.text(f"{number}. {finding.title}", at, theme.TAG, theme.DANGER, room=row.w - 16)
            canvas.lines(lines, (row.left + 8, row.top + 23), theme.SMALL, theme.TEXT)

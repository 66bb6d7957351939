"""Lay text and rows down a page, one under another."""

from collections.abc import Iterator
from contextlib import contextmanager

from pygame import FRect

from sim.narration.lines import Line
from sim.ui.art.dice import die_face
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.colours import Rgb
from sim.ui.toolkit.theme import Font
from sim.ui.toolkit.widgets import Scroll

GAP = 10

_DIE = 17
_INDENT = 11


class Column:
    def __init__(self, canvas: Canvas, box: FRect) -> None:
        self.canvas = canvas
        self.left, self.width, self.y = box.left, box.width, box.top

    def row(self, height: float, gap: float = 5) -> FRect:
        box = FRect(self.left, self.y, self.width, height)
        self.y += height + gap
        return box

    def skip(self, height: float = GAP) -> None:
        self.y += height

    def write(
        self, text: str, font: Font = theme.BODY, colour: Rgb = theme.TEXT, gap: float = 4
    ) -> None:
        if lines := self.canvas.wrap(text, font, self.width):
            self.y = self.canvas.lines(lines, (self.left, self.y), font, colour) + gap

    def note(self, text: str, gap: float = 4) -> None:
        self.write(text, theme.SMALL, theme.MUTED, gap)

    def caption(self, text: str) -> None:
        self.skip()
        self.write(text.upper(), theme.CAPTION, theme.ACCENT, 6)

    def pair(self, label: str, value: str, colour: Rgb = theme.TEXT, tip: str = "") -> None:
        row = self.row(theme.BODY.line, 3)
        taken = self.canvas.text(value, row.topright, theme.STRONG, colour, "topright")
        room = row.width - taken.width - GAP
        self.canvas.text(label, row.topleft, theme.BODY, theme.MUTED, room=room)
        if tip:
            self.canvas.hint(row, tip)

    def log_line(self, line: Line, colour: Rgb = theme.EDGE, sides: int = 6) -> None:
        """Write a line as the battle log does, with a bar of colour, its dice and detail."""
        inner = Column(self.canvas, FRect(self.left + _INDENT, self.y, self.width - _INDENT, 0))
        inner.write(line.headline, theme.BODY if line.minor else theme.STRONG, gap=1)
        dice = line.dice[: int(inner.width / 2 / (_DIE + 3))]
        for value in dice:
            face = die_face(value, round(_DIE * self.canvas.scale), sides)
            self.canvas.surface.blit(face, self.canvas.px(FRect(inner.left, inner.y, _DIE, _DIE)))
            inner.left, inner.width = inner.left + _DIE + 3, inner.width - _DIE - 3
        least = inner.y + _DIE * bool(dice)
        inner.note(line.detail, 0)
        bar = self.row(max(least, inner.y) - self.y, 8)
        self.canvas.panel(FRect(bar.topleft, (3, bar.height)), colour, corner=1)


class Scrolls:
    """This keeps columns that scroll. Each is taken to be as long as when it was last drawn."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[Scroll, float]] = {}

    @contextmanager
    def column(self, canvas: Canvas, key: str, box: FRect) -> Iterator[Column]:
        scroll, height = self._known.get(key) or (Scroll(f"scroll:{key}"), 0.0)
        top = scroll.place(canvas, FRect(box.topleft, (box.width + 4, box.height)), height)
        column = Column(canvas, FRect(box.left, top, box.width, 0))
        with canvas.clipped(box):
            yield column
        self._known[key] = scroll, column.y - top - 5


def page_of(canvas: Canvas) -> FRect:
    """Return the window less its margins, up to a size that is easy to read."""
    size = min(canvas.box.width - 32, 1480), min(canvas.box.height - 24, 860)
    return FRect((0, 0), size).move_to(center=canvas.box.center)


def right_end(row: FRect, width: float, height: float = 30) -> FRect:
    """Return a box for a button at the right of a row."""
    return FRect(0, 0, width, height).move_to(midright=row.midright)

"""The page: its margins, its check ruler, and what every part lays out on it."""

from collections.abc import Callable, Sequence
from io import BytesIO
from typing import Any, Literal, NamedTuple

from reportlab.lib.colors import grey
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    Flowable,
    Frame,
    NextPageTemplate,
    PageBreak,
    PageTemplate,
    Table,
)

from sim.ui.printing.order import Paper
from sim.ui.printing.text import font, text

Layout = Literal["to_scale", "plain", "two_columns"]

GUTTER = 4 * mm
_MARGIN = 10 * mm
_FOOT = 8 * mm
_RULER_MM = 100
_SIZES: dict[Paper, tuple[float, float]] = {"a4": A4, "letter": LETTER}


class Section(NamedTuple):
    """It begins a new page."""

    layout: Layout
    content: list[Flowable]


class Painted(Flowable):
    """A box for a function to draw in, from its bottom left corner."""

    def __init__(self, width: float, height: float, paint: Callable[[Canvas], None]) -> None:
        super().__init__()
        self.width, self.height, self._paint = width, height, paint

    def draw(self) -> None:
        self._paint(self.canv)


def room(paper: Paper) -> tuple[float, float]:
    """Return the width and the height that a page has for its content."""
    width, height = _SIZES[paper]
    return width - 2 * _MARGIN, height - 2 * _MARGIN - _FOOT


def ruled_table(
    head: Sequence[str], rows: Sequence[Sequence[str]], widths: Sequence[float], size: float
) -> Table:
    """Return a table that repeats its head on each page."""
    cells = [[text(cell, size, bold=True) for cell in head]]
    cells += [[text(cell, size) for cell in row] for row in rows]
    style = [*padding(1.5, 0.6), ("LINEBELOW", (0, 0), (-1, -1), 0.25, grey)]
    return Table(cells, list(widths), style=style, repeatRows=1)


def padding(across: float, down: float) -> list[Any]:
    """Return the style that every table starts from."""
    sides = {"LEFT": across, "RIGHT": across, "TOP": down, "BOTTOM": down}
    style = {f"{side}PADDING": by for side, by in sides.items()} | {"VALIGN": "TOP"}
    return [(name, (0, 0), (-1, -1), to) for name, to in (style | {"FONTNAME": font()}).items()]


def bound(sections: Sequence[Section], paper: Paper) -> bytes:
    """Return the PDF. The same sections always give the same bytes."""
    width, height = room(paper)
    half = (width - GUTTER) / 2

    def frame(left: float, across: float) -> Frame:
        return Frame(_MARGIN + left, _MARGIN + _FOOT, across, height, 0, 0, 0, 0)

    templates = [
        PageTemplate("to_scale", [frame(0, width)], onPage=_draw_ruler),
        PageTemplate("plain", [frame(0, width)]),
        PageTemplate("two_columns", [frame(0, half), frame(half + GUTTER, half)]),
    ]
    templates.sort(key=lambda template: template.id != sections[0].layout)
    story = list(sections[0].content)
    for layout, content in sections[1:]:
        story += [NextPageTemplate(layout), PageBreak(), *content]
    BaseDocTemplate(
        file := BytesIO(),
        pagesize=_SIZES[paper],
        pageTemplates=templates,
        title="Glowlands",
        author="",
        invariant=True,
        initialFontName=font(),
        printScaling="None",
    ).build(story)
    return file.getvalue()


def _draw_ruler(canvas: Canvas, _: BaseDocTemplate) -> None:
    canvas.saveState()
    canvas.translate(_MARGIN, _MARGIN)
    canvas.setLineWidth(0.3)
    canvas.line(0, 0, _RULER_MM * mm, 0)
    ticks = ((at * mm, 1 + 0.7 * (at % 5 == 0) + (at % 10 == 0)) for at in range(_RULER_MM + 1))
    canvas.lines([(x, 0, x, tall * mm) for x, tall in ticks])
    canvas.setFont(font(), 6)
    for at in range(0, _RULER_MM + 1, 10):
        canvas.drawCentredString(at * mm, 3.4 * mm, str(at // 10))
    canvas.setFont(font(), 8)
    advice = f"Print at 100%, not 'fit to page'. This ruler must be {_RULER_MM // 10} cm long."
    canvas.drawString((_RULER_MM + 5) * mm, 0.5 * mm, advice)
    canvas.restoreState()

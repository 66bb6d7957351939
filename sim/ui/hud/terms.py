"""Text in which every term of the rules explains itself when it is pointed at."""

from collections.abc import Iterable

from pygame import FRect

from sim.battle.setup import Setup
from sim.geometry.shapes import Point
from sim.narration.glossary import Glossary
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Anchor, Canvas
from sim.ui.toolkit.colours import Rgb
from sim.ui.toolkit.theme import Font


def glossary_of(setup: Setup) -> Glossary:
    gangs = [side.gang for side in setup.all_sides]
    names = [gang.name for gang in gangs] + [p.name for gang in gangs for p in gang.figures]
    return Glossary(setup.rules, names)


class Terms:
    """Draws the text of one panel. The tips keep off the whole panel."""

    def __init__(self, canvas: Canvas, glossary: Glossary, panel: FRect) -> None:
        self._canvas = canvas
        self._glossary = glossary
        self._panel = panel

    def text(self, text: str, at: Point, font: Font, ink: Rgb, anchor: Anchor = "topleft") -> FRect:
        box = self._canvas.text(text, at, font, ink, anchor)
        self._explain(text, 0, len(text), box, font)
        return box

    def lines(self, lines: Iterable[str], at: Point, font: Font, ink: Rgb) -> float:
        """Draw a wrapped paragraph, and give where its bottom is. A term may run over two lines."""
        lines = list(lines)
        whole, start, (x, y) = " ".join(lines), 0, at
        for line in lines:
            box = self._canvas.text(line, (x, y), font, ink)
            self._explain(whole, start, start + len(line), box, font)
            start, y = start + len(line) + 1, y + font.line
        return y

    def _explain(self, whole: str, start: int, end: int, box: FRect, font: Font) -> None:
        """Underline the terms of the line under the pointer, which is `whole[start:end]`."""
        canvas = self._canvas
        if not canvas.points_at(box):
            return
        for mention in self._glossary.mentions(whole):
            first, last = max(mention.start, start), min(mention.end, end)
            if first < last:
                left, right = (canvas.width(whole[start:cut], font) for cut in (first, last))
                word = FRect(box.left + left, box.top, right - left, box.height)
                colour = theme.ACCENT if canvas.points_at(word) else theme.FAINT
                canvas.panel(FRect(word.left, word.bottom - 2, word.width, 1), colour, corner=0)
                canvas.hint(word, str(mention.meaning), self._panel)

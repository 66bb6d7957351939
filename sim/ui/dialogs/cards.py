"""Draw the titled cards of the set-up screens, and the text on them."""

from collections.abc import Mapping

from pygame import FRect

from sim.content.catalogue import label
from sim.content.fields import Document
from sim.content.folders import Kind
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas

ROW = 30


def labels(kind: Kind, documents: Mapping[str, Document]) -> dict[str, str]:
    return {key: label(kind, document) for key, document in documents.items()}


def beside_title(box: FRect, width: float) -> FRect:
    """Return a box beside the title of a card, given the room inside the card."""
    return FRect(box.right - width, box.top - 32, width, 26)


def card(canvas: Canvas, box: FRect, title: str) -> FRect:
    """Draw a titled card, and return the room inside it."""
    canvas.panel(box, corner=8)
    canvas.text(title.upper(), (box.left + 16, box.top + 14), theme.CAPTION, theme.ACCENT)
    return FRect(box.left + 16, box.top + 40, box.width - 32, box.height - 56)


def row(box: FRect, top: float) -> FRect:
    return FRect(box.left, top, box.width, ROW)


def draw_notes(canvas: Canvas, notes: list[str], box: FRect) -> None:
    """Write notes in full if there is room, or else one line each for as many as fit."""
    font = theme.SMALL
    lines = [line for note in notes for line in canvas.wrap(note, font, box.width)]
    most = int(box.height / font.line)
    for row, line in enumerate(lines if len(lines) <= most else notes[:most]):
        at = box.left, box.top + row * font.line
        canvas.text(line, at, font, theme.MUTED, room=box.width + 1)


def paragraph(canvas: Canvas, text: str, box: FRect, top: float, most_lines: int) -> float:
    """Write a paragraph and return its bottom. One that is cut short becomes a tip too."""
    lines = canvas.wrap(text, theme.SMALL, box.width)
    if len(lines) > most_lines:
        lines = (*lines[: most_lines - 1], f"{lines[most_lines - 1].rpartition(' ')[0]}…")
        canvas.hint(FRect(box.left, top, box.width, most_lines * theme.SMALL.line), text)
    return canvas.lines(lines, (box.left, top), theme.SMALL, theme.MUTED)

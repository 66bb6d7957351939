"""Lay out a gang's cards, two to a page's width."""

import pygame
from PIL import Image
from reportlab.lib.colors import black, grey
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, KeepTogether, Spacer, Table

from sim.ui.art.figure_look import FigureLook
from sim.ui.art.portraits import portrait
from sim.ui.printing.order import Card, Line, Paper, Roster
from sim.ui.printing.pages import GUTTER, Painted, Section, padding, room
from sim.ui.printing.text import font, text

_PORTRAIT = 19 * mm
_PORTRAIT_PX = 192
_PAD = 1.5 * mm
_BOX, _STEP = 3 * mm, 3.7 * mm
_LABEL_SIZE = 7.5


def card_sheets(roster: Roster, paper: Paper) -> Section:
    width = (room(paper)[0] - GUTTER) / 2
    content: list[Flowable] = [text(roster.name, 15, bold=True), *map(text, roster.about)]
    content.append(Spacer(0, 2 * mm))
    content += [KeepTogether([_card(card, roster.name, width)]) for card in roster.cards]
    return Section("two_columns", content)


def _card(card: Card, gang: str, width: float) -> Table:
    """One that is longer than a page goes on in the next column, under its head again."""
    inner = width - 2 * _PAD
    lines = (_line(line, inner) for line in card.lines)
    rows = [[cell] for cell in (_head(card, gang, inner), *lines, [_boxes(card.boxes, inner)])]
    style = [
        *padding(_PAD, 1.5),
        ("TOPPADDING", (0, 0), (0, 0), _PAD),
        ("LINEBELOW", (0, 0), (-1, -1), 0.25, grey),
        ("BOX", (0, 0), (-1, -1), 0.75, black),
    ]
    return Table(rows, [width], style=style, repeatRows=1, spaceAfter=3 * mm)


def _head(card: Card, gang: str, width: float) -> list[Flowable]:
    names = [text(card.name, 11, bold=True), text(card.about), text(gang, 7)]
    numbers = [
        [text(name, 6.5, centred=True) for name in card.numbers],
        [text(value, 11, bold=True, centred=True) for value in card.numbers.values()],
    ]
    left = _PORTRAIT + _PAD
    cells = [(width - left) / len(card.numbers)] * len(card.numbers)
    right = [*names, Spacer(0, 2), Table(numbers, cells, style=padding(0, 0))]
    return [Table([[_portrait(card.look), right]], [left, width - left], style=padding(0, 0))]


def _portrait(look: FigureLook) -> Flowable:
    surface = portrait(look, _PORTRAIT_PX)
    picture = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))

    def draw(canvas: Canvas) -> None:
        canvas.drawImage(ImageReader(picture), 0, 0, _PORTRAIT, _PORTRAIT)

    return Painted(_PORTRAIT, _PORTRAIT, draw)


def _line(line: Line, width: float) -> list[Flowable]:
    words = text(line.text, 7.5, lead=line.name)
    return [words, _boxes(line.boxes, width)] if line.boxes else [words]


def _boxes(boxes: dict[str, int], width: float) -> Flowable:
    """Return labelled boxes to tick, which run on to more lines as words do."""
    labels, squares = [], []
    x, row = 0.0, 0
    for label, count in boxes.items():
        wide = stringWidth(f"{label} ", font(), _LABEL_SIZE)
        if x and x + wide + count * _STEP > width:
            x, row = 0, row + 1
        labels.append((x, row, label))
        x += wide
        for _ in range(count):
            if x + _STEP > width:
                x, row = 0, row + 1
            squares.append((x, row))
            x += _STEP
        x += 2 * mm

    def draw(canvas: Canvas) -> None:
        canvas.setFont(font(), _LABEL_SIZE)
        canvas.setLineWidth(0.5)
        for left, down, label in labels:
            canvas.drawString(left, (row - down) * _STEP + 0.9 * mm, label)
        for left, down in squares:
            canvas.rect(left, (row - down) * _STEP + 0.3 * mm, _BOX, _BOX)

    return Painted(width, (row + 1) * _STEP, draw)

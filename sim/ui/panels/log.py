"""The battle log, with each roll's dice, and the AI's latest reason."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect

from sim.ui import theme
from sim.ui.art.colours import Rgb, mix
from sim.ui.art.tokens import die_face
from sim.ui.canvas import Canvas
from sim.ui.story import Entry, Motive, Story
from sim.ui.widgets import Scroll

_DIE = 18
_DIE_STEP = 21
_INDENT = 10
_SPACING = 7
# More dice than this take a row of their own, rather than squeeze the words beside them.
_DICE_BESIDE = 3
_DICE_IN_ROW = 11
_MOTIVE_LINES = 3


class _Block(NamedTuple):
    """An entry, wrapped and measured."""

    entry: Entry
    headline: tuple[str, ...]
    detail: tuple[str, ...]
    #: From the top left of the dice.
    detail_at: tuple[float, float]
    height: float


class Log:
    def __init__(self, story: Story, colours: Mapping[str, Rgb]) -> None:
        self._story = story
        self._colours = colours
        self._scroll = Scroll("log", follows=True)
        self._blocks: list[_Block] = []
        self._scale = 0.0

    def draw(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box)
        canvas.text("BATTLE LOG", (box.left + 12, box.top + 8), theme.CAPTION, theme.MUTED)
        bottom = box.bottom - 8
        if self._story.motive:
            bottom = self._draw_motive(canvas, box.inflate(-12, -12), self._story.motive) - 6
        view = FRect(box.left + 12, box.top + 28, box.width - 22, bottom - box.top - 28)
        if self._scale != canvas.scale:
            self._blocks, self._scale = [], canvas.scale
        fresh = self._story.entries[len(self._blocks) :]
        self._blocks += [_measured(canvas, entry, view.width - _INDENT) for entry in fresh]
        y = self._scroll.place(canvas, view, sum(block.height for block in self._blocks))
        with canvas.clipped(view):
            for block in self._blocks:
                if view.top - block.height < y < view.bottom:
                    self._draw_block(canvas, block, view.left, y)
                y += block.height

    def _draw_block(self, canvas: Canvas, block: _Block, left: float, top: float) -> None:
        line = block.entry.line
        colour = self._colours[line.gang] if line.gang else theme.EDGE
        canvas.panel(FRect(left, top + 1, 3, block.height - _SPACING), colour, corner=1)
        ink = theme.MUTED if line.minor else theme.TEXT if line.gang else theme.ACCENT
        left += _INDENT
        y = canvas.lines(block.headline, (left, top), _headline_font(block.entry), ink) + 1
        for number, value in enumerate(line.dice):
            row, column = divmod(number, _DICE_IN_ROW)
            die_px = canvas.px(FRect(left + column * _DIE_STEP, y + row * _DIE_STEP, _DIE, _DIE))
            size_px = round(_DIE * canvas.scale)
            canvas.surface.blit(die_face(value, size_px, block.entry.sides), die_px)
        at = left + block.detail_at[0], y + block.detail_at[1]
        canvas.lines(block.detail, at, theme.SMALL, theme.MUTED)

    def _draw_motive(self, canvas: Canvas, within: FRect, motive: Motive) -> float:
        """At the foot of the log. Gives its top."""
        lines = canvas.wrap(motive.text, theme.SMALL, within.width - 16)
        box = within.copy()
        box.height = 30 + theme.SMALL.line * max(_MOTIVE_LINES, len(lines))
        box.bottom, colour = within.bottom, self._colours[motive.gang]
        canvas.panel(box, mix(theme.PANEL, colour, 0.12))
        canvas.text("THE AI'S REASON", (box.left + 8, box.top + 6), theme.CAPTION, colour)
        canvas.lines(lines, (box.left + 8, box.top + 23), theme.SMALL, theme.TEXT)
        return box.top


def _headline_font(entry: Entry) -> theme.Font:
    return theme.SMALL if entry.line.minor else theme.STRONG._replace(size=12.5)


def _measured(canvas: Canvas, entry: Entry, width: float) -> _Block:
    line, font = entry.line, _headline_font(entry)
    if line.minor and line.detail and not line.dice:
        line = line._replace(headline=f"{line.headline} · {line.detail}", detail="")
    dice_height = math.ceil(len(line.dice) / _DICE_IN_ROW) * _DIE_STEP
    beside = len(line.dice) <= _DICE_BESIDE
    x, y = (len(line.dice) * _DIE_STEP, 0) if beside else (0, dice_height)
    headline = canvas.wrap(line.headline, font, width)
    detail = canvas.wrap(line.detail, theme.SMALL, width - x - 2)
    below = max(dice_height, y + len(detail) * theme.SMALL.line)
    at = x + 2 * bool(x), y + bool(x)
    return _Block(entry, headline, detail, at, len(headline) * font.line + below + _SPACING)

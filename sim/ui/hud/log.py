"""The battle log: a line for each deed, which opens to its dice and to the AI's reason."""

import math
from bisect import bisect_right
from collections.abc import Mapping
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from pygame import FRect

from sim.battle.events import TurnStarted
from sim.narration.glossary import Glossary
from sim.narration.names import sentence
from sim.ui.art.dice import die_face
from sim.ui.hud.glyphs import draw_glyph
from sim.ui.hud.terms import Terms
from sim.ui.playback.story import Deed, Entry, Story
from sim.ui.toolkit import theme
from sim.ui.toolkit.cached_panel import CachedPanel
from sim.ui.toolkit.canvas import Canvas, Control
from sim.ui.toolkit.colours import Rgb, mix
from sim.ui.toolkit.widgets import Scroll, button

_DIE = 18
_DIE_STEP = 21
_INDENT = 9
_ARROW = 13
_SPACING = 5
_TURN = 24
# More dice than this take a row of their own, rather than squeeze the words beside them.
_DICE_BESIDE = 3
_DICE_IN_ROW = 10
_HEADLINE = theme.Font(12, bold=True)
_LINE = theme.SMALL.line


class _Roll(NamedTuple):
    """An entry of an open deed, wrapped and measured."""

    entry: Entry
    headline: tuple[str, ...]
    detail: tuple[str, ...]
    #: From the top left of the dice.
    detail_at: tuple[float, float]
    height: float


class _Block(NamedTuple):
    """A deed, wrapped and measured."""

    headline: tuple[str, ...]
    outcome: tuple[str, ...]
    #: Whether the outcome fits after the headline, on its last line.
    inline: bool
    rolls: tuple[_Roll, ...]
    height: float


class Log:
    def __init__(self, story: Story, colours: Mapping[str, Rgb], glossary: Glossary) -> None:
        self._story = story
        self._colours = colours
        self._glossary = glossary
        self._scroll = Scroll("log", follows=True)
        self._panel = CachedPanel()
        #: Whether each deed that has been clicked is open, by its index.
        self._clicked: dict[int, bool] = {}
        self._clicks = 0
        self._newest: int | None = None
        self._blocks: list[_Block] = []
        self._tops = [0.0]
        self._measured_for: object = None

    def is_open(self, index: int) -> bool:
        """Of the deeds with anything to show, the newest is open unless it was clicked shut."""
        return self._clicked.get(index, index == self._newest)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        key = len(self._story.entries), self._scroll.offset, self._clicks
        self._panel.show(canvas, box, key, partial(self._draw, canvas, box))

    def _draw(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box)
        canvas.text("BATTLE LOG", (box.left + 12, box.top + 8), theme.CAPTION, theme.MUTED)
        view = FRect(box.left + 10, box.top + 28, box.width - 20, max(0, box.height - 36))
        self._measure(canvas, view.width - _INDENT)
        top = self._scroll.place(canvas, view, self._tops[-1])
        terms = Terms(canvas, self._glossary, box)
        first, last = (bisect_right(self._tops, y - top) for y in (view.top, view.bottom))
        with canvas.clipped(view):
            for index in range(max(0, first - 1), min(last, len(self._blocks))):
                size = view.width, self._blocks[index].height - _SPACING
                self._draw_deed(
                    canvas, terms, FRect((view.left, top + self._tops[index]), size), index
                )
        if not self._scroll.at_end:
            latest = partial(self._scroll.move_to, math.inf)
            cell = FRect(box.right - 70, box.top + 5, 60, 19)
            button(canvas, "log_latest", cell, "Latest", latest, font=theme.CAPTION)

    def _toggle(self, index: int) -> None:
        self._clicked[index] = not self.is_open(index)
        self._clicks += 1

    def _measure(self, canvas: Canvas, width: float) -> None:
        """Only the deeds that are new, have grown, or have been opened or shut."""
        deeds, was_newest = self._story.deeds, self._newest
        if self._measured_for != (canvas.scale, width):
            self._blocks, self._measured_for = [], (canvas.scale, width)
        self._newest = next((n for n in reversed(range(len(deeds))) if _has_more(deeds[n])), None)
        del self._blocks[-1:]
        for index in {*self._clicked, was_newest or 0, self._newest or 0}:
            if index < len(self._blocks) and bool(self._blocks[index].rolls) != self.is_open(index):
                self._blocks[index] = self._block(canvas, index, width)
        fresh = range(len(self._blocks), len(deeds))
        self._blocks += [self._block(canvas, n, width) for n in fresh]
        self._tops = [0.0, *accumulate(block.height for block in self._blocks)]

    def _block(self, canvas: Canvas, index: int, width: float) -> _Block:
        """A deed that opened by itself leaves out its reason, which is on show below the log."""
        deed = self._story.deeds[index]
        entries = [*deed.entries] if self.is_open(index) and _has_more(deed) else []
        if deed.reason and self._clicked.get(index):
            entries.append(
                Entry(deed.summary._replace(headline="Why", detail=deed.reason, dice=()), 0)
            )
        return _measured(canvas, deed, width, entries)

    def _draw_deed(self, canvas: Canvas, terms: Terms, box: FRect, index: int) -> None:
        deed, block = self._story.deeds[index], self._blocks[index]
        line = deed.summary
        if isinstance(deed.events[0], TurnStarted):
            title = canvas.text(
                line.headline.upper(), box.midleft, theme.CAPTION, theme.ACCENT, "midleft"
            )
            rule = FRect(title.right + 8, box.centery, box.right - title.right - 10, 1)
            canvas.panel(rule, theme.EDGE, corner=0)
            return
        if _opens(deed):
            hovered = canvas.control(f"deed:{index}", Control(box, partial(self._toggle, index)))
            if hovered or block.rolls:
                canvas.panel(box, mix(theme.PANEL, theme.RAISED, 1 if hovered else 0.5), corner=3)
            at = box.right - _ARROW / 2, box.top + _LINE / 2 + 1
            draw_glyph(canvas, "down" if block.rolls else "right", at, 8, theme.MUTED)
        colour = self._colours[line.gang] if line.gang else theme.EDGE
        canvas.panel(FRect(box.left, box.top + 1, 3, box.height - 1), colour, corner=1)
        left, font = box.left + _INDENT, _headline_font(deed)
        y = terms.lines(
            block.headline, (left, box.top), font, theme.MUTED if line.minor else theme.TEXT
        )
        after = left + canvas.width(block.headline[-1], font) + 7, y - font.line + 0.5
        at = after if block.inline else (left, y)
        y = terms.lines(block.outcome, at, theme.SMALL, theme.FAINT if line.minor else theme.ACCENT)
        for roll in block.rolls:
            _draw_roll(canvas, terms, FRect(left, y + 3, box.right - left - 4, roll.height), roll)
            y += roll.height


def _opens(deed: Deed) -> bool:
    return _has_more(deed) or deed.reason is not None


def _has_more(deed: Deed) -> bool:
    first = deed.entries[0].line
    unsaid = first.detail.lower() != deed.summary.detail.lower()
    return len(deed.entries) > 1 or bool(first.dice) or unsaid


def _headline_font(deed: Deed) -> theme.Font:
    return theme.SMALL if deed.summary.minor else _HEADLINE


def _draw_roll(canvas: Canvas, terms: Terms, box: FRect, roll: _Roll) -> None:
    entry = roll.entry
    canvas.text(_needs(entry), box.topright, theme.SMALL, theme.CHOSEN, "topright")
    y = terms.lines(roll.headline, box.topleft, theme.SMALL, theme.TEXT)
    for number, value in enumerate(entry.line.dice):
        row, column = divmod(number, _DICE_IN_ROW)
        die_px = canvas.px(FRect(box.left + column * _DIE_STEP, y + row * _DIE_STEP, _DIE, _DIE))
        canvas.surface.blit(die_face(value, round(_DIE * canvas.scale), entry.sides), die_px)
    at = box.left + roll.detail_at[0], y + roll.detail_at[1]
    terms.lines(roll.detail, at, theme.SMALL, theme.MUTED)


def _needs(entry: Entry) -> str:
    return "" if entry.needed is None else f"roll {entry.needed}+"


def _measured(canvas: Canvas, deed: Deed, width: float, entries: list[Entry]) -> _Block:
    if isinstance(deed.events[0], TurnStarted):
        return _Block((), (), False, (), _TURN)
    line, font, room = deed.summary, _headline_font(deed), width - _ARROW * _opens(deed)
    headline = canvas.wrap(line.headline, font, room)
    used = canvas.width(headline[-1], font) + 7
    inline = used + canvas.width(line.detail, theme.SMALL) <= room
    outcome = (line.detail,) if inline else canvas.wrap(sentence(line.detail), theme.SMALL, width)
    rolls = tuple(_measured_roll(canvas, entry, line.headline, width - 4) for entry in entries)
    height = len(headline) * font.line + (0 if inline else len(outcome) * _LINE)
    height += sum(roll.height for roll in rolls) + 4 * bool(rolls)
    return _Block(headline, outcome, inline, rolls, height + _SPACING)


def _measured_roll(canvas: Canvas, entry: Entry, said: str, width: float) -> _Roll:
    """What the deed's own line has `said` is not said again."""
    line = entry.line
    title = line.headline if line.headline != said else "The roll" if line.dice else ""
    dice_height = math.ceil(len(line.dice) / _DICE_IN_ROW) * _DIE_STEP
    beside = len(line.dice) <= _DICE_BESIDE
    x, y = (len(line.dice) * _DIE_STEP, 0) if beside else (0, dice_height)
    headline = canvas.wrap(title, theme.SMALL, width - canvas.width(_needs(entry), theme.SMALL) - 6)
    detail = canvas.wrap(line.detail, theme.SMALL, width - x - 2)
    below = max(dice_height, y + len(detail) * _LINE)
    height = len(headline) * _LINE + below
    return _Roll(entry, headline, detail, (x + 2 * bool(x), y + bool(x)), height + 2 * bool(height))

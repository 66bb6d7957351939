"""The card over the table that opens a battle: the briefing, and who is fighting whom."""

from collections.abc import Mapping

from pygame import FRect

from sim.ai.bots.levels import LEVELS
from sim.ai.bots.registry import BOTS
from sim.battle.setup import HUMAN, Setup, Side
from sim.content.library import usable_personality
from sim.narration.briefing import briefing
from sim.ui.art.looks import look_in
from sim.ui.art.portraits import portrait
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback, Canvas, Control
from sim.ui.toolkit.colours import Rgb, mix
from sim.ui.toolkit.keys import Key

_WIDTH = 780
_MARGIN = 22
_HEAD, _FOOT, _GANG = 58, 34, 72
_LABEL = 150
_WORDS = 330
_PROSE = theme.Font(14)
_MOST_LINES = 4


class BriefingCard:
    def __init__(self, setup: Setup, colours: Mapping[str, Rgb], gang: str | None) -> None:
        """`gang` is the one that a person plays, if just one is."""
        self._setup, self._colours = setup, colours
        why, how, things = briefing(setup, gang)
        self._paragraphs = [("Why we are here", why), ("How to win", how)]
        self._paragraphs += [("Know this" * (not n), thing) for n, thing in enumerate(things)]
        self._styles = {side.id: _style(side) for side in setup.sides}

    def draw(self, canvas: Canvas, table: FRect, close: Callback) -> None:
        setup, room = self._setup, _WIDTH - 2 * _MARGIN
        texts = [canvas.wrap(t, _PROSE, room - _LABEL)[:_MOST_LINES] for _, t in self._paragraphs]
        words = _HEAD + sum(len(lines) * _PROSE.line + 8 for lines in texts) + 6
        row = min(_GANG, (table.height - words - _FOOT) / len(setup.sides))
        box = FRect(0, 0, _WIDTH, words + row * len(setup.sides) + _FOOT).move_to(
            center=table.center
        )
        canvas.control("briefing", Control(table.union(box), close))
        canvas.panel(box, theme.PANEL, theme.EDGE, corner=14)
        canvas.stripes(FRect(box.left + 16, box.top + 4, box.width - 20, 6))
        left, y = box.left + _MARGIN, box.top + _HEAD
        title = f"{setup.scenario.name} at {setup.map.name}"
        canvas.text(title, (left, box.top + 14), theme.LARGE, theme.ACCENT, fit=room)
        for (label, _), lines in zip(self._paragraphs, texts, strict=True):
            canvas.text(label.upper(), (left, y + 2), theme.TAG, theme.ACCENT)
            y = canvas.lines(lines, (left + _LABEL, y), _PROSE, theme.TEXT) + 8
        for number, side in enumerate(setup.sides):
            self._draw_gang(
                canvas, FRect(left, box.top + words + number * row, room, row - 6), side
            )
        at, close_it = (box.centerx, box.bottom - 19), f"Click, or press {Key.SKIP.cap}, to begin"
        canvas.text(close_it, at, theme.STRONG, theme.RADIATION, "center")

    def _draw_gang(self, canvas: Canvas, box: FRect, side: Side) -> None:
        gang, colour = side.gang, self._colours[side.id]
        canvas.panel(box, mix(theme.PANEL, colour, 0.14))
        left, room = box.left + 12, _WORDS - 20
        with canvas.clipped(box):
            y = canvas.text(gang.name, (left, box.top + 3), theme.HEADING, colour, fit=room).bottom
            lines = canvas.wrap(self._styles[side.id], theme.SMALL, room)[:2]
            canvas.lines(lines, (left, y + 1), theme.SMALL, theme.MUTED)
        size = min(box.height - 10, (box.width - _WORDS) / len(gang.figures) - 4)
        for number, profile in enumerate(reversed(gang.figures), 1):
            cell = FRect(box.right - number * (size + 4), box.centery - size / 2, size, size)
            look = look_in(colour, self._setup.rules, gang, profile)
            canvas.surface.blit(portrait(look, round(size * canvas.scale)), canvas.px(cell))
            canvas.hint(cell, profile.name)


def _style(side: Side) -> str:
    """How its bot plays."""
    if side.player == HUMAN:
        return f"Yours. {side.gang.description}"
    bot, _, named = side.player.partition(":")
    if bot not in LEVELS:
        return f"{bot.title()} AI. {BOTS[bot][1]}" if bot in BOTS else f"Played by {side.player}."
    wanted = named or side.gang.personality
    if personality := usable_personality(wanted) if wanted else None:
        return f"{personality.name}, {bot} AI: {personality.description}"
    return f"{bot.title()} AI."

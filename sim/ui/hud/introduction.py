"""Who is fighting whom, where, and for what: a card over the table while they set up."""

from collections.abc import Mapping
from dataclasses import replace

from pygame import FRect

from sim.ai.bots.levels import LEVELS
from sim.ai.bots.registry import BOTS
from sim.battle.setup import HUMAN, Setup, Side
from sim.content.library import usable_personality
from sim.ui.art.looks import look_in
from sim.ui.art.portraits import portrait
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback, Canvas, Control
from sim.ui.toolkit.colours import Rgb, mix
from sim.ui.toolkit.keys import Key
from sim.ui.toolkit.layout import columns

_WIDTH = 760
_HEAD = 112
_ROW = 112
_FOOT = 30
_WORDS = 330
_PORTRAIT = 68
_MOST_PORTRAITS = 9


class Introduction:
    def __init__(self, setup: Setup, colours: Mapping[str, Rgb]) -> None:
        self._setup = setup
        self._colours = colours
        self._styles = {side.id: _style(side) for side in setup.sides}

    def draw(self, canvas: Canvas, table: FRect, skip: Callback) -> None:
        setup = self._setup
        row = min(_ROW, (table.height - _HEAD - _FOOT) / len(setup.sides))
        box = FRect(0, 0, _WIDTH, _HEAD + row * len(setup.sides) + _FOOT)
        box.center = table.center
        canvas.control("introduction", Control(box, skip))
        canvas.panel(box, theme.BACKGROUND, theme.EDGE, corner=10)
        left, room = box.left + 20, box.width - 40
        title = f"{setup.scenario.name} at {setup.map.name}"
        canvas.text(title, (left, box.top + 10), theme.LARGE, theme.ACCENT, room=room)
        place = " ".join(setup.map.description.split())
        y = canvas.text(place, (left, box.top + 51), theme.BODY, theme.MUTED, room=room).bottom
        task = canvas.wrap(setup.scenario.description, theme.BODY, room)
        canvas.lines(task[:2], (left, y), theme.BODY, theme.TEXT)
        for number, side in enumerate(setup.sides):
            self._draw_gang(
                canvas, FRect(left, box.top + _HEAD + number * row, room, row - 6), side
            )
        at, words = (box.centerx, box.bottom - 18), f"Click here, or press {Key.SKIP.cap}, to skip"
        canvas.text(words, at, theme.SMALL, theme.MUTED, "center")

    def _draw_gang(self, canvas: Canvas, box: FRect, side: Side) -> None:
        gang, colour = side.gang, self._colours[side.id]
        canvas.panel(box, mix(theme.PANEL, colour, 0.1))
        left, room = box.left + 12, _WORDS - 20
        y = canvas.text(gang.name, (left, box.top + 6), theme.HEADING, colour, room=room).bottom
        with canvas.clipped(box):
            for text, ink in (gang.description, theme.TEXT), (self._styles[side.id], theme.MUTED):
                lines = canvas.wrap(text, theme.SMALL, room)[:2]
                y = canvas.lines(lines, (left, y + 3), theme.SMALL, ink)
        profiles = gang.figures[:_MOST_PORTRAITS]
        line_up = FRect(box.left + _WORDS, box.top, box.width - _WORDS - 6, box.height)
        for profile, cell in zip(profiles, columns(line_up, len(profiles), 0), strict=True):
            look = look_in(colour, self._setup.rules, gang, profile)
            look = replace(look, rim=self._setup.sides.index(side))
            image = portrait(look, round(min(_PORTRAIT, cell.width * 1.15) * canvas.scale))
            canvas.surface.blit(image, image.get_rect(center=canvas.px(cell.move(0, -13)).center))
            for row, words in enumerate(canvas.wrap(profile.name, theme.SMALL, cell.width - 6)[:2]):
                at = cell.centerx, cell.centery + 18 + 13 * row
                canvas.text(words, at, theme.SMALL, anchor="midtop", room=cell.width)


def _style(side: Side) -> str:
    """How its bot plays."""
    if side.player == HUMAN:
        return "Played by a person."
    bot, _, named = side.player.partition(":")
    if bot not in LEVELS:
        return f"{bot.title()} AI. {BOTS[bot][1]}" if bot in BOTS else f"Played by {side.player}."
    wanted = named or side.gang.personality
    if personality := usable_personality(wanted) if wanted else None:
        return f"{personality.name}, {bot} AI: {personality.description}"
    return f"{bot.title()} AI."

"""Every gang's figures, down the left of the screen."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from sim.battle.setup import HUMAN, Side
from sim.battle.state import Figure, State
from sim.content.gangs import Profile
from sim.narration import names
from sim.ui import theme
from sim.ui.art.colours import Rgb, mix
from sim.ui.canvas import Canvas, Control
from sim.ui.orders.commander import Commander
from sim.ui.panels.pips import draw_pips
from sim.ui.widgets import Scroll

_HEADING = 24
#: Row heights, each with the gap below it.
_TALL, _SHORT = 46, 21
_KEY = "roster:"


class Roster:
    def __init__(self, colours: Mapping[str, Rgb], commander: Commander) -> None:
        self._colours = colours
        self._commander = commander
        self._scroll = Scroll("roster")

    def hovered(self, canvas: Canvas) -> str | None:
        """The id of the figure whose row the pointer is on."""
        key = canvas.hovered or ""
        return key.removeprefix(_KEY) if key.startswith(_KEY) else None

    def draw(self, canvas: Canvas, box: FRect, state: State) -> None:
        sides = sorted(state.setup.sides, key=lambda side: side.player != HUMAN)
        # Tall rows for as many gangs as there is room for, people's first.
        for tall in range(len(sides), -1, -1):
            rows = [_TALL if n < tall else _SHORT for n in range(len(sides))]
            gangs = list(zip(sides, rows, strict=True))
            height = sum(_HEADING + row * len(side.gang.figures) for side, row in gangs)
            if height <= box.height:
                break
        y, selectable = self._scroll.place(canvas, box, height), self._commander.selectable()
        with canvas.clipped(box):
            for side, row in gangs:
                self._draw_heading(canvas, FRect(box.left, y, box.width, _HEADING), state, side)
                y += _HEADING
                for figure_id in side.profiles:
                    row_box = FRect(box.left, y, box.width, row - 2)
                    self._draw_row(canvas, row_box, state, side, figure_id, figure_id in selectable)
                    y += row

    def _draw_heading(self, canvas: Canvas, box: FRect, state: State, side: Side) -> None:
        who = "YOU" if side.player == HUMAN else "AI"
        who = "WITHDRAWN" if state.gangs[side.id].withdrawn else who
        at = box.right - 4, box.centery
        note = canvas.text(who, at, theme.CAPTION, theme.FAINT, "midright")
        at, room = (box.left + 2, box.centery), note.left - box.left - 8
        colour = self._colours[side.id]
        canvas.text(side.gang.name.upper(), at, theme.CAPTION, colour, "midleft", room=room)

    def _draw_row(
        self, canvas: Canvas, box: FRect, state: State, side: Side, key: str, selectable: bool
    ) -> None:
        profile, figure, colour = side.profiles[key], state.figures.get(key), self._colours[side.id]
        select = partial(self._commander.select, key) if selectable else None
        hovered = canvas.control(_KEY + key, Control(box, select))
        chosen = key == state.active or (selectable and key == self._commander.selected)
        fill = mix(theme.PANEL, colour, 0.2) if chosen else theme.PANEL
        canvas.panel(box, mix(fill, theme.WHITE, 0.06 * hovered), colour if chosen else None, 5)
        spent = figure is not None and not figure.ready
        bar = FRect(box.left + 4, box.top + 5, 3, box.height - 10)
        canvas.panel(bar, mix(colour, theme.PANEL, 0.7 * spent), corner=1)
        left, right, y = box.left + 13, box.right - 7, box.top + min(13, box.height / 2)
        word, ink = _condition(figure)
        if figure and state.turn and not word:
            draw_pips(canvas, figure, (right - 8.2 * min(figure.normal_allowance, 8), y), 3, 65)
        else:
            canvas.text(word, (right, y), theme.SMALL, ink, "midright")
        ink = theme.FAINT if spent else theme.TEXT
        canvas.text(profile.name, (left, y), theme.STRONG, ink, "midleft", room=right - left - 62)
        if box.height > _SHORT:
            ink, about = theme.FAINT if spent else theme.MUTED, _about(state, profile, figure)
            canvas.text(about, (left, y + 17), theme.SMALL, ink, "midleft", room=right - left)


def _condition(figure: Figure | None) -> tuple[str, Rgb]:
    """Nothing, for a figure that is ready."""
    if figure is None:
        return "waiting", theme.FAINT
    if not figure.standing:
        return figure.status, theme.DANGER if figure.alive else theme.FAINT
    if figure.panicked:
        return "panicked", theme.DANGER
    if figure.overwatch:
        return "watching", theme.CHOSEN
    return "acted" if figure.acted else "", theme.FAINT


def _about(state: State, profile: Profile, figure: Figure | None) -> str:
    kinds = profile.kit if figure is None else [item.kind for item in figure.items]
    arms = [kind for kind in kinds if kind in state.rules.guns or kind in state.rules.blades]
    best = max(arms, key=lambda kind: state.rules.items[kind].cost, default=None)
    what = names.title((*profile.roles, *profile.skills, profile.quality)[0])
    return f"{what} · {names.kind_name(state, best) if best else 'unarmed'}"

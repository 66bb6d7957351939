"""Every gang's figures, down the left of the screen."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from copy import copy
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from sim.ai.bots.levels import LEVELS
from sim.battle.setup import HUMAN, Side
from sim.battle.state import Figure, State
from sim.narration import figures, names
from sim.narration.glossary import Glossary
from sim.ui.art.figure_look import FigureLook
from sim.ui.art.looks import look_of
from sim.ui.art.portraits import portrait
from sim.ui.hud.ap_dots import draw_ap_dots
from sim.ui.hud.figure_card import as_deployed
from sim.ui.hud.glyphs import Glyph, draw_glyph
from sim.ui.hud.terms import Terms
from sim.ui.toolkit import theme
from sim.ui.toolkit.cached_panel import CachedPanel
from sim.ui.toolkit.canvas import Canvas, Control
from sim.ui.toolkit.colours import Rgb, mix
from sim.ui.toolkit.widgets import Scroll

_HEADING = 24
# Under the heading of a gang that the AI plays.
_BOT_LABEL = 13
#: Row heights, each with the gap below it.
_TALL, _MIDDLING, _SHORT = 48, 36, 24
_KEY = "roster:"
_AP_DOT = 8.1
_GLYPH = 13
_FINE = theme.Font(10.5)
_NAME = theme.Font(12.5, bold=True)
_STATES = {
    "down": theme.DANGER,
    "panicked": theme.DANGER,
    "pinned": theme.DANGER,
    "overwatch": theme.CHOSEN,
    "acted": theme.MUTED,
}


class MarkedRows(NamedTuple):
    """The figures whose rows stand out."""

    #: Selected, or acting.
    chosen: str | None
    pinned: str | None
    #: Those that the item being dragged can be passed to.
    recipients: tuple[str, ...]


def listed_figure(key: str | None) -> str | None:
    """The id of the figure whose row has this key."""
    return key.removeprefix(_KEY) if key and key.startswith(_KEY) else None


class Roster:
    def __init__(
        self, colours: Mapping[str, Rgb], glossary: Glossary, on_click: Callable[[str], object]
    ) -> None:
        self._colours = colours
        self._glossary = glossary
        self._on_click = on_click
        self._revealed: str | None = None
        self._panels: defaultdict[str, CachedPanel] = defaultdict(CachedPanel)
        self.scroll = Scroll("roster")

    def draw(self, canvas: Canvas, box: FRect, state: State, marks: MarkedRows) -> None:
        sides = sorted(state.setup.sides, key=lambda side: side.player != HUMAN)
        headings, rows, height = [], {}, 0.0
        for side, row in zip(sides, _row_heights(sides, box.height), strict=True):
            headings.append(FRect(box.left, height, box.width, _HEADING))
            height += _heading_height(side)
            for figure_id in side.profiles:
                rows[figure_id] = FRect(box.left, height, box.width, row - 2)
                height += row
        if marks.chosen in rows and marks.chosen != self._revealed:
            self._revealed, chosen = marks.chosen, rows[marks.chosen]
            self.scroll.reveal(chosen.top - _HEADING, chosen.bottom + 2, box.height)
        top = self.scroll.place(canvas, box, height)
        with canvas.clipped(box):
            for side, heading in zip(sides, headings, strict=True):
                if box.width > _TALL:
                    self._draw_heading(canvas, heading.move(0, top), state, side)
            for figure_id, row_box in rows.items():
                self._show_row(canvas, row_box.move(0, top), state, figure_id, marks)

    def _draw_heading(self, canvas: Canvas, box: FRect, state: State, side: Side) -> None:
        people = sum(other.player == HUMAN for other in state.setup.sides)
        who = "AI" if side.player != HUMAN else "YOU" if people == 1 else "PLAYER"
        who = "WITHDRAWN" if state.gangs[side.id].withdrawn else who
        at, terms = (box.right - 4, box.centery), Terms(canvas, self._glossary, box)
        note = terms.text(who, at, theme.CAPTION, theme.FAINT, "midright")
        name, room = side.gang.name.upper(), note.left - box.left - 8
        at, font = (box.left + 2, box.centery), canvas.fitted(name, theme.CAPTION, room)
        taken = canvas.text(name, at, font, self._colours[side.id], "midleft", room=room)
        if canvas.width(name, font) > room:
            canvas.hint(taken, side.gang.name, box)
        if side.player != HUMAN:
            at = box.left + 2, box.bottom + _BOT_LABEL / 2 - 3
            canvas.text(_bot_label(side), at, _FINE, theme.MUTED, "midleft", room=box.width - 4)

    def _show_row(
        self, canvas: Canvas, box: FRect, state: State, key: str, marks: MarkedRows
    ) -> None:
        """Most events, and most moves of the pointer, change one row at most."""
        marked = key == marks.chosen, key == marks.pinned, key in marks.recipients
        draw = partial(self._draw_row, canvas, box, state, key, marks)
        self._panels[key].show(canvas, box, (copy(state.figures.get(key)), marked), draw)

    def _draw_row(
        self, canvas: Canvas, box: FRect, state: State, key: str, marks: MarkedRows
    ) -> None:
        hovered = canvas.control(_KEY + key, Control(box, partial(self._on_click, key)))
        if not canvas.controls[_KEY + key].box:
            return
        figure = as_deployed(state, key)
        colour = self._colours[figure.gang]
        edges = {marks.pinned: theme.TEXT, marks.chosen: colour}
        edge = theme.RADIATION if key in marks.recipients else edges.get(key)
        fill = mix(theme.PANEL, edge, 0.16) if edge else theme.PANEL
        canvas.panel(box, mix(fill, theme.WHITE, 0.06 * hovered), edge, 5)
        face = FRect(box.left + 2, box.top + 2, 0, 0)
        face.width = face.height = min(box.size) - 4
        _draw_face(canvas, face, look_of(state, figure, colour), dim=not figure.ready)
        if box.width <= _TALL:
            canvas.hint(box, figure.name)
            return
        line = FRect(face.right + 5, box.top + (box.height > _SHORT), box.right - face.right - 9, 0)
        line.height = 16 if box.height > _SHORT else box.height
        word, ink = figures.state_of(figure), theme.FAINT
        if key in marks.recipients:
            word, ink = "drop here", theme.RADIATION
        elif key not in state.figures:
            word = "waiting"
        terms, ink = Terms(canvas, self._glossary, box), _STATES.get(word, ink)
        last = line.move_to(bottom=box.bottom - 1) if box.height > _SHORT else None
        if last and word:
            terms.text(word, last.midleft, _FINE, ink, "midleft")
        elif last:
            draw_ap_dots(canvas, figure, last.midleft, 3, min(last.width, _AP_DOT * 7))
        if box.height >= _TALL - 2:
            self._draw_weapon(canvas, box, line.move(0, 14), state, figure)
        right = self._draw_signs(canvas, box, last or line, state, figure)
        _draw_name(canvas, box, line if last else line.move_to(width=right - line.left), figure)

    def _draw_signs(
        self, canvas: Canvas, box: FRect, line: FRect, state: State, figure: Figure
    ) -> float:
        """One for each thing that is wrong, from the right. Gives where they end."""
        right = line.right
        for glyph, colour, tip in self._signs(state, figure):
            right -= _GLYPH + 1
            sign = FRect(right + 1, line.top, _GLYPH, line.height)
            draw_glyph(canvas, glyph, sign.center, _GLYPH, colour)
            canvas.hint(sign, tip, box)
        return right

    def _signs(self, state: State, figure: Figure) -> list[tuple[Glyph, Rgb, str]]:
        signs: list[tuple[Glyph, Rgb, str]] = []
        if figure.alive and figure.irradiated:
            meaning = self._glossary["sick" if figure.sick else "irradiated"]
            signs.append(
                ("radiation", theme.RADIATION if figure.sick else theme.FAINT, str(meaning))
            )
        if figure.alive and (fault := next((i.fault for i in figure.items if i.fault), None)):
            title = names.sentence(names.listed(figures.faults(state, figure)))
            signs.append(("fault", theme.DANGER, f"{title}\n{self._glossary[fault].text}"))
        return signs

    def _draw_weapon(
        self, canvas: Canvas, box: FRect, line: FRect, state: State, figure: Figure
    ) -> None:
        """In the longest wording that fits: the card has the rest."""
        ink, weapon = theme.MUTED if figure.ready else theme.FAINT, _best_weapon(state, figure)
        wordings = [weapon, weapon.split()[-1]]
        if faults := figures.faults(state, figure) if figure.alive else []:
            wordings, ink = [faults[0], faults[0].split()[-1]], theme.DANGER
        text = names.sentence(_fitting(canvas, wordings, line.width + 4))
        Terms(canvas, self._glossary, box).text(text, line.midleft, _FINE, ink, "midleft")


def _draw_face(canvas: Canvas, box: FRect, look: FigureLook, *, dim: bool) -> None:
    box_px = canvas.px(box)
    drawn = canvas.surface.blit(portrait(look, box_px.height), box_px)
    if dim:
        canvas.surface.fill((140, 140, 140), drawn, pygame.BLEND_RGB_MULT)


def _draw_name(canvas: Canvas, box: FRect, line: FRect, figure: Figure) -> None:
    ink, font = (
        theme.TEXT if figure.ready else theme.FAINT,
        canvas.fitted(figure.name, _NAME, line.w),
    )
    name = canvas.text(figure.name, line.midleft, font, ink, "midleft", room=line.width)
    if figure.status == "dead":
        canvas.panel(FRect(name.left, name.centery, name.width, 1), ink, corner=0)
    if canvas.width(figure.name, font) > line.width:
        canvas.hint(name, figure.name, box)


def _heading_height(side: Side) -> int:
    return _HEADING + _BOT_LABEL * (side.player != HUMAN)


def _bot_label(side: Side) -> str:
    """The level and personality; or the name of a bot that has neither."""
    level, _, personality = side.played_by.partition(":")
    if level not in LEVELS:
        return side.played_by if personality else names.title(level)
    return " · ".join(map(names.title, filter(None, [level, personality or side.gang.personality])))


def _row_heights(sides: list[Side], room: float) -> list[int]:
    """The tallest that fit: people's gangs are all alike, and come before the AI's."""
    plans = [(_TALL, _TALL), (_TALL, _MIDDLING), (_TALL, _SHORT), (_MIDDLING, _MIDDLING)]
    for own, other in [*plans, (_MIDDLING, _SHORT), (_SHORT, _SHORT)]:
        rows = [own if side.player == HUMAN else other for side in sides]
        gangs = zip(sides, rows, strict=True)
        if sum(_heading_height(side) + row * len(side.gang.figures) for side, row in gangs) <= room:
            break
    return rows


def _fitting(canvas: Canvas, wordings: list[str], room: float) -> str:
    return next((text for text in wordings if canvas.width(text, _FINE) <= room), "")


def _best_weapon(state: State, figure: Figure) -> str:
    arms = {**state.rules.guns, **state.rules.blades}
    carried = [arms[item.kind] for item in figure.items if item.kind in arms]
    if carried:
        return max(carried, key=lambda kind: kind.cost).name
    own = state.kind(figure).gun or state.kind(figure).weapon
    return own.name if own else "unarmed"

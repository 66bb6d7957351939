"""The cards that open and close a film, over its darkened table."""

from collections.abc import Mapping, Sequence

import pygame
from pygame import FRect

from sim.battle.events import BattleEnded
from sim.battle.state import State
from sim.narration.names import gang_name, plural
from sim.narration.scores import itemised
from sim.ui.film.column import draw_faces
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.colours import Rgb, mix

_WIDTH = 620
_HEAD = 124
_ROW = 80
_GAP = 8
_SUBTITLE = theme.Font(16)
_NAME = theme.Font(22, bold=True)
_FACE = 60
_VEIL = (*theme.BACKGROUND, 175)


def verdict(state: State, result: BattleEnded) -> str:
    return f"Victory for {gang_name(state, result.winner)}" if result.winner else "A draw"


def draw_title(canvas: Canvas, box: FRect, state: State, colours: Mapping[str, Rgb]) -> None:
    setup = state.setup
    rows = _draw_card(canvas, box, state, setup.map.name, theme.TEXT, setup.scenario.name)
    for gang, row in zip(state.totals, rows, strict=True):
        _draw_gang(canvas, row, state, gang, colours[gang], setup.side(gang).gang.description)


def draw_ending(
    canvas: Canvas, box: FRect, state: State, colours: Mapping[str, Rgb], result: BattleEnded | None
) -> None:
    """Without a result, how things stand."""
    title, colour = "To be continued", theme.TEXT
    when = f"Turn {state.turn}" if state.turn else "Setting up"
    if result:
        title, colour = verdict(state, result), colours.get(result.winner or "", theme.TEXT)
        when = f"After {plural(result.turns, 'turn')}"
    rows = _draw_card(canvas, box, state, title, colour, f"{when} at {state.setup.map.name}")
    totals = state.totals
    for gang, row in zip(sorted(totals, key=lambda gang: -totals[gang]), rows, strict=True):
        parts = (f"{p.label} {p.points:g}" for p in itemised(state, gang) if p.points)
        _draw_gang(canvas, row, state, gang, colours[gang], " · ".join(parts), totals[gang])


def _draw_card(
    canvas: Canvas, box: FRect, state: State, title: str, colour: Rgb, subtitle: str
) -> Sequence[FRect]:
    """Gives a row for each gang."""
    veil = pygame.Surface(canvas.px(box).size, pygame.SRCALPHA)
    veil.fill(_VEIL)
    canvas.surface.blit(veil, canvas.px(box))
    card = FRect(0, 0, _WIDTH, _HEAD + len(state.totals) * (_ROW + _GAP)).move_to(center=box.center)
    x, top = card.midtop
    canvas.text("GLOWLANDS", (x, top), theme.HEADING, theme.RADIATION, "midtop")
    canvas.text(title, (x, top + 53), theme.TITLE, colour, "center", fit=_WIDTH)
    canvas.text(subtitle, (x, top + 94), _SUBTITLE, theme.TEXT, "center", room=_WIDTH)
    tops = (top + _HEAD + number * (_ROW + _GAP) for number in range(len(state.totals)))
    return [FRect(card.left, row_top, _WIDTH, _ROW) for row_top in tops]


def _draw_gang(
    canvas: Canvas,
    row: FRect,
    state: State,
    gang: str,
    colour: Rgb,
    note: str,
    total: int | None = None,
) -> None:
    canvas.panel(row, mix(theme.PANEL, colour, 0.12), mix(theme.PANEL, colour, 0.5), corner=8)
    words = FRect(row.left + 16, row.top + 6, row.width * 0.44, row.height)
    right = row.right - 8
    if total is not None:
        canvas.text(str(total), (right - 8, row.centery), theme.LARGE, anchor="midright")
        right -= 62
    name = gang_name(state, gang)
    canvas.text(name, words.topleft, _NAME, colour, fit=words.width)
    first, *rest = canvas.wrap(note, theme.BODY, words.width) or ("",)
    for number, line in enumerate((first, " ".join(rest))):
        at = words.left, words.top + 31 + number * theme.BODY.line
        canvas.text(line, at, theme.BODY, theme.MUTED, room=words.width)
    faces = FRect(words.right + 4, row.centery - _FACE / 2, right - words.right - 4, _FACE)
    draw_faces(canvas, faces, state, gang, colour)

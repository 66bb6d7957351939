"""Dust, night and wind over the table, and a road that rolls past."""

from random import Random

import pygame
import shapely

from sim.battle.rules import radiation, weather
from sim.battle.state import State
from sim.geometry.shapes import Circle
from sim.ui.board.blasts import DUST, FLASH
from sim.ui.board.brush import Brush
from sim.ui.toolkit import theme
from sim.ui.toolkit.colours import Rgb

_NIGHT: Rgb = (96, 108, 160)
_HAZE: Rgb = (150, 150, 150)
_GRIT: Rgb = (84, 62, 30)
_ROAD_MARK: Rgb = (120, 118, 112)
_STREAKS = 70
_ROAD_CM_PER_S, _WIND_CM_PER_S = 45.0, 12.0


def tint_ground(brush: Brush, state: State) -> None:
    """Only the ground, so that what stands on it can be read as well as ever."""
    surface, table = brush.canvas.surface, brush.camera.table_px.clip(brush.camera.viewport)
    if weather.darkness(state):
        surface.fill(_NIGHT, table, pygame.BLEND_RGB_MULT)
    if state.setup.condition and state.setup.condition.sight_cm:
        surface.fill(_HAZE, table, pygame.BLEND_RGB_MULT)
        surface.fill(_GRIT, table, pygame.BLEND_RGB_ADD)


def draw_weather(brush: Brush, state: State, clock_s: float) -> None:
    condition = state.setup.condition
    if state.setup.map.rolling:
        _draw_streaks(brush, state, (-1, 0), _ROAD_CM_PER_S * clock_s, road=True)
    if step := weather.wind(state):
        heading = pygame.Vector2(step).normalize()
        _draw_streaks(brush, state, (heading.x, heading.y), _WIND_CM_PER_S * clock_s)
        for disc in radiation.live_discs(state):
            rim = weather.drifted(state, disc).circle.rim(24).tolist()
            brush.dashes((*map(tuple, rim), tuple(rim[0])), theme.RADIATION, 1)
    elif condition and condition.sight_cm:
        _draw_streaks(brush, state, (0.95, 0.3), _WIND_CM_PER_S * clock_s)
    for figure in state.figures.values():
        if figure.given_away and figure.standing:
            brush.puff(Circle(figure.at, figure.radius + 4), FLASH, 0.6)


def _draw_streaks(
    brush: Brush, state: State, heading: tuple[float, float], gone_cm: float, road: bool = False
) -> None:
    rng, table, (dx, dy) = Random(0), state.table, heading
    for _ in range(_STREAKS * (1 + 2 * road)):
        x = (rng.uniform(0, table.width_cm) + dx * gone_cm) % table.width_cm
        y = (rng.uniform(0, table.height_cm) + dy * gone_cm) % table.height_cm
        length_cm = rng.uniform(1.5, 4)
        end = x + dx * length_cm, y + dy * length_cm
        if not road:
            brush.line(((x, y), end), DUST, 0.6)
        elif shapely.contains_xy(table.gaps.shape, *zip((x, y), end, strict=True)).all():
            brush.line(((x, y), end), _ROAD_MARK, 1.5)

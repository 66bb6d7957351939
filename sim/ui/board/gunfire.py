"""One die of a shot: the flash, the tracer, and where it strikes."""

import math
from random import Random

from sim.battle import events as ev
from sim.battle.state import State
from sim.geometry.shapes import Circle, Point, bearing_deg, between
from sim.ui.art.kit import BEAM, Weapon
from sim.ui.art.pen import polar
from sim.ui.board.blasts import DUST, FIRE, FLASH, draw_sparks
from sim.ui.board.brush import Brush
from sim.ui.toolkit import theme
from sim.ui.toolkit.colours import Rgb, mix

_BARREL_CM = 1.0
#: A miss passes this far from the edge of a base, and flies this far beyond it.
_WIDE_CM = 1.3
_BEYOND_CM = 7.0
#: The shares of its beat in which a bullet flies, and the muzzle flashes.
_FLIGHT = 0.35
_FLASH_SHARE = 0.3
_PELLETS_CM = (-0.8, -0.3, 0.3, 0.8)
_ARROW_CM = 2.4
_TONGUES = 10
_BLOOD: Rgb = (170, 30, 26)


def line_of_fire(state: State, die: ev.HitRolled) -> tuple[Point, Point]:
    """From the muzzle to the target; or for a miss past it, to the ground or a wall behind."""
    shooter, target = state.figures[die.figure], state.figures[die.target]
    heading_deg = bearing_deg(shooter.at, target.at)
    muzzle = polar(shooter.radius + _BARREL_CM, heading_deg, shooter.at)
    if die.hit:
        return muzzle, target.at
    beside = polar(target.radius + _WIDE_CM, heading_deg + (90 if die.roll % 2 else -90), target.at)
    wide_deg = bearing_deg(muzzle, beside)
    beyond_cm = state.table.open_run_cm(beside, polar(_BEYOND_CM, wide_deg, beside))
    return muzzle, polar(beyond_cm, wide_deg, beside)


def draw_shot(
    brush: Brush, line: tuple[Point, Point], gun: Weapon, hit: bool, share: float
) -> None:
    muzzle, end = line
    heading_deg, flown = bearing_deg(muzzle, end), share / _FLIGHT
    if gun == "laser":
        _draw_beam(brush, line, share)
    elif gun == "bow":
        _draw_arrow(brush, between(muzzle, end, min(1.0, flown)), heading_deg)
    elif gun == "flame":
        _draw_flame(brush, line, share)
    else:
        for aside_cm in _PELLETS_CM if gun == "shotgun" else (0,):
            _draw_tracer(brush, muzzle, polar(aside_cm, heading_deg + 90, end), flown, not aside_cm)
        if share < _FLASH_SHARE:
            size_cm = (2.2 if gun == "pistol" else 3.2) * (1 - share / _FLASH_SHARE / 2)
            _draw_flash(brush, muzzle, heading_deg, size_cm)
        brush.puff(
            Circle(polar(1.5 * share, heading_deg, muzzle), 0.6 + share), DUST, (1 - share) / 2
        )
    if flown >= 1:
        after = (share - _FLIGHT) / (1 - _FLIGHT)
        brush.puff(Circle(end, 1 + 1.4 * after), _BLOOD if hit else DUST, 1 - after**2)
        if hit:
            draw_sparks(brush, Circle(end, 3), BEAM if gun == "laser" else FLASH, after, Random(1))


def draw_static_shot(brush: Brush, line: tuple[Point, Point], gun: Weapon, hit: bool) -> None:
    """A whole line for a hit, and a broken one for a miss."""
    colour = BEAM if gun == "laser" else FLASH if hit else theme.TEXT
    (brush.line if hit else brush.dashes)(line, colour, 2)


def _draw_tracer(brush: Brush, muzzle: Point, end: Point, flown: float, heavy: bool) -> None:
    head, tail = min(1.0, flown), max(0.0, (flown - 0.7) / 1.5)
    if tail < 1:
        streak = between(muzzle, end, tail), between(muzzle, end, head)
        brush.line(streak, FIRE, 2.5 if heavy else 1)
        brush.line((between(*streak, 0.4), streak[1]), FLASH, 1.5 if heavy else 1)


def _draw_arrow(brush: Brush, tip: Point, heading_deg: float) -> None:
    nock = polar(-_ARROW_CM, heading_deg, tip)
    brush.line((nock, tip), theme.TEXT, 1.5)
    for turn_deg in (-150, 150):
        brush.line((nock, polar(0.7, heading_deg + turn_deg, nock)), theme.WHITE, 1.5)


def _draw_flame(brush: Brush, line: tuple[Point, Point], share: float) -> None:
    for number in range(_TONGUES):
        if (part := number / (_TONGUES - 1)) <= share / _FLIGHT:
            at, fade = between(*line, part), min(1.0, 2 * (1 - share))
            brush.puff(Circle(at, 0.8 + 2.2 * part), FIRE, fade, number)
            brush.puff(Circle(at, 0.4 + 1.1 * part), FLASH, fade, number)


def _draw_beam(brush: Brush, line: tuple[Point, Point], share: float) -> None:
    if (power := math.cos(min(1.0, share * 1.3) * math.pi / 2)) > 0.1:
        brush.line(line, mix(BEAM, (20, 90, 220), 0.6), 5 * power)
        brush.line(line, mix(BEAM, theme.WHITE, 0.6), 2 * power)
        brush.puff(Circle(line[0], 1.5 * power), BEAM, 1)


def _draw_flash(brush: Brush, muzzle: Point, heading_deg: float, size_cm: float) -> None:
    brush.puff(Circle(polar(size_cm / 4, heading_deg, muzzle), size_cm * 0.7), FIRE, 0.7)
    spikes = ((0, 1), (18, 0.3), (50, 0.5), (110, 0.12), (-110, 0.12), (-50, 0.5), (-18, 0.3))
    brush.shape(
        [polar(size_cm * reach, heading_deg + turn, muzzle) for turn, reach in spikes], FLASH
    )

"""Grenades: in the air, bouncing, and going off."""

import math
from random import Random

from sim.geometry.shapes import Circle, Point, between
from sim.ui.art.pen import polar
from sim.ui.board.brush import Brush
from sim.ui.toolkit import theme
from sim.ui.toolkit.colours import INK, Rgb

FLASH: Rgb = (255, 244, 190)
FIRE: Rgb = (255, 132, 36)
DUST: Rgb = (214, 200, 174)
_SMOKE: Rgb = (58, 52, 48)
_GRENADE: Rgb = (104, 128, 66)
_PUFFS = 9
_SPARKS = 12
_TRAIL = 10


def draw_throw(
    brush: Brush, start: Point, end: Point, share: float, height_cm: float, bounces: int = 1
) -> None:
    def flying(part: float) -> Point:
        x, y = between(start, end, part)
        return x, y - height_cm * abs(math.sin(bounces * part * math.pi)) * (1 - part / 2)

    brush.ring(Circle(end, 1.2), theme.DANGER)
    brush.fill_circle(Circle(between(start, end, share), 0.5), INK, 0.4)
    for step in range(math.ceil(share * _TRAIL)):
        brush.fill_circle(Circle(flying(step / _TRAIL), brush.cm(1.3)), theme.TEXT, 0.8)
    draw_grenade(brush, flying(share))


def draw_grenade(brush: Brush, at: Point) -> None:
    body = Circle(at, max(0.5, brush.cm(4.5)))
    brush.fill_circle(body, _GRENADE, 1)
    brush.ring(body.grown(brush.cm(1)), INK, 1.5)
    brush.line((polar(body.radius / 3, -70, at), polar(body.radius * 1.5, -50, at)), DUST, 2)


def draw_blast(brush: Brush, blast: Circle, share: float) -> None:
    """A flash, then a fireball as wide as the blast, which rolls out into smoke."""
    rng, swell = Random(str(blast.at)), 1 - (1 - share) ** 5
    if share < 0.4:
        brush.ring(Circle(blast.at, blast.radius * (0.6 + 4 * share)), DUST, 3 - 6 * share)
    # Each layer: its colour, how far it spreads, and when it has burnt out.
    for colour, spread, gone in ((_SMOKE, 1.0, 1.0), (FIRE, 0.72, 0.7), (FLASH, 0.4, 0.45)):
        for number in range(_PUFFS):
            reach = blast.radius * spread * (swell + share / 3)
            away = reach * rng.uniform(0.55, 0.85) * (number > 0)
            x, y = polar(away, 360 * number / (_PUFFS - 1) + rng.uniform(-15, 15), blast.at)
            puff = Circle((x, y - share**2), reach * rng.uniform(0.55, 0.8))
            brush.puff(puff, colour, min(1.0, 2 * (1 - share / gone)), number)
    draw_sparks(brush, Circle(blast.at, 2.4 * blast.radius), FLASH, min(1.0, share * 1.6), rng)


def draw_scorch(brush: Brush, blast: Circle) -> None:
    brush.puff(blast, INK, 0.45)


def draw_sparks(brush: Brush, spray: Circle, colour: Rgb, share: float, rng: Random) -> None:
    if share >= 1:
        return
    for number in range(_SPARKS):
        angle_deg = 360 * number / _SPARKS + rng.uniform(-14, 14)
        reach = spray.radius * rng.uniform(0.55, 1) * (1 - (1 - share) ** 2)
        ends = (polar(reach * part, angle_deg, spray.at) for part in (0.55 + 0.45 * share, 1))
        brush.line(tuple(ends), colour, 1.2)

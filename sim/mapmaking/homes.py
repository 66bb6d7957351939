"""Home zones, each behind a wall with more than one way out."""

import math
from collections.abc import Sequence

from sim.content.maps import HomeZone, TerrainLook
from sim.geometry.shapes import Point
from sim.mapmaking.plot import Plot, part_way
from sim.mapmaking.site import Frame, Site, big_base_cm, tidy

_STRIP_CM = 12.0, 28.0
_CORNER_CM = 17.0
# From the edge of a zone to the middle of its wall.
_SET_BACK_CM = 2.0
_RIDGE_CM = 1.9


def settle_homes(site: Site, zones: int, wall: TerrainLook) -> None:
    """Opposite zones are listed together, since a battle of two gangs takes the first two."""
    # Room for a full gang on big bases, with some to spare for the way that they pack.
    wanted_cm2 = 1.25 * site.rules.gangs.most_figures * big_base_cm(site.rules) ** 2
    if zones == 2:
        growth = max(1, math.sqrt(wanted_cm2 / math.prod(_STRIP_CM)))
        _ends(site, wall, _STRIP_CM[0] * growth, _STRIP_CM[1] * growth)
    else:
        _corners(site, wall, max(_CORNER_CM, math.sqrt(wanted_cm2)))


def _ends(site: Site, wall: TerrainLook, depth_cm: float, length_cm: float) -> None:
    chance = site.chance
    shift_cm = chance.sign() * chance.between(0.45, 0.9) * (site.height_cm - length_cm) / 2
    for name, turn in (("West", 0), ("East", 180)):
        frame = Frame(site.centre, turn).moved((depth_cm - site.width_cm) / 2, shift_cm)
        plot = _home(site, name, frame, depth_cm, length_cm, wall)
        x, y = depth_cm / 2 + _SET_BACK_CM, length_cm / 2 + _SET_BACK_CM
        gate = chance.about(y / 3)
        for hand in (-1, 1):
            jamb = x, gate + hand * (site.passage_cm / 2 + 0.5)
            _screen(plot, wall, [(x - chance.between(3, 6), hand * y), (x, hand * y), jamb])


def _corners(site: Site, wall: TerrainLook, side_cm: float) -> None:
    quarters = (
        ("North-west", -1, -1),
        ("South-east", 1, 1),
        ("North-east", 1, -1),
        ("South-west", -1, 1),
    )
    for name, east, south in quarters:
        at = east * (site.width_cm - side_cm) / 2, south * (site.height_cm - side_cm) / 2
        plot = _home(site, name, Frame(site.centre).moved(*at), side_cm, side_cm, wall)
        edge, front = -side_cm / 2, side_cm / 2 + _SET_BACK_CM
        # One gate looks across the middle. The other, by the table's edge, is masked from outside.
        gate_cm, cut_cm = site.passage_cm + 0.5, (site.passage_cm + 1.5) / math.sqrt(2)
        mask = front + site.passage_cm + 1.5
        runs = (
            [(edge - 1, front), (front - cut_cm, front)],
            [(front, edge + gate_cm), (front, front - cut_cm)],
            [(mask, edge - 1), (mask, edge + gate_cm + site.chance.between(0, 1.5))],
        )
        for run in runs:
            _screen(plot, wall, [(-east * x, -south * y) for x, y in run])
        site.claim(plot.frame.moved(-east * mask, -south * edge).box(2, 2 * gate_cm))


def _home(
    site: Site, name: str, frame: Frame, width_cm: float, depth_cm: float, wall: TerrainLook
) -> Plot:
    site.home_zones.append(
        HomeZone(name=name, at=frame.origin, size=(tidy(width_cm), tidy(depth_cm)))
    )
    plot = Plot(site, frame, width_cm + 2 * _SET_BACK_CM, depth_cm + 2 * _SET_BACK_CM)
    site.claim(frame.box(plot.width_cm + 1, plot.depth_cm + 1))
    if wall != "rock":
        plot.floor("concrete")
    return plot


def _screen(plot: Plot, look: TerrainLook, run: Sequence[Point]) -> None:
    if look != "rock":
        plot.line(look, run)
        return
    start, end = run[-2:]
    heading = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    ridge = plot.part(part_way(start, end), 0, 0, heading)
    half_cm, chance = math.dist(start, end) / 2, plot.chance
    flanks = [
        (hand * share * half_cm + chance.about(0.3), hand * _RIDGE_CM * chance.between(0.6, 1.3))
        for hand in (-1, 1)
        for share in (0.85, 0.4, -0.1, -0.5, -0.85)
    ]
    ridge.mass("rock", [(-half_cm, 0), *flanks[:5], (half_cm, 0), *flanks[5:]])

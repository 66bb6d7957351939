"""Lay a table out as a place would grow: roads first, then what fronts them, then the rest."""

from collections.abc import Iterator
from itertools import product

import shapely

from sim.mapmaking.homes import settle_homes
from sim.mapmaking.plot import Feature, Plot
from sim.mapmaking.roads import VERGE_CM, dig_drains, jam_roads, lay_roads, spill_cargo
from sim.mapmaking.site import Frame, Site
from sim.mapmaking.themes import Theme

_STEP_CM = 2.0
_LEAST_ON_TABLE = 0.75
_CM2_A_TRY = 40
_CM2_A_DRIFT = 2000
# How far towards its fullest size a feature is tried, in turn.
_SHRINKING = 1.0, 0.5, 0.0


def lay_out(site: Site, theme: Theme, zones: int, crowding: float) -> bool:
    """Fill the table, and say whether that worked. A `crowding` of 1 is the usual amount."""
    chance = site.chance
    for frame in _anywhere(site, _CM2_A_DRIFT):
        drift = Plot(site, frame)
        outline = drift.blob((0, 0), chance.between(7, 13), stretch=1.5, ragged=0.4)
        drift.floor(chance.one_of(theme.drifts), outline)
    settle_homes(site, zones, theme.home_walls)
    if not lay_roads(site, theme):
        return False
    # The corners of a table would otherwise see each other across it.
    if zones > 2 or chance.happens(theme.landmark_share):
        frame = Frame(site.centre, site.roads[0].frame.angle)
        plot = Plot(site, frame, *_size(theme.landmark, chance.between(0, 1)))
        site.claim(shapely.Point(site.centre).buffer(plot.width_cm / 2, quad_segs=3))
        theme.landmark.build(plot)
    alley_cm = site.passage_cm + 1 + 12 * max(0, 1 - crowding)
    first, *others = theme.plots
    any(_front(site, kerb, [first], theme.askew, alley_cm) for kerb in _kerbs(site, alley_cm))
    dig_drains(site, theme)
    pack = chance.shuffled(others)
    for kerb in _kerbs(site, alley_cm):
        _front(site, kerb, pack, theme.askew, alley_cm)
    jam_roads(site, theme, crowding)
    _fill(site, pack, theme.askew, site.passage_cm / min(crowding, 1) ** 2)
    scraps_apart_cm = max(site.passage_cm - 1, site.passage_cm / crowding)
    _fill(site, chance.shuffled(theme.scraps), theme.askew + 8, scraps_apart_cm)
    if zones > 2 or crowding < 1:
        spill_cargo(site)
    return True


def _kerbs(site: Site, alley_cm: float) -> Iterator[Frame]:
    """Yield spots beside each road that have room behind them, from the middle outwards."""
    for road in site.roads:
        stops = range(round(road.start_cm / _STEP_CM), round(road.end_cm / _STEP_CM))
        for side in site.chance.shuffled((0, 180)):
            for stop in sorted(stops, key=abs):
                middle = road.frame.moved(stop * _STEP_CM, 0, side)
                kerb = middle.moved(0, road.width_cm / 2 + VERGE_CM)
                if site.has_room_at(kerb.point(0, 5), alley_cm + 3):
                    yield kerb


def _front(site: Site, kerb: Frame, pack: list[Feature], askew: float, alley_cm: float) -> bool:
    """Build the first or second of the queue facing the road, as large as will fit."""
    chance = site.chance
    for feature, most in product(pack[:2], _SHRINKING):
        width_cm, depth_cm = _size(feature, most * chance.between(0.6, 1))
        frame = kerb.moved(0, depth_cm / 2 + askew / 8, chance.about(askew))
        if _settle(Plot(site, frame, width_cm, depth_cm), feature, pack, alley_cm):
            return True
    return False


def _fill(site: Site, pack: list[Feature], askew: float, apart_cm: float) -> None:
    chance = site.chance
    for spot in _anywhere(site, _CM2_A_TRY):
        if not site.has_room_at(spot.origin, apart_cm + 2):
            continue
        angle = site.roads[0].frame.angle + chance.one_of((0, 90, 180, 270)) + chance.about(askew)
        for feature in pack[:3]:
            plot = Plot(site, Frame(spot.origin, angle), *_size(feature, chance.between(0, 1)))
            if _settle(plot, feature, pack, apart_cm):
                break


def _anywhere(site: Site, cm2_each: float) -> Iterator[Frame]:
    chance = site.chance
    for _ in range(round(site.outline.area / cm2_each)):
        at = chance.between(0, site.width_cm), chance.between(0, site.height_cm)
        yield Frame(at, chance.between(0, 360))


def _size(feature: Feature, share: float) -> tuple[float, float]:
    (least_x, most_x), (least_y, most_y) = feature.width_cm, feature.depth_cm
    return least_x + share * (most_x - least_x), least_y + share * (most_y - least_y)


def _settle(plot: Plot, feature: Feature, pack: list[Feature], apart_cm: float) -> bool:
    """Build a feature if it fits, and send it to the back of the queue for variety."""
    site, footprint = plot.site, plot.frame.box(plot.width_cm, plot.depth_cm)
    fits = (
        site.is_clear(footprint, apart_cm)
        and site.is_off_road(footprint, VERGE_CM - 0.5)
        and site.share_on_table(footprint) >= _LEAST_ON_TABLE
    )
    if fits:
        pack.remove(feature)
        pack.append(feature)
        site.claim(footprint)
        feature.build(plot)
    return fits

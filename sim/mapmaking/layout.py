"""Laying a place out as it would have grown: roads first, then what fronts them, then the rest."""

from collections.abc import Iterator, Sequence

from sim.mapmaking.chance import Chance
from sim.mapmaking.homes import settle_homes
from sim.mapmaking.plot import Feature, Plot
from sim.mapmaking.roads import VERGE_CM, dig_drains, jam_roads, lay_roads
from sim.mapmaking.site import Frame, Road, Site
from sim.mapmaking.themes import Theme

_STEP_CM = 2.0
_LEAST_ON_TABLE = 0.75
_CM2_A_TRY = 45
_CM2_A_DRIFT = 2500
# Below this share of a plot's fullest frontage, the next feature in the pack is tried instead.
_SHRINKING = 1.0, 0.5, 0.0


def lay_out(site: Site, theme: Theme, zones: int, crowding: float) -> bool:
    """False if the plan came to nothing. A `crowding` of 1 is the usual amount of terrain."""
    chance = site.chance
    for frame in _anywhere(site, _CM2_A_DRIFT):
        drift = Plot(site, frame)
        drift.floor(theme.drifts, drift.blob((0, 0), chance.between(7, 13), 1.5, ragged=0.4))
    settle_homes(site, zones, theme.home_wall)
    if not lay_roads(site, theme):
        return False
    if theme.landmark:
        size = _size(theme.landmark, chance.between(0, 1))
        _build(
            theme.landmark, Plot(site, site.roads[0].frame.moved(0, 0, -15), *size), rounded=True
        )
    dig_drains(site, theme)
    pack = [theme.plots[0], *chance.shuffled(theme.plots[1:])]
    alley_cm = site.passage_cm + 1 + 12 * max(0, 1 - crowding)
    for road in site.roads:
        for side in chance.shuffled((0, 180)):
            _line_road(site, theme, road, side, pack, alley_cm)
    if crowding >= 1:
        _fill(site, pack, theme.askew, alley_cm + 3 * (crowding == 1))
    jam_roads(site, theme, crowding)
    _fill(
        site,
        chance.shuffled(theme.scraps),
        theme.askew + 8,
        max(site.passage_cm - 0.5, 6 / crowding),
    )
    return True


def _line_road(
    site: Site, theme: Theme, road: Road, side: int, pack: list[Feature], alley_cm: float
) -> None:
    """Plots along one side, from the middle of the table outwards."""
    chance = site.chance
    stops = range(round(road.start_cm / _STEP_CM), round(road.end_cm / _STEP_CM))
    for stop in sorted(stops, key=abs):
        kerb = road.frame.moved(stop * _STEP_CM, 0, side).moved(0, road.width_cm / 2 + VERGE_CM)
        if not site.has_room_at(kerb.point(0, 5), alley_cm):
            continue
        for feature, size in _choices(pack, chance):
            frame = kerb.moved(0, size[1] / 2 + theme.askew / 8, chance.about(theme.askew))
            if _fits(plot := Plot(site, frame, *size), alley_cm):
                _deal(pack, feature, plot)
                break


def _choices(
    pack: Sequence[Feature], chance: Chance
) -> Iterator[tuple[Feature, tuple[float, float]]]:
    """The top of the pack, large and then small; and failing that, the next."""
    for feature in pack[:2]:
        for most in _SHRINKING:
            yield feature, _size(feature, most * chance.between(0.6, 1))


def _fill(site: Site, pack: list[Feature], askew: float, apart_cm: float) -> None:
    chance = site.chance
    for spot in _anywhere(site, _CM2_A_TRY):
        if not site.has_room_at(spot.origin, apart_cm + 2):
            continue
        angle = site.roads[0].frame.angle + chance.one_of((0, 90, 180, 270)) + chance.about(askew)
        for feature in pack[:3]:
            plot = Plot(site, Frame(spot.origin, angle), *_size(feature, chance.between(0, 1)))
            if _fits(plot, apart_cm):
                _deal(pack, feature, plot)
                break


def _anywhere(site: Site, cm2_each: float) -> Iterator[Frame]:
    chance = site.chance
    for _ in range(round(site.outline.area / cm2_each)):
        at = chance.between(0, site.width_cm), chance.between(0, site.height_cm)
        yield Frame(at, chance.between(0, 360))


def _size(feature: Feature, share: float) -> tuple[float, float]:
    (least_x, most_x), (least_y, most_y) = feature.width_cm, feature.depth_cm
    return least_x + share * (most_x - least_x), least_y + share * (most_y - least_y)


def _fits(plot: Plot, apart_cm: float) -> bool:
    site, footprint = plot.site, plot.frame.box(plot.width_cm, plot.depth_cm)
    return (
        site.is_clear(footprint, apart_cm)
        and site.is_off_road(footprint, VERGE_CM - 0.5)
        and site.share_on_table(footprint) >= _LEAST_ON_TABLE
    )


def _deal(pack: list[Feature], feature: Feature, plot: Plot) -> None:
    """What is built goes to the bottom of the pack, so that a table has some of everything."""
    pack.remove(feature)
    pack.append(feature)
    _build(feature, plot)


def _build(feature: Feature, plot: Plot, *, rounded: bool = False) -> None:
    footprint = plot.frame.box(plot.width_cm, plot.depth_cm)
    if rounded:
        radius_cm = min(plot.width_cm, plot.depth_cm) / 2 - 1
        footprint = footprint.buffer(-radius_cm).buffer(radius_cm, quad_segs=3)
    plot.site.claim(footprint)
    feature.build(plot)

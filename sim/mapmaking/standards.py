"""Measure what makes a valid table good: a way for big bases, screened homes and fair walks."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from sim.content.layout import Layout, home_zone
from sim.content.maps import Map, table_of
from sim.content.ruleset import Ruleset
from sim.geometry.paths import Reach
from sim.geometry.shapes import Floats, polygons, rounded
from sim.geometry.sight import Bases, in_sight
from sim.mapmaking.draft import big_base_cm

#: The most of a home zone that may be in sight of any one other.
MOST_EXPOSED = 0.35
#: The most by which walks to the loot may differ between homes; see `unfairness_cm`.
MOST_UNFAIR_CM = 4.0
_SAMPLES = 24


def shared_region(map_: Map, rules: Ruleset) -> BaseGeometry | None:
    """Return the region in which a big base can walk between all home zones, if there is one."""
    homes = [home_zone(map_, zone).centroid for zone in range(len(map_.home_zones))]
    regions = polygons(table_of(map_).floor(big_base_cm(rules) / 2).roomy)
    return next((region for region in regions if shapely.intersects(region, homes).all()), None)


def exposure(map_: Map, rules: Ruleset) -> float:
    """Return the greatest share of one home zone that can be seen from somewhere in another."""
    zones, radius = range(len(map_.home_zones)), rules.table.base_cm / 2
    layout, worst = Layout(map_, rules, zones), 0.0
    spots = [layout.home_spots(zone, radius) for zone in zones]
    samples = [each[np.linspace(0, len(each) - 1, _SAMPLES).astype(int)] for each in spots]
    for ours, theirs in combinations(samples, 2):
        viewers = Bases.on_level(np.repeat(ours, _SAMPLES, axis=0), radius, None)
        targets = Bases.on_level(np.tile(theirs, (_SAMPLES, 1)), radius, None)
        seen = in_sight(table_of(map_), viewers, targets).reshape(_SAMPLES, _SAMPLES)
        worst = max(worst, seen.any(axis=0).mean(), seen.any(axis=1).mean())
    return float(worst)


def hiding_places(map_: Map) -> list[BaseGeometry]:
    """Return the markers, and then the terrain that can be searched."""
    markers = [shapely.Point(marker.at) for marker in map_.hiding_places]
    return [*markers, *(piece.outline() for piece in map_.terrain if piece.hiding_place)]


def walks_cm(map_: Map, rules: Ruleset, places: Sequence[BaseGeometry]) -> Floats:
    """Return the walk from each home's middle to each place, (homes, places), in whole cm."""
    radius = rules.table.base_cm / 2
    floor, beside_cm = table_of(map_).floor(radius), radius + rules.table.contact_cm
    search_spots = [_search_spots(place, beside_cm) for place in places]
    firsts = np.cumsum([0, *map(len, search_spots[:-1])])
    spots, rows = np.concatenate(search_spots), []
    free = floor.fits(spots)
    for zone in range(len(map_.home_zones)):
        start = rounded(home_zone(map_, zone).centroid.coords[0])
        costs = np.full(len(spots), np.inf)
        costs[free] = Reach(floor, start, (), rules.table.rough_factor).costs_cm(spots[free])
        rows.append(np.minimum.reduceat(costs, firsts))
    return np.array(rows).round()


def unfairness_cm(walks: Floats) -> Floats:
    """Return the gap between the best and worst placed homes, given (homes, ..., places) in cm.

    It compares their mean walks to the nearest place, the nearest two and so on, so the nearest
    count for most. Any middle axes are choices to compare, and are the result's shape.
    """
    means = np.sort(walks).cumsum(axis=-1) / np.arange(1, walks.shape[-1] + 1)
    return np.asarray(np.ptp(means, axis=0).mean(axis=-1).round(2))


def _search_spots(place: BaseGeometry, beside_cm: float) -> Floats:
    """Return the (n, 2) spots to search from: on a marker, or round a piece of terrain."""
    if not isinstance(place, shapely.Polygon):
        return np.asarray(shapely.get_coordinates(place))
    rim = polygons(place.buffer(beside_cm, quad_segs=1).normalize())[0].exterior
    points = shapely.line_interpolate_point(rim, np.arange(4) / 4, normalized=True)
    return np.asarray(shapely.get_coordinates(points).round(2))

"""Proposing home zones: roomy, screened from each other, and a few turns' walk apart."""

import math
from itertools import count

import numpy as np
import shapely

from sim.content.maps import HomeZone
from sim.content.ruleset import Ruleset
from sim.geometry.shapes import Floats, Point, cuts, lengths, polygons
from sim.mapmaking.vtt.field import Field, spread
from sim.mapmaking.vtt.terrain import corners

# As on the usual table: the gangs meet in the second or third turn.
_BEST_WALK_CM = 110.0
_SITES = 150
# In bases: the squares that are tried round a site, and the floor that each figure needs.
_SIDES = 8, 11, 14
_FLOOR_A_FIGURE = 1.6
_COMPASS = "East", "South-east", "South", "South-west", "West", "North-west", "North", "North-east"


def propose_homes(field: Field, rules: Ruleset, gangs: int) -> tuple[HomeZone, ...] | None:
    """None if the field is too cramped for so many."""
    if not len(field.points):
        return None
    clearance_cm = np.asarray(field.region.boundary.distance(shapely.points(field.points)))
    apart_cm = max(4.0, math.sqrt(field.region.area / _SITES))
    sites = spread(field.points, np.argsort(-clearance_cm.round(2), kind="stable"), apart_cm)
    found = {site: _area_round(field, rules, tuple(field.points[site])) for site in sites.tolist()}
    areas = [area for area in found.values() if area]
    if len(areas) < gangs:
        return None
    sites = np.array([site for site, area in found.items() if area])
    at = field.points[sites]

    walks_cm = np.array([field.walks_cm(site[None])[sites] for site in sites])
    a, b = np.indices(walks_cm.shape).reshape(2, -1)
    in_sight = ~cuts(field.table.walls, at[a], at[b]).reshape(walks_cm.shape)
    overlapping = shapely.intersects(np.array(areas)[:, None], np.array(areas))
    alone = 0.3 * field.enclosure(at) + 0.02 * np.minimum(clearance_cm[sites], 6)
    alone -= field.in_void[sites]
    pairs = _worth_of_walk(walks_cm) - 0.2 * in_sight + alone[:, None] + alone
    # A battle in the middle uses the map, and one along an edge wastes it.
    off_centre_cm = lengths((at[:, None] + at) / 2 - field.region.centroid.coords[0])
    pairs[overlapping] = -np.inf
    first = pairs - 0.3 * off_centre_cm / _BEST_WALK_CM

    chosen = [int(index) for index in np.unravel_index(first.argmax(), pairs.shape)]
    while len(chosen) < gangs:
        chosen.append(int(pairs[chosen].min(axis=0).argmax()))
    if not all(np.isfinite(pairs[a, b]) for n, a in enumerate(chosen) for b in chosen[:n]):
        return None
    names = _names(at[chosen])
    return tuple(
        HomeZone(name=name, polygon=corners(areas[index]))
        for name, index in zip(names, chosen, strict=True)
    )


def _worth_of_walk(walk_cm: Floats) -> Floats:
    share = walk_cm / _BEST_WALK_CM
    return np.asarray(np.minimum(2 * share, 3 - share))


def _area_round(field: Field, rules: Ruleset, at: Point) -> shapely.Polygon | None:
    """A square, less whatever in it is behind a wall. None if no square there holds a gang."""
    base_cm, centre = rules.table.base_cm, shapely.Point(at)
    for side in _SIDES:
        square = centre.buffer((side - 1) * base_cm / 2, cap_style="square")
        floor = min(polygons(field.region.intersection(square)), key=centre.distance)
        if floor.area >= rules.gangs.most_figures * _FLOOR_A_FIGURE * base_cm**2:
            grown = floor.buffer(field.radius, join_style="mitre", mitre_limit=2)
            outline = shapely.Polygon(grown.exterior).simplify(base_cm / 5)
            inner = outline.buffer(-field.radius)
            # A figure that was set up in a sealed place would never get out.
            if not shapely.intersects(inner, field.sealed).any():
                on_table = shapely.set_precision(outline.intersection(field.table.outline), 0.1)
                return max(polygons(on_table), key=lambda part: part.area)
    return None


def _names(sites: Floats) -> list[str]:
    names: list[str] = []
    for x, y in (sites - sites.mean(axis=0)).tolist():
        point = _COMPASS[round(math.atan2(y, x) / math.tau * len(_COMPASS)) % len(_COMPASS)]
        numbered = (f"{point} {number}" if number > 1 else point for number in count(1))
        names.append(next(name for name in numbered if name not in names))
    return names

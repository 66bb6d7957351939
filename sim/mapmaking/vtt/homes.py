"""Propose home zones that are roomy, screened from each other, and a few turns' walk apart."""

import math
from itertools import count

import numpy as np
import shapely

from sim.content.maps import HomeZone
from sim.content.ruleset import Ruleset
from sim.geometry.shapes import (
    EPSILON,
    Floats,
    Indices,
    Point,
    cuts,
    holds,
    lengths,
    polygons,
    prepared,
)
from sim.mapmaking.vtt.battlefield import Battlefield, spread
from sim.mapmaking.vtt.terrain import corners

# As on the usual table: the gangs meet in the second or third turn.
_BEST_WALK_CM = 110.0
_SITES = 150
# In bases: the squares that are tried round a site, and the floor that each figure needs.
_SIDES = 8, 11, 14
_FLOOR_A_FIGURE = 1.6
# A place is wholly in play for a gang within the first walk, and not at all beyond the second.
_IN_PLAY_CM = 80.0, 130.0
# Enclosure is raised to this power, so that a room counts for far more than a wood.
_INDOORS = 4
_COMPASS = "East", "South-east", "South", "South-west", "West", "North-west", "North", "North-east"


def propose_homes(field: Battlefield, rules: Ruleset, gangs: int) -> tuple[HomeZone, ...] | None:
    """Return a home zone for each gang, or None if the field is too cramped."""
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

    to_points_cm = np.array([field.walks_cm(site[None]) for site in sites])
    pairs = _pair_scores(field, sites, to_points_cm[:, sites], clearance_cm[sites])
    pairs[shapely.intersects(np.array(areas)[:, None], np.array(areas))] = -np.inf

    # No loot may be hidden close to a home zone.
    loot_cm = rules.set_up.marker_from_home_cm + rules.set_up.marker_cm / 2
    at_home = np.array([holds(prepared(area.buffer(loot_cm)), field.points) for area in areas])
    in_play = np.interp(to_points_cm, _IN_PLAY_CM, (1, 0)) * ~at_home
    built_up = field.enclosure(field.points) ** _INDOORS * ~field.in_void
    # Buildings aside, a battle in the middle uses the map, and one along an edge wastes it.
    off_centre_cm = lengths((at[:, None] + at) / 2 - field.region.centroid.coords[0])
    first = pairs + _fought_over(in_play, built_up) - 0.3 * off_centre_cm / _BEST_WALK_CM
    # The gangs after the first two should not be given the only building as their home.
    later = pairs - 2 * (at_home @ built_up > built_up.sum() / 2)

    chosen = [int(index) for index in np.unravel_index(first.argmax(), pairs.shape)]
    while len(chosen) < gangs:
        chosen.append(int(later[chosen].min(axis=0).argmax()))
    if not all(np.isfinite(pairs[a, b]) for n, a in enumerate(chosen) for b in chosen[:n]):
        return None
    names = _names(at[chosen])
    return tuple(
        HomeZone(name=name, polygon=corners(areas[index]))
        for name, index in zip(names, chosen, strict=True)
    )


def _pair_scores(
    field: Battlefield, sites: Indices, walks_cm: Floats, clearance_cm: Floats
) -> Floats:
    at = field.points[sites]
    a, b = np.indices(walks_cm.shape).reshape(2, -1)
    in_sight = ~cuts(field.table.walls, at[a], at[b]).reshape(walks_cm.shape)
    alone = 0.3 * field.enclosure(at) + 0.02 * np.minimum(clearance_cm, 6) - field.in_void[sites]
    return np.asarray(_walk_score(walks_cm) - 0.2 * in_sight + alone[:, None] + alone)


def _fought_over(in_play: Floats, built_up: Floats) -> Floats:
    """Score (sites, sites) pairs up to 1 by the built-up ground that is in play for both.

    `in_play` is (sites, points) and `built_up` is (points,), both from 0 to 1.
    """
    shared = (in_play * built_up) @ in_play.T
    np.fill_diagonal(shared, 0)
    # Rounded, since the last bits of a matrix product differ between machines.
    return np.asarray(shared / max(shared.max(), EPSILON)).round(3)


def _walk_score(walk_cm: Floats) -> Floats:
    share = walk_cm / _BEST_WALK_CM
    return np.asarray(np.minimum(2 * share, 3 - share))


def _area_round(field: Battlefield, rules: Ruleset, at: Point) -> shapely.Polygon | None:
    """Return a square round a point, less what is behind walls, if one holds a gang."""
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

"""Propose hiding places between the gangs, and fallout areas over them."""

from collections.abc import Sequence
from itertools import cycle

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from sim.content.layout import Layout, home_zone
from sim.content.maps import Map, Marker, PlaceLook, Shape
from sim.content.ruleset import Ruleset
from sim.geometry.shapes import Floats, Point, holds, lengths, polygons, rounded
from sim.mapmaking.vtt.battlefield import Battlefield
from sim.mapmaking.vtt.terrain import corners

_PLACES = 8
# So many go indoors even if that is out of the way. Indoors, this share of directions is walled.
_INDOOR_PLACES, _INDOORS = 2, 0.75
_APART_CM = 14.0
_BY_A_WALL_CM = 4.0
# In discs: how far fallout reaches from a hiding place.
_FALLOUT_REACH = 1.3
_LOOKS: tuple[PlaceLook, ...] = "crate", "cupboard", "crate", "cabinet"


def walks_from_homes_cm(map_: Map, field: Battlefield) -> Floats:
    """Return the walk from each home zone to each of the field's points, as (homes, points)."""
    homes = (holds(home_zone(map_, zone), field.points) for zone in range(len(map_.home_zones)))
    return np.array([field.walks_cm(np.flatnonzero(home)) for home in homes])


def with_loot(
    map_: Map, rules: Ruleset, field: Battlefield, doorways: Sequence[BaseGeometry]
) -> Map:
    places = _hiding_places(map_, rules, field, doorways)
    reach_cm = _FALLOUT_REACH * rules.set_up.disc_cm
    fallout = shapely.union_all([shapely.Point(at).buffer(reach_cm, quad_segs=2) for at in places])
    fallout = shapely.set_precision(fallout.simplify(2).intersection(field.table.outline), 0.1)
    return replace(
        map_,
        hiding_places=tuple(map(Marker, places, cycle(_LOOKS))),
        fallout_areas=tuple(Shape(polygon=corners(area)) for area in polygons(fallout)),
    )


def _hiding_places(
    map_: Map, rules: Ruleset, field: Battlefield, doorways: Sequence[BaseGeometry]
) -> list[Point]:
    """Give each gang in turn the best place that is nearer to it than to any other."""
    walks_cm, zones = walks_from_homes_cm(map_, field), range(len(map_.home_zones))
    free = Layout(map_, rules, zones).far_enough_for_marker(field.points)
    free &= np.isfinite(walks_cm).all(axis=0)
    walks_cm = np.nan_to_num(walks_cm, posinf=0)
    points, marker_cm = shapely.points(field.points), rules.set_up.marker_cm
    solid = field.table.union("wall", "barricade").union(field.table.outline.exterior)
    to_wall_cm = shapely.distance(solid, points)
    enclosure = field.enclosure(field.points)
    outdoors = (enclosure < _INDOORS) | field.in_void
    # In centimetres of walking: what is far from the furthest gang will not be fought over.
    cost_cm = (
        walks_cm.max(axis=0)
        + 100 * field.in_void
        + 50 * (1 - enclosure)
        + 10 * (to_wall_cm > _BY_A_WALL_CM)
        + 40 * (to_wall_cm < marker_cm / 2)
        + 40 * shapely.dwithin(shapely.union_all(doorways), points, 2 * marker_cm)
    )
    places: list[Point] = []
    for zone in cycle(zones):
        if len(places) == _PLACES or not free.any():
            break
        extra_cm = 50 * (walks_cm.argmin(axis=0) != zone)
        extra_cm += 150 * outdoors * (len(places) < _INDOOR_PLACES)
        places.append(rounded(field.points[np.where(free, cost_cm + extra_cm, np.inf).argmin()]))
        free &= lengths(field.points - places[-1]) > _APART_CM
    return places

"""Where a base can get to on a map, by walking and by the leaps and climbs that anyone may make."""

from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from sim.content.maps import Map, Marker, Terrain, table_of
from sim.content.ruleset import MovementRules, Ruleset
from sim.geometry.hops import Hop
from sim.geometry.lattice import hops_of
from sim.geometry.shapes import holds, within
from sim.geometry.stretches import stretches
from sim.geometry.table import Table


def grounds(map_: Map, rules: Ruleset, base_cm: float, *, hopping: bool) -> list[BaseGeometry]:
    """The stretches that a base cannot get between. Hops are slow to find, so try without first."""
    return _grounds(table_of(map_), base_cm, rules.movement if hopping else None)


def can_search(
    map_: Map, rules: Ruleset, base_cm: float, ground: BaseGeometry, place: Marker | Terrain
) -> bool:
    """Whether a base on this ground can touch a hiding place. Any platform counts as climbed."""
    table, reach_cm = table_of(map_), base_cm / 2 + rules.table.contact_cm
    if isinstance(place, Terrain):
        return bool(shapely.dwithin(ground, place.outline(), reach_cm))
    level = table.level_at(place.at)
    floor = table.floor(base_cm / 2, level)
    spots = floor.spots_near(place.at, (), reach_cm + rules.set_up.marker_cm / 2)
    if level is None:
        spots = np.asarray(spots[holds(ground, spots)])
    return not all(table.wall_between(place.at, tuple(spot)) for spot in spots)


def hiding_places(map_: Map) -> dict[str, Marker | Terrain]:
    """The markers and the terrain that can be searched, by their places in the file."""
    markers = {f"hiding_places[{n}]": marker for n, marker in enumerate(map_.hiding_places, 1)}
    pieces = enumerate(map_.terrain, 1)
    return {**markers, **{f"terrain[{n}]": piece for n, piece in pieces if piece.hiding_place}}


@lru_cache(maxsize=32)
def _grounds(table: Table, base_cm: float, movement: MovementRules | None) -> list[BaseGeometry]:
    radius = base_cm / 2
    if movement is None:
        return stretches(table, radius)
    hops = (hop for hop in hops_of(table, radius) if _anyone_can(hop, base_cm, movement))
    return stretches(table, radius, hops)


def _anyone_can(hop: Hop, base_cm: float, movement: MovementRules) -> bool:
    span_cm = hop.length_cm - base_cm - movement.hop_margin_cm
    leaps = hop.leap_cm is not None and within(max(hop.leap_cm, span_cm), movement.jump_cm)
    climbs = hop.is_climb and within(hop.barricade_cm, movement.climb_width_cm)
    return leaps or (climbs and within(span_cm, hop.barricade_cm))

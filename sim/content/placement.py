"""Where a scenario's objectives go, so that any scenario can be played on any map."""

from collections.abc import Sequence

import numpy as np
import shapely

from sim.content.layout import home_zone
from sim.content.maps import Map, table_of
from sim.content.ruleset import Ruleset
from sim.geometry.lattice import lattice_of
from sim.geometry.shapes import Floats, Point, as_array, holds, lengths, rounded

_MIDWAY_APART_CM = 24.0
_DEFENDED_APART_CM = 15.0
# What a site loses, as centimetres of walking: for each that it is unfair by, if it is cramped,
# and if it crowds something else. A poor site is better than none.
_UNFAIR = 3.0
_CRAMPED_CM = 25.0
_CROWDED_CM = 1000.0
_ELBOW_ROOM_CM = 3.0
# The raiders have at least this many times as far to come.
_DEFENDERS_START = 1.3
_FROM_EDGE_CM = 10.0


def objective_sites(
    map_: Map, rules: Ruleset, zones: Sequence[int], count: int, defender_cm: float | None
) -> list[Point]:
    """Open ground as far on foot from every home zone; or else a walk from the first one."""
    spots, walks_cm = _walks(map_, rules, zones)
    if defender_cm is None:
        costs_cm = walks_cm.mean(axis=0) + _UNFAIR * np.ptp(walks_cm, axis=0)
    else:
        costs_cm = walks_cm[1:].mean(axis=0) + _UNFAIR * np.abs(walks_cm[0] - defender_cm)
        costs_cm += _CROWDED_CM * (walks_cm[1:].min(axis=0) < _DEFENDERS_START * walks_cm[0])
    costs_cm += _CRAMPED_CM * ~table_of(map_).floor(_ELBOW_ROOM_CM).fits(spots)
    edge_cm = np.minimum(spots, (map_.width_cm, map_.height_cm) - spots).min(axis=1)
    costs_cm += _CRAMPED_CM * (edge_cm < _FROM_EDGE_CM)
    markers = as_array(marker.at for marker in map_.hiding_places)
    on_a_marker = (lengths(spots[:, None] - markers) < 1.5 * rules.set_up.marker_cm).any(axis=1)
    costs_cm += _CROWDED_CM * (on_a_marker | (walks_cm.min(axis=0) == 0))
    apart_cm = _MIDWAY_APART_CM if defender_cm is None else _DEFENDED_APART_CM
    sites: list[Point] = []
    for _ in range(count):
        sites.append(rounded(spots[costs_cm.argmin()]))
        costs_cm += _CROWDED_CM * np.maximum(0, apart_cm - lengths(spots - sites[-1]))
    return sites


def _walks(map_: Map, rules: Ruleset, zones: Sequence[int]) -> tuple[Floats, Floats]:
    """Spots on the ground, and the walk to each (columns) from each home zone (rows)."""
    lattice = lattice_of(table_of(map_), rules.table.base_cm / 2)
    weights = lattice.weights(rules.table.rough_factor, np.full(len(lattice.hops), np.inf))
    homes, ground = [home_zone(map_, zone) for zone in zones], lattice.on_level(None)
    starts = (np.where(holds(home, lattice.points) & ground, 0.0, np.inf) for home in homes)
    walks_cm = np.array([lattice.costs_from(start, weights) for start in starts])
    if (shared := np.isfinite(walks_cm).all(axis=0)).any():
        return lattice.points[shared], walks_cm[:, shared]
    # The only way between the zones is a gap too tight for the lattice, so go by straight lines.
    spots = lattice.points[np.isfinite(walks_cm).any(axis=0) | ground * np.isinf(walks_cm).all()]
    return spots, np.array([shapely.distance(home, shapely.points(spots)) for home in homes])

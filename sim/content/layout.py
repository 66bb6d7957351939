"""Where the set-up rules let things go on a map: asked by the engine and by the map check."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import combinations

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from sim.content.maps import Map, table_of
from sim.content.ruleset import Ruleset
from sim.geometry.lattice import lattice_of
from sim.geometry.shapes import (
    EPSILON,
    SLACK_CM,
    Circle,
    Flags,
    Floats,
    Point,
    holds,
    inside,
    lengths,
    polygons,
    prepared,
    rounded,
)
from sim.geometry.table import Table

_GRID_CM = 1.0
# Walks from the home zones are measured to the middles of squares of this size.
_COARSE_CM = 3.0
# Stands for the walk to a place that cannot be walked to.
_NO_WAY_CM = 500.0
# A buffer's width is out by less than this share of it.
_BUFFER_ERROR = 0.03


class Layout:
    """A map with some of its home zones in use."""

    def __init__(
        self, map_: Map, rules: Ruleset, zones: Sequence[int], table: Table | None = None
    ) -> None:
        self._map = map_
        self._rules = rules
        self._table = table or table_of(map_)
        self._zones = tuple(zones)
        self._deployment_areas: dict[tuple[int, float], BaseGeometry] = {}
        self._deployment_spots: dict[tuple[int, float], Floats] = {}
        self._radius = rules.table.base_cm / 2

    @property
    def walkable(self) -> BaseGeometry:
        """The ground that a human figure can walk to from a home zone."""
        return _walkable(self._map, self._zones, self._radius)

    def clear_of_homes(self, points: Floats, distance_cm: float) -> Flags:
        homes = shapely.union_all([home_zone(self._map, zone) for zone in self._zones])
        # A buffer's round corners are not exact, but they leave few points to be measured.
        near = holds(homes.buffer(distance_cm * (1 + _BUFFER_ERROR)), points)
        rim = np.flatnonzero(near)
        rim = rim[~holds(homes.buffer(distance_cm * (1 - _BUFFER_ERROR)), points[rim])]
        near[rim] = shapely.dwithin(homes, shapely.points(points[rim]), distance_cm - EPSILON)
        return ~near

    def far_enough_for_marker(self, points: Floats) -> Flags:
        set_up = self._rules.set_up
        return self.clear_of_homes(points, set_up.marker_from_home_cm + set_up.marker_cm / 2)

    def marker_spots(self) -> Floats:
        """Where a gang may add a hiding place, other hiding places aside."""
        return self._marker_spots

    @cached_property
    def _marker_spots(self) -> Floats:
        spots = self._walkable_spots
        return np.asarray(spots[self.far_enough_for_marker(spots)])

    def disc_spots(self, *, in_fallout: bool) -> Floats:
        spots = self._disc_spots
        if in_fallout:
            fallout = shapely.union_all([area.outline() for area in self._map.fallout_areas])
            spots = spots[holds(fallout, spots)]
        return spots

    @cached_property
    def _disc_spots(self) -> Floats:
        radius, spots = self._rules.set_up.disc_cm / 2, self._walkable_spots
        far_corner = np.array([self._table.width_cm, self._table.height_cm]) - radius
        spots = spots[((spots >= radius) & (spots <= far_corner)).all(axis=1)]
        return np.asarray(spots[self.clear_of_homes(spots, radius + SLACK_CM)])

    @cached_property
    def _walkable_spots(self) -> Floats:
        return self._grid(self.walkable)

    def walks_cm(self, points: Floats) -> Floats:
        """Return the walk from each home zone to each point, shaped (zones, points)."""
        ground = self._map, self._zones, self._radius, self._rules.table.rough_factor
        columns, rows = (points // _COARSE_CM).astype(np.intp).T
        return np.asarray(_walks_cm(*ground)[:, rows, columns])

    def between_homes(self, points: Floats) -> Flags:
        """Return which points are not much nearer to one home zone than to the next nearest."""
        nearest_cm, next_cm = np.sort(self.walks_cm(points), axis=0)[:2]
        return np.asarray(next_cm - nearest_cm <= self._rules.set_up.disc_nearer_cm)

    @cached_property
    def deploy_cm(self) -> float:
        """How far outside its home zone a gang may deploy, which is less on a tight table."""
        rules, homes = self._rules.set_up, [home_zone(self._map, zone) for zone in self._zones]
        gap_cm = min((a.distance(b) for a, b in combinations(homes, 2)), default=math.inf)
        return max(0, min(rules.deploy_cm, math.floor((gap_cm - rules.deploy_apart_cm) / 2)))

    def home_area(self, zone: int, radius: float) -> BaseGeometry:
        """Return where a base is clear of terrain and wholly in a home zone."""
        return self._near_home(zone, radius, 0)

    def home_spots(self, zone: int, radius: float) -> Floats:
        return self._grid(self.home_area(zone, radius))

    def has_room(self, zone: int, bases_cm: Iterable[float]) -> bool:
        """Return whether all of some bases fit in a home zone, with the widest put down first."""
        placed: list[Circle] = []
        for across_cm, bases in sorted(Counter(bases_cm).items(), reverse=True):
            spots, radius = self.home_spots(zone, across_cm / 2), across_cm / 2
            taken = inside([base.grown(radius + SLACK_CM) for base in placed], spots).any(axis=1)
            if len(found := packed(spots[~taken], bases, across_cm)) < bases:
                return False
            placed += [Circle(at, radius) for at in found]
        return True

    def deployment_area(self, zone: int, radius: float) -> BaseGeometry:
        """Return the home area, with the ground within `deploy_cm` that is not walled off."""
        if (zone, radius) not in self._deployment_areas:
            self._deployment_areas[zone, radius] = self._near_home(zone, radius, self.deploy_cm)
        return self._deployment_areas[zone, radius]

    def deployment_spots(self, zone: int, radius: float) -> Floats:
        if (zone, radius) not in self._deployment_spots:
            self._deployment_spots[zone, radius] = self._grid(self.deployment_area(zone, radius))
        return self._deployment_spots[zone, radius]

    def _near_home(self, zone: int, radius: float, within_cm: float) -> BaseGeometry:
        home = home_zone(self._map, zone)
        near = home.buffer(within_cm + SLACK_CM - radius)
        parts = polygons(near.intersection(self._table.floor(radius).free))
        return shapely.MultiPolygon([part for part in parts if part.intersects(home)])

    def _grid(self, area: BaseGeometry) -> Floats:
        xs = np.arange(_GRID_CM / 2, self._table.width_cm, _GRID_CM)
        ys = np.arange(_GRID_CM / 2, self._table.height_cm, _GRID_CM)
        left, top, right, bottom = area.bounds
        xs, ys = xs[(left < xs) & (xs < right)], ys[(top < ys) & (ys < bottom)]
        points = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
        return np.asarray(points[holds(area, points)])


def scatter(spots: Floats, count: int, apart_cm: float, pick: Callable[[int], int]) -> list[Point]:
    """Up to `count` of the spots, apart from each other. `pick(n)` chooses an index below n."""
    chosen: list[Point] = []
    while len(chosen) < count and len(spots):
        chosen.append(rounded(spots[pick(len(spots))]))
        spots = spots.compress(lengths(spots - chosen[-1]) > apart_cm + SLACK_CM, axis=0)
    return chosen


def packed(spots: Floats, count: int, apart_cm: float) -> list[Point]:
    """Up to `count` of the spots, as tightly as they go from the top left."""
    return scatter(spots, count, apart_cm, lambda _: 0)


@lru_cache(maxsize=32)
def home_zone(map_: Map, zone: int) -> BaseGeometry:
    return prepared(map_.home_zones[zone].outline().intersection(table_of(map_).outline))


@lru_cache(maxsize=16)
def _walkable(map_: Map, zones: tuple[int, ...], radius: float) -> BaseGeometry:
    homes = [home_zone(map_, zone) for zone in zones]
    regions = polygons(table_of(map_).floor(radius).roomy)
    return prepared(shapely.union_all([r for r in regions if shapely.intersects(r, homes).any()]))


@lru_cache(maxsize=16)
def _walks_cm(map_: Map, zones: tuple[int, ...], radius: float, rough_factor: float) -> Floats:
    """Return the walk from each zone to each coarse square, shaped (zones, rows, columns)."""
    table = table_of(map_)
    lattice = lattice_of(table, radius)
    xs, ys = (np.arange(0, cm + 1, _COARSE_CM) for cm in (table.width_cm, table.height_cm))
    middles = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2) + _COARSE_CM / 2
    ground = np.flatnonzero(lattice.on_level(None))
    spots = shapely.STRtree(np.asarray(shapely.points(lattice.points[ground])))
    nearest = ground[spots.nearest(shapely.points(middles))]
    weights = lattice.weights_on_foot(rough_factor)
    starts = (np.where(holds(home_zone(map_, zone), lattice.points), 0.0, np.inf) for zone in zones)
    walks_cm = np.array([lattice.costs_from(start, weights)[nearest] for start in starts])
    return np.asarray(np.minimum(walks_cm, _NO_WAY_CM).reshape(len(zones), len(ys), len(xs)))

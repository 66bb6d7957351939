"""Plan long routes, hops included, over a fixed net of standing places on every level."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from sim.geometry.floor import Edges
from sim.geometry.hops import Hop, measure_hop
from sim.geometry.paths import relax
from sim.geometry.shapes import (
    Circle,
    Flags,
    Floats,
    Indices,
    Point,
    as_array,
    enters,
    lengths,
    normals,
    rings,
    rounded,
    unit,
)
from sim.geometry.table import Level, Table

ANCHORS = 6

_SPACING_CM = 4.4
_LINK_CM = 7.8
_ALONG_EDGE_CM = 5.0
_STAND_OFF_CM = 0.06
_WIDEST_HOP_CM = 8.0


class Anchors(NamedTuple):
    """Anchors tie n points to nearby spots of a lattice. Both arrays are (n, ANCHORS)."""

    spots: Indices
    steps_cm: Floats

    @classmethod
    def at_spots(cls, spots: Indices) -> "Anchors":
        return cls(spots[:, None].repeat(ANCHORS, axis=1), np.zeros((len(spots), ANCHORS)))

    @classmethod
    def joined(cls, parts: Sequence["Anchors"]) -> "Anchors":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def only(self, rows: Indices | list[int]) -> "Anchors":
        return Anchors(self.spots[rows], self.steps_cm[rows])

    def read(self, costs: Floats) -> Floats:
        """Turn costs in cm at the spots, (..., spots), into costs at the points, (..., n)."""
        return np.asarray((costs[..., self.spots.T] + self.steps_cm.T).min(axis=-2))


class Lattice:
    """A lattice joins spots in the open, at corners and against terrain by walks and hops.

    Links are directed: every walk one way, every walk the other way, then the hops. `points` is
    (spots, 2). Costs are (spots,) and weights are (links,), both in cm.
    """

    def __init__(self, table: Table, radius: float) -> None:
        self._table = table
        self._radius = radius
        self.hops = hops_of(table, radius)
        spots = self._spots()
        number = {spot: index for index, spot in enumerate(spots)}
        self.points = as_array(at for at, _ in spots)
        self.levels = np.array([level for _, level in spots], dtype=object)
        self._numbers = {level: n for n, level in enumerate(dict.fromkeys(self.levels))}
        #: A number for each spot's level, which is far quicker to compare.
        self.floors = np.array([self._numbers[level] for level in self.levels], dtype=np.intp)
        self.links_entering = lru_cache(maxsize=2048)(self._links_entering)
        self._on_level: dict[Level, Flags] = {}
        self._walks = self._link_walks()
        self.hop_starts = np.array([number[h.start, h.start_level] for h in self.hops], np.intp)
        self.hop_ends = np.array([number[h.end, h.end_level] for h in self.hops], np.intp)
        self.sources = np.r_[self._walks.a, self._walks.b, self.hop_starts]
        self.targets = np.r_[self._walks.b, self._walks.a, self.hop_ends]

    def floor_number(self, level: Level) -> int:
        return self._numbers.get(level, -1)

    def on_level(self, level: Level) -> Flags:
        if level not in self._on_level:
            self._on_level[level] = self.floors == self.floor_number(level)
        return self._on_level[level]

    def weights(self, rough_factor: float, hop_costs_cm: Sequence[float] | Floats) -> Floats:
        """Return a cost in cm for each link, (links,). An infinite one closes it."""
        walks = self._walks.cost_cm(rough_factor)
        return np.concatenate([walks, walks, hop_costs_cm])

    def weights_on_foot(self, rough_factor: float) -> Floats:
        return self.weights(rough_factor, np.full(len(self.hops), np.inf))

    def _links_entering(self, circle: Circle) -> Indices:
        near = lengths(self.points - circle.at) < circle.radius + _LINK_CM
        links = np.flatnonzero(near[self.sources] | near[self.targets])
        starts, ends = self.points[self.sources[links]], self.points[self.targets[links]]
        return links[enters([circle], starts, ends)[:, 0]]

    def steps_from(self, at: Point, level: Level) -> Floats:
        """Return the cm to each spot, (spots,): infinite unless one short walk reaches it."""
        crow_cm = lengths(self.points - at)
        near = np.flatnonzero((crow_cm <= _LINK_CM) & self.on_level(level))
        clear = self._table.floor(self._radius, level).clear(np.array([at]), self.points[near])
        steps = np.full(len(self.points), np.inf)
        steps[near[clear]] = crow_cm[near[clear]]
        return steps

    def anchors(self, points: Floats, level: Level) -> Anchors:
        """Tie points on one level to the nearest spots that they can walk straight to."""
        x, y = self.points.T
        squares = (points[:, :1] - x) ** 2 + (points[:, 1:] - y) ** 2
        squares[:, ~self.on_level(level)] = np.inf
        rows = np.arange(len(points))
        spots = np.zeros((len(points), ANCHORS), dtype=np.intp)
        steps_cm = np.zeros(spots.shape)
        # Quicker than a sort, and unlike a partition it breaks ties the same way on every machine.
        for column in range(ANCHORS):
            spots[:, column] = nearest = squares.argmin(axis=1)
            steps_cm[:, column] = np.sqrt(squares[rows, nearest])
            squares[rows, nearest] = np.inf
        starts, ends = np.repeat(points, ANCHORS, axis=0), self.points[spots.ravel()]
        clear = self._table.floor(self._radius, level).clear(starts, ends).reshape(spots.shape)
        return Anchors(spots, np.where(clear, steps_cm, np.inf))

    def costs_from(self, initial: Floats, weights: Floats) -> Floats:
        """Return the least cost of reaching each spot from those with an initial cost."""
        return relax(initial, self.sources, self.targets, weights)

    def costs_to(self, final: Floats, weights: Floats) -> Floats:
        """Return the least cost of going from each spot to those with a final cost."""
        return relax(final, self.targets, self.sources, weights)

    def first_hop(self, initial: Floats, final: Floats, weights: Floats) -> Hop | None:
        """Return the first hop on the cheapest way between two sets of spots, if any."""
        weights = weights + 1e-6  # No link is free, so the descent below cannot circle.
        remaining = self.costs_to(final, weights)
        spot = int((initial + remaining).argmin())
        if not math.isfinite(initial[spot] + remaining[spot]):
            return None
        walks = len(self.sources) - len(self.hops)
        while remaining[spot] < final[spot]:
            links = np.flatnonzero(self.sources == spot)
            link = int(links[(weights[links] + remaining[self.targets[links]]).argmin()])
            if link >= walks:
                return self.hops[link - walks]
            spot = int(self.targets[link])
        return None

    def _spots(self) -> list[tuple[Point, Level]]:
        table = self._table
        spots = [(hop.start, hop.start_level) for hop in self.hops]
        spots += [(hop.end, hop.end_level) for hop in self.hops]
        edge, inward = _along_edges(table.union("wall"))
        fillers = edge - inward * (self._radius + _STAND_OFF_CM), _honeycomb(table)
        for level in (None, *(piece.id for piece in table.platforms)):
            floor = table.floor(self._radius, level)
            spots += [(rounded(at), level) for at in floor.corners.at]
            for points in fillers:
                points = points[floor.fits(points.round(2))]
                taken = as_array(at for at, on in spots if on == level)
                crowded = _close_pairs(points, taken, _SPACING_CM / 2)[0]
                spots += [(rounded(at), level) for at in np.delete(points, crowded, axis=0)]
        return list(dict.fromkeys(spots))

    def _link_walks(self) -> Edges:
        parts = []
        for level in dict.fromkeys([None, *self.levels]):
            spots = np.flatnonzero(self.on_level(level))
            a, b = spots[_close_pairs(self.points[spots], self.points[spots], _LINK_CM)]
            floor = self._table.floor(self._radius, level)
            parts.append(floor.edges(self.points, a[a < b], b[a < b]))
        return Edges.joined(parts)


@lru_cache(maxsize=16)
def lattice_of(table: Table, radius: float) -> Lattice:
    return Lattice(table, radius)


@lru_cache(maxsize=16)
def hops_of(table: Table, radius: float) -> list[Hop]:
    """Return a lattice's hops, which are far quicker to find than the rest of it."""
    return list(dict.fromkeys(_hops(table, radius)))


def _close_pairs(a: Floats, b: Floats, limit_cm: float) -> Indices:
    """Return (2, pairs) indices of the points of `a` and `b` that are close, in sorted order."""
    tree = shapely.STRtree(np.asarray(shapely.points(b)))
    pairs = tree.query(np.asarray(shapely.points(a)), predicate="dwithin", distance=limit_cm)
    return np.asarray(pairs[:, np.lexsort(pairs[::-1])], dtype=np.intp)


def _honeycomb(table: Table) -> Floats:
    xs = np.arange(_SPACING_CM / 2, table.width_cm, _SPACING_CM)
    ys = np.arange(_SPACING_CM / 2, table.height_cm, _SPACING_CM * math.sqrt(3) / 2)
    return as_array((x + row % 2 * _SPACING_CM / 2, y) for row, y in enumerate(ys) for x in xs)


def _along_edges(shape: BaseGeometry) -> tuple[Floats, Floats]:
    """Return evenly spaced points on an outline and the unit vector inwards at each, (n, 2)."""
    points, inward = [np.empty((0, 2))], [np.empty((0, 2))]
    for ring in rings(shape):
        runs = np.roll(ring, -1, axis=0) - ring
        sides_cm = lengths(runs)
        ends_cm = np.cumsum(sides_cm)
        count = math.ceil(ends_cm[-1] / _ALONG_EDGE_CM)
        marks_cm = (np.arange(count) + 0.5) * ends_cm[-1] / count
        side = np.searchsorted(ends_cm, marks_cm)
        # Keep off the corners, where a hop square to the side would miss the piece.
        margin_cm = np.minimum(sides_cm[side] / 2, 1.5)
        back_cm = np.clip(ends_cm[side] - marks_cm, margin_cm, sides_cm[side] - margin_cm)
        points.append(ring[side] + runs[side] - unit(runs[side]) * back_cm[:, None])
        inward.append(normals(unit(runs[side])))
    return np.concatenate(points), np.concatenate(inward)


def _hops(table: Table, radius: float) -> Iterator[Hop]:
    """Yield hops square to the edges of barricades, gaps and platforms, in both directions."""
    stand_off = radius + _STAND_OFF_CM
    flight_cm = np.arange(stand_off, _WIDEST_HOP_CM + stand_off, 0.1)

    def across(shape: BaseGeometry, level: Level, landings: Sequence[Level]) -> Iterator[Hop]:
        edge, inward = _along_edges(shape)
        heading = inward if level is None else -inward
        starts = (edge - heading * stand_off).round(2)
        flights = (edge[:, None] + heading[:, None] * flight_cm[:, None]).round(2)
        fits = np.zeros(flights.shape[:2], dtype=bool)
        for landing in landings:
            fits |= table.floor(radius, landing).fits(flights.reshape(-1, 2)).reshape(fits.shape)
        for row in np.flatnonzero(table.floor(radius, level).fits(starts) & fits.any(axis=1)):
            start, end = rounded(starts[row]), rounded(flights[row, fits[row].argmax()])
            hop = measure_hop(table, radius, start, level, end)
            if not hop.blocked:
                yield hop
                yield hop._replace(start=end, end=start, start_level=hop.end_level, end_level=level)

    yield from across(table.union("barricade", "gap"), None, [None])
    for piece in table.platforms:
        near = [
            other.id
            for other in table.platforms
            if other is not piece and other.shape.distance(piece.shape) < _WIDEST_HOP_CM
        ]
        yield from across(piece.shape, piece.id, [None])
        yield from across(piece.shape, piece.id, near)

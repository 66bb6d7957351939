"""Find the cheapest walks across one floor, round terrain and round circles."""

import math
from collections.abc import Generator, Iterator, Sequence
from functools import cache, lru_cache

import numpy as np

from sim.geometry.floor import Corners, Edges, Floor
from sim.geometry.shapes import (
    EPSILON,
    PAIRS_AT_ONCE,
    Circle,
    Flags,
    Floats,
    Indices,
    Path,
    Point,
    Trace,
    as_array,
    enters,
    lengths,
    rounded,
    unit,
)

# A few milliseconds' worth of pairs of corners.
_PAIRS_A_SLICE = 12_000
# Of the points of a trace, one in this many is priced before those between.
_STRIDE = 24
_FIRST_TRIES = 32


def relax(costs: Floats, sources: Indices, targets: Indices, weights: Floats) -> Floats:
    """Spread (points,) costs along (edges,) directed edges until none can be lowered."""
    costs = costs.copy()
    changed = np.isfinite(costs)
    while len(live := changed.take(sources).nonzero()[0]):
        before = costs.copy()
        np.minimum.at(
            costs, targets.take(live), before.take(sources.take(live)) + weights.take(live)
        )
        changed = costs < before
    return costs


class Reach:
    """A reach holds every cheapest walk from one start, up to a limit, round the obstacles.

    The search is made when it is first needed, or beforehand in slices by `search_on`.
    """

    def __init__(
        self,
        floor: Floor,
        start: Point,
        obstacles: Sequence[Circle],
        rough_factor: float,
        limit_cm: float = math.inf,
    ) -> None:
        self.floor = floor
        self.start = start
        self._rough_factor = rough_factor
        self._limit_cm = limit_cm + EPSILON
        self._obstacles = [c for c in obstacles if math.dist(start, c.at) - c.radius < limit_cm]
        self._search = self._searching()

    def search_on(self) -> bool:
        """Do a slice of the search, and say whether any of it is left."""
        return next(self._search, False)

    def costs_cm(self, points: Floats) -> Floats:
        """Return the cost of walking to each point, infinite where it is out of reach."""
        while self.search_on():
            pass
        parts = math.ceil(len(points) * len(self._nodes.at) / PAIRS_AT_ONCE) or 1
        return np.concatenate([self._arrivals(some)[0] for some in np.array_split(points, parts)])

    def path_to(self, point: Point) -> Path | None:
        return self.path_to_any(np.array([rounded(point)]))

    def path_to_any(self, points: Floats) -> Path | None:
        costs, last_corners = self._arrivals(points, cheapest_only=True)
        if not np.isfinite(costs).any():
            return None
        goal = int(costs.argmin())
        node, backwards = int(last_corners[goal]), [rounded(points[goal])]
        while node:
            backwards.append(rounded(self._nodes.at[node]))
            node = int(self._previous[node])
        return tuple(dict.fromkeys([self.start, *reversed(backwards)]))

    def _searching(self) -> Iterator[bool]:
        floor, start = self.floor, self.start
        fixed = self._usable(floor.corners)
        rims = Corners.joined([Corners.of_circle(circle) for circle in self._obstacles])
        origin = Corners.loose(np.array([start], dtype=float))
        extra = Corners.joined([rims, Corners.loose(floor.ways_out(start))])
        added = Corners.joined([origin, extra.only(self._usable(extra))])
        self._nodes = Corners.joined([added, floor.corners.only(fixed)])

        a, b, weights = yield from self._edges(len(added.at), fixed)
        # The extra sliver stops corners that coincide from pointing at each other.
        sources, targets, weights = np.r_[a, b], np.r_[b, a], np.r_[weights, weights] + 1e-9
        costs = np.full(len(self._nodes.at), np.inf)
        costs[0] = 0
        self._costs = relax(costs, sources, targets, weights)
        best = self._costs[sources] + weights == self._costs[targets]
        self._previous = np.zeros(len(costs), dtype=np.intp)
        self._previous[targets[best]] = sources[best]

    def _usable(self, corners: Corners) -> Flags:
        near = lengths(corners.at - self.start) <= self._limit_cm
        return near & self.floor.fits(corners.at, self._obstacles)

    def _unobstructed(self, starts: Floats, ends: Floats) -> Flags:
        return np.asarray(~enters(self._obstacles, starts, ends).any(axis=1))

    def _edges(
        self, added: int, fixed: Flags
    ) -> Generator[bool, None, tuple[Indices, Indices, Floats]]:
        """Return the floor's edges that are still open, and new ones for the added nodes."""
        kept, number = self.floor.graph_among(fixed), np.cumsum(fixed) - 1 + added
        parts = [self._open(kept._replace(a=number[kept.a], b=number[kept.b]))]
        rows = max(1, _PAIRS_A_SLICE // len(self._nodes.at))
        for first in range(0, added, rows):
            if added > rows:
                yield True
            parts.append(self._open(self._edges_from(np.arange(first, min(first + rows, added)))))
        if added > rows:
            yield True
        edges = Edges.joined(parts)
        return edges.a, edges.b, edges.cost_cm(self._rough_factor)

    def _edges_from(self, sources: Indices) -> Edges:
        targets = np.arange(sources[0] + 1, len(self._nodes.at))
        a, b = self._nodes.only(sources[:, None]), self._nodes.only(targets)
        run = b.at - a.at
        directions, run_cm = unit(run), lengths(run)
        useful = a.tangent(directions) & b.tangent(directions)
        loose = (lengths(a.before) == 0) | (lengths(b.before) == 0)
        useful |= loose & (run_cm < self.floor.beside_corner_cm)
        crow_cm = np.minimum(lengths(a.at - self.start), lengths(b.at - self.start))
        useful &= (crow_cm + run_cm <= self._limit_cm) & (sources[:, None] < targets)
        rows, columns = np.nonzero(useful)
        return self.floor.edges(self._nodes.at, sources[rows], targets[columns])

    def _open(self, edges: Edges) -> Edges:
        return edges.only(self._unobstructed(self._nodes.at[edges.a], self._nodes.at[edges.b]))

    def _arrivals(self, points: Floats, *, cheapest_only: bool = False) -> tuple[Floats, Indices]:
        """Return the cost in cm of each point, and the last corner on the way there.

        With `cheapest_only`, the costs of the other points may be too high.
        """
        while self.search_on():
            pass
        costs = np.full(len(points), np.inf)
        corners = np.zeros(len(points), dtype=np.intp)
        crow_cm = lengths(points - self.start)
        rows = np.flatnonzero(
            (crow_cm <= self._limit_cm) & self.floor.fits(points, self._obstacles)
        )
        costs[rows] = self._last_legs(corners[rows], points[rows])

        # A straight line over open ground cannot be bettered; only the rest try the corners.
        rows = rows[costs[rows] > crow_cm[rows] + EPSILON]
        if not len(rows):
            return np.where(costs <= self._limit_cm, costs, np.inf), corners
        reached = np.flatnonzero(self._costs <= self._limit_cm)[1:]
        run = points[rows, None] - self._nodes.at[reached]
        run_cm = lengths(run)
        hopeful = self._costs[reached] + run_cm < np.minimum(costs[rows], self._limit_cm)[:, None]
        beside = run_cm < self.floor.beside_corner_cm
        hopeful &= self._nodes.only(reached).tangent(unit(run)) | beside
        row, column = np.nonzero(hopeful)
        row, node = rows[row], reached[column]
        if cheapest_only:
            totals = self._best_last_legs(node, points[row], float(costs.min()))
        else:
            totals = self._last_legs(node, points[row])
        np.minimum.at(costs, row, totals)
        won = np.isfinite(totals) & (totals == costs[row])
        corners[row[won]] = node[won]
        return np.where(costs <= self._limit_cm, costs, np.inf), corners

    def _best_last_legs(self, nodes: Indices, ends: Floats, to_beat_cm: float) -> Floats:
        """Price last legs in order of promise, leaving infinite those that could not win."""
        at_best_cm = self._costs[nodes] + lengths(ends - self._nodes.at[nodes])
        totals, untried, count = np.full(len(nodes), np.inf), at_best_cm.argsort(), _FIRST_TRIES
        while len(untried := untried[at_best_cm[untried] <= to_beat_cm + EPSILON]):
            some, untried, count = untried[:count], untried[count:], 3 * count
            totals[some] = self._last_legs(nodes[some], ends[some])
            to_beat_cm = min(to_beat_cm, totals.min())
        return totals

    def _last_legs(self, nodes: Indices, ends: Floats) -> Floats:
        starts = self._nodes.at[nodes]
        totals = np.full(len(nodes), np.inf)
        ok = np.flatnonzero(self._unobstructed(starts, ends))
        ok = ok[self.floor.clear(starts[ok], ends[ok])] if len(ok) else ok
        if not len(ok):
            return totals
        legs = self.floor.cost_cm(starts[ok], ends[ok], self._rough_factor)
        totals[ok] = self._costs[nodes[ok]] + legs
        return totals


def route(
    floor: Floor, start: Point, goals: Floats, obstacles: Sequence[Circle], rough_factor: float
) -> Path | None:
    """Return the cheapest walk of any length to one of the (n, 2) goals."""
    goals = goals[floor.fits(goals, obstacles)]
    # Most obstacles are nowhere near the way, so each is added only once it has been run into.
    met: list[Circle] = []
    while path := Reach(floor, start, met, rough_factor).path_to_any(goals):
        points = as_array(path)
        hit = enters(obstacles, points[:-1], points[1:]).any(axis=0)
        if not hit.any():
            return path
        met += [obstacles[index] for index in np.flatnonzero(hit).tolist()]
    return None


def taut(
    floor: Floor, points: Floats, obstacles: Sequence[Circle], rough_factor: float
) -> Path | None:
    """Return the cheapest walk from the first point to the last by any of the others, in order."""
    a, b = _pairs(len(points))
    free = ~enters(obstacles, points[a], points[b]).any(axis=1)
    edges = floor.edges(points, a[free], b[free])
    best: dict[int, tuple[float, Path]] = {0: (0.0, (rounded(points[0]),))}
    legs = edges.a.tolist(), edges.b.tolist(), edges.cost_cm(rough_factor).tolist()
    for start, end, cost_cm in zip(*legs, strict=True):
        if start in best and best[start][0] + cost_cm < best.get(end, (math.inf,))[0] - EPSILON:
            best[end] = best[start][0] + cost_cm, (*best[start][1], rounded(points[end]))
    return tuple(dict.fromkeys(best[len(points) - 1][1])) if len(points) - 1 in best else None


@cache
def _pairs(count: int) -> tuple[Indices, ...]:
    return np.triu_indices(count, 1)


def is_walkable(floor: Floor, path: Path, obstacles: Sequence[Circle]) -> bool:
    return _is_walkable(floor, path, tuple(obstacles))


@lru_cache(maxsize=16)
def _is_walkable(floor: Floor, path: Path, obstacles: tuple[Circle, ...]) -> bool:
    """The result is cached, since a move is checked when planned and again when given."""
    points = as_array(path)
    starts, ends = points[:-1], points[1:]
    return bool(floor.clear(starts, ends).all() and not enters(obstacles, starts, ends).any())


@lru_cache(maxsize=16)
def path_cost_cm(floor: Floor, path: Path, rough_factor: float) -> float:
    """The result is cached, since a move is priced when it is planned, checked and paid for."""
    points = as_array(path)
    return float(floor.cost_cm(points[:-1], points[1:], rough_factor).sum())


def cut_short(
    floor: Floor, path: Path, obstacles: Sequence[Circle], rough_factor: float, limit_cm: float
) -> Path:
    """Return as much of a walkable path as a limit pays for, or at least its start."""
    if path_cost_cm(floor, path, rough_factor) <= limit_cm + EPSILON:
        return path
    corners = as_array(path)
    spent_cm = np.r_[0, np.cumsum(floor.cost_cm(corners[:-1], corners[1:], rough_factor))]
    trace = Trace(path[: np.searchsorted(spent_cm, limit_cm + EPSILON, side="right") + 1])

    def paid(indices: Indices) -> Indices:
        legs = trace.legs[indices]
        last_cm = floor.cost_cm(corners[legs], trace.points[indices], rough_factor)
        return np.asarray(indices[spent_cm[legs] + last_cm <= limit_cm + EPSILON])

    near = paid(np.arange(0, len(trace.points), _STRIDE)).max(initial=0)
    last = paid(np.arange(near, min(near + _STRIDE, len(trace.points)))).max(initial=-1)
    parts = map(trace.up_to, range(last, -1, -1))
    return next((part for part in parts if is_walkable(floor, part, obstacles)), path[:1])

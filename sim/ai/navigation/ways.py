"""What it costs a figure to get to places in this activation, and the way to any one of them.

Costs come from the lattice, which is far quicker than exact paths and within a few percent.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sim.ai.navigation.distances import Distances
from sim.battle import commands as cmd
from sim.battle.rules import movement
from sim.battle.rules.contact import blockers, engaged, floor_of, in_the_way
from sim.battle.state import Figure, State
from sim.geometry.lattice import Anchors
from sim.geometry.paths import Reach, is_walkable, path_cost_cm, taut
from sim.geometry.shapes import Circle, Floats, Indices, Path, Point, enters, inside, lengths

Step = cmd.Move | cmd.Leap | cmd.Climb

# Nodes a little out of range may still be tied to a point that is in range.
_SLACK_CM = 3.0
_MOST_LEAPS = 2
# One leap into each patch of ground this wide will do.
_PATCH_CM = 12


class Route(NamedTuple):
    """One manner of going, with its cost in cm at each node. Hops count as the walk they forgo."""

    costs_cm: Floats
    weights: Floats
    #: Whether it may cross the discs that the others go round.
    bold: bool = False
    #: The hop of the lattice that it begins with a leap over.
    leap: int | None = None


class Ways:
    """The first of its `routes` is sure and safe. The others are for places that it beats."""

    def __init__(
        self,
        state: State,
        figure: Figure,
        distances: Distances,
        discs: Sequence[Circle],
        *,
        bold: bool,
    ) -> None:
        """It goes round some discs; and also over them, if `bold`."""
        self._state = state
        self._figure = figure
        self._distances = distances
        self._chart = chart = distances.chart
        self._lattice, self._links = chart.lattice, chart.links
        self._floor = floor_of(state, figure)
        self.step_cm = movement.cm_per_ap(state, figure)
        self.limit_cm = movement.range_cm(state, figure)
        centre = Circle(figure.at, 0)
        self.discs = [disc for disc in discs if centre.gap_to(disc) < self.limit_cm]
        self.others = [c for c in in_the_way(state, figure) if centre.gap_to(c) < self.limit_cm]
        #: The hop that each node was reached by, where a climb was the best way to it.
        self._climbs: dict[int, int] = {}

        self._open = self._links.on_foot.copy()
        for other in self.others:
            self._open.put(self._links.entering(other), np.inf)
        self._flies = state.flies(figure)
        self.routes = [self._walk(bold=False)]
        if self._lattice.hops and not self._flies and not engaged(state, figure):
            self._climb()
            self.routes += self._leaps()
        if bold and self.discs:
            self.routes.append(self._walk(bold=True))

    def walk_ap(self, costs_cm: Floats) -> Floats:
        return movement.walk_ap(self._state, self._figure, costs_cm)

    def onward_cm(self, start: Anchors, at: Point, limit_cm: float) -> Floats:
        """Return the walk from a point to each node: round the discs, but for one that it is on."""
        if self._flies:
            return lengths(self._lattice.points - at)
        discs = [disc for disc in self.discs if math.dist(disc.at, at) >= disc.radius]
        weights = self.routes[0].weights if discs == self.discs else self._closed(discs)
        return self._links.spread(self._links.seeded(start), weights, limit_cm + _SLACK_CM)

    def steps_to(self, route: Route, point: Point, anchors: Anchors) -> list[Step] | None:
        """Return the way to a point as far as its first hop, if it has one. It may prove dear."""
        if self._flies:
            flight = cmd.Move(self._figure.id, (self._figure.at, point))
            return None if movement.check_move(self._state, self._figure, flight) else [flight]
        if route.leap is not None:
            return self._over(route.leap, cmd.Leap)
        totals_cm = route.costs_cm[anchors.spots[0]] + anchors.steps_cm[0]
        trail = []
        if math.isfinite(totals_cm.min()):
            last = int(anchors.spots[0, totals_cm.argmin()])
            trail = self._links.trail(route.costs_cm, route.weights, last)
        if trail and not route.bold and trail[0] in self._climbs:
            return self._over(self._climbs[trail[0]], cmd.Climb)
        if point == self._figure.at:
            return []
        path = self._path(trail, point, self._obstacles(route.bold), float(totals_cm.min()))
        return [cmd.Move(self._figure.id, path)] if path else None

    def _over(self, number: int, kind: type[cmd.Leap | cmd.Climb]) -> list[Step] | None:
        hop, take_off = self._lattice.hops[number], self._lattice.hop_starts[[number]]
        steps = self.steps_to(self.routes[0], hop.start, Anchors.at_spots(take_off))
        if steps is None or not all(isinstance(step, cmd.Move) for step in steps):
            return steps
        return [*steps, kind(self._figure.id, hop.end)]

    def _path(
        self, trail: list[int], point: Point, obstacles: list[Circle], reckoned_cm: float
    ) -> Path | None:
        start, rough_factor = self._figure.at, self._state.rules.table.rough_factor
        straight = start, point
        if is_walkable(self._floor, straight, obstacles) and (
            path_cost_cm(self._floor, straight, rough_factor) <= reckoned_cm + 0.1
        ):
            return straight
        points = np.concatenate([[start], self._lattice.points[trail], [point]])
        return taut(self._floor, points, obstacles, rough_factor) or Reach(
            self._floor, start, obstacles, rough_factor, self.limit_cm
        ).path_to(point)

    def _obstacles(self, bold: bool) -> list[Circle]:
        return self.others if bold else self.others + self.discs

    def _closed(self, discs: Sequence[Circle]) -> Floats:
        weights = self._open.copy() if discs else self._open
        for disc in discs:
            weights.put(self._links.entering(disc), np.inf)
        return weights

    def _spread(self, costs_cm: Floats, weights: Floats) -> Floats:
        return self._links.spread(costs_cm, weights, self.limit_cm + _SLACK_CM)

    def _walk(self, *, bold: bool) -> Route:
        if self._flies:
            return Route(lengths(self._lattice.points - self._figure.at), self._open, bold)
        weights = self._open if bold else self._closed(self.discs)
        first_cm = self._links.seeded(self._first_steps(self._obstacles(bold)))
        return Route(self._spread(first_cm, weights), weights, bold)

    def _first_steps(self, obstacles: list[Circle]) -> Anchors:
        """Return its ties to the lattice as they really cost, in rubble or against a disc."""
        figure = self._figure
        anchors = self._chart.anchors(figure.at, figure.level)
        if anchors.steps_cm[0, 0] == 0:
            return anchors
        ends = self._lattice.points[anchors.spots[0]]
        starts = np.array([figure.at]).repeat(len(ends), axis=0)
        costs_cm = self._floor.cost_cm(starts, ends, self._state.rules.table.rough_factor)
        barred = enters(obstacles, starts, ends).any(axis=1) | np.isinf(anchors.steps_cm[0])
        if barred.all():
            # It must edge round something first, which only a real path can tell.
            barred, costs_cm = np.isinf(anchors.steps_cm[0]), costs_cm + _SLACK_CM
        return Anchors(anchors.spots, np.where(barred, np.inf, costs_cm)[None])

    def _landed_cm(self, hops_ap: Floats) -> Floats:
        """Return the cost of being over each hop. What is left of the last AP walked is lost."""
        run_up_ap = self.walk_ap(self.routes[0].costs_cm.take(self._lattice.hop_starts))
        return np.asarray((run_up_ap + hops_ap) * self.step_cm + self._figure.spare_cm)

    def _with_room(self, hops: Indices) -> Indices:
        """Return those of some hops that end on nobody, and on no disc."""
        if not len(hops):
            return hops
        state, figure = self._state, self._figure
        levels = {self._lattice.hops[number].end_level for number in hops.tolist()} - {figure.level}
        taken = [base for level in levels for base in blockers(state, figure.radius, level)]
        ends = self._lattice.points[self._lattice.hop_ends[hops]]
        return np.asarray(hops[~inside(taken + self._obstacles(bold=False), ends).any(axis=1)])

    def _climb(self) -> None:
        costs_cm, weights, *_ = self.routes[0]
        ends, landed_cm = self._lattice.hop_ends, self._landed_cm(self._chart.climb_ap)
        useful = (landed_cm <= self.limit_cm) & (landed_cm < costs_cm.take(ends))
        if len(hops := self._with_room(useful.nonzero()[0])):
            hops = hops[np.argsort(-landed_cm[hops], kind="stable")]
            self._climbs = dict(zip(ends[hops].tolist(), hops.tolist(), strict=True))
            landings_cm = self._links.seeded(Anchors(ends[hops], landed_cm[hops]))
            np.minimum(costs_cm, self._spread(landings_cm, weights), out=costs_cm)

    def _leaps(self) -> list[Route]:
        """Return a route for each of the nearest leaps that saves more AP than it risks."""
        figure, distances, ends = self._figure, self._distances, self._lattice.hop_ends
        if figure.stumbled or not distances.daring or not distances.leap_chance:
            return []
        landed_cm = self._landed_cm(self._chart.leap_ap(figure))
        if landed_cm.min() > self.limit_cm:
            return []
        failures = (1 - distances.leap_chance) / distances.leap_chance / distances.daring
        risked_cm = failures * self._state.rules.ap.leap * self.step_cm
        useful = landed_cm + risked_cm < distances.field(figure).take(ends)
        hops = self._with_room((useful & (landed_cm <= self.limit_cm)).nonzero()[0])
        crow_cm = lengths(self._lattice.points[ends[hops]] - figure.at)
        patches: dict[object, int] = {}
        for number in hops[np.lexsort((crow_cm, landed_cm[hops]))].tolist():
            hop = self._lattice.hops[number]
            patch = hop.end_level or (hop.end[0] // _PATCH_CM, hop.end[1] // _PATCH_CM)
            patches.setdefault(patch, number)
        routes, weights = [], self.routes[0].weights
        for number in list(patches.values())[:_MOST_LEAPS]:
            landing_cm = self._links.seeded(Anchors(ends[[number]], landed_cm[[number]]))
            routes.append(Route(self._spread(landing_cm, weights), weights, leap=number))
        return routes

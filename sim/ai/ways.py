"""What it costs a figure to walk to places in this activation, and the way to any one of them.

Costs come from the lattice, which is far quicker than exact paths and a few percent too high.
"""

import math
from functools import cached_property

import numpy as np

from sim.ai.survey import Survey, anchors_at
from sim.battle.rules import movement, radiation
from sim.battle.rules.contact import floor_of, in_the_way
from sim.battle.state import Figure, State
from sim.geometry.lattice import Anchors
from sim.geometry.paths import Reach, relax, taut
from sim.geometry.shapes import EPSILON, Circle, Floats, Path, Point, enters, inside, lengths

# A way by the lattice that is within this of the straight line may well be straight.
_NEARLY_STRAIGHT = 1.12
_SLACK_CM = 2.0
_STEPPING_ROUND_CM = 1.5


class Ways:
    """A `bold` way may cross discs. Any other goes round them."""

    def __init__(self, state: State, figure: Figure, survey: Survey, *, crowded: bool) -> None:
        """Other figures are taken to be easily stepped round, unless it is `crowded`."""
        self._start = figure.at
        self._lattice = lattice = survey.lattice
        self._floor = floor_of(state, figure)
        self._rough_factor = state.rules.table.rough_factor
        self.limit_cm = movement.range_cm(state, figure)
        self.anchors = anchors_at(lattice, figure.at, figure.level)
        centre = Circle(figure.at, 0)
        discs = (radiation.footprint(d, figure) for d in radiation.discs_that_stop(state, figure))
        self.discs = [disc for disc in discs if -EPSILON < centre.gap_to(disc) < self.limit_cm]
        self.others = [c for c in in_the_way(state, figure) if centre.gap_to(c) < self.limit_cm]

        weights = survey.on_foot.copy()
        for other in self.others:
            weights[lattice.links_entering(other)] += np.inf if crowded else _STEPPING_ROUND_CM / 2
        near = lengths(lattice.points - figure.at) <= self.limit_cm + _SLACK_CM
        links = np.flatnonzero(near[lattice.sources] & near[lattice.targets] & (weights < np.inf))
        self._sources, self._targets = lattice.sources[links], lattice.targets[links]
        self._weights = {True: weights[links]}
        for disc in self.discs:
            weights[lattice.links_entering(disc)] = np.inf
        self._weights[False] = weights[links]
        self._from_start: dict[bool, Floats] = {}
        self._reaches: dict[bool, Reach] = {}

    def spread(self, start: Anchors, *, bold: bool = False) -> Floats:
        """From a point to each spot of the lattice that is in the figure's range."""
        initial = np.full(len(self._lattice.points), np.inf)
        np.minimum.at(initial, start.spots[0], start.steps_cm[0])
        return relax(initial, self._sources, self._targets, self._weights[bold])

    def costs_cm(self, points: Floats, anchors: Anchors, *, bold: bool) -> Floats:
        """From the figure to each point; infinite where a base cannot go."""
        obstacles = self._obstacles(bold)
        costs_cm, crow_cm = anchors.read(self._nodes_cm(bold)), lengths(points - self._start)
        hopeful = (costs_cm < _NEARLY_STRAIGHT * crow_cm + _SLACK_CM) | (crow_cm < 4 * _SLACK_CM)
        rows = np.flatnonzero(hopeful & (crow_cm <= self.limit_cm))
        starts = self._starts.repeat(len(rows), axis=0)
        straight = np.asarray(~enters(obstacles, starts, points[rows]).any(axis=1))
        straight[straight] = self._floor.clear(starts[straight], points[rows[straight]])
        rows, starts = rows[straight], starts[straight]
        direct_cm = self._floor.cost_cm(starts, points[rows], self._rough_factor)
        costs_cm[rows] = np.minimum(costs_cm[rows], direct_cm)
        costs_cm[inside(obstacles, points).any(axis=1)] = np.inf
        return costs_cm

    def path_to(self, point: Point, anchors: Anchors, *, bold: bool) -> Path | None:
        """A path that the rules allow, though it may cost more than was reckoned."""
        nodes_cm, weights = self._nodes_cm(bold), self._weights[bold]
        totals_cm = nodes_cm[anchors.spots[0]] + anchors.steps_cm[0]
        trail = [int(anchors.spots[0, totals_cm.argmin()])] * math.isfinite(totals_cm.min())
        used = nodes_cm[self._sources] + weights == nodes_cm[self._targets]
        used &= nodes_cm[self._sources] < nodes_cm[self._targets]
        before = np.full(len(nodes_cm), -1)
        before[self._targets[used]] = self._sources[used]
        while trail and before[trail[-1]] >= 0:
            trail.append(int(before[trail[-1]]))
        points = np.concatenate([self._starts, self._lattice.points[trail[::-1]], [point]])
        path = taut(self._floor, points, self._obstacles(bold), self._rough_factor)
        return path or self._reach(bold).path_to(point)

    @cached_property
    def _starts(self) -> Floats:
        return np.array([self._start], dtype=float)

    def _obstacles(self, bold: bool) -> list[Circle]:
        return self.others if bold else self.others + self.discs

    def _nodes_cm(self, bold: bool) -> Floats:
        if bold not in self._from_start:
            self._from_start[bold] = self.spread(self._first_steps(bold), bold=bold)
        return self._from_start[bold]

    def _first_steps(self, bold: bool) -> Anchors:
        """Its ties to the lattice as they really cost: it may be in rubble, or against a disc."""
        ends = self._lattice.points[self.anchors.spots[0]]
        starts = self._starts.repeat(len(ends), axis=0)
        costs_cm = self._floor.cost_cm(starts, ends, self._rough_factor)
        barred = enters(self._obstacles(bold), starts, ends).any(axis=1)
        barred |= np.isinf(self.anchors.steps_cm[0])
        # If all are barred it must edge round something first, which only a real path can tell.
        costs_cm = costs_cm + _SLACK_CM if barred.all() else np.where(barred, np.inf, costs_cm)
        return Anchors(self.anchors.spots, np.maximum(costs_cm, self.anchors.steps_cm))

    def _reach(self, bold: bool) -> Reach:
        if bold not in self._reaches:
            ground = self._floor, self._start, self._obstacles(bold), self._rough_factor
            self._reaches[bold] = Reach(*ground, self.limit_cm)
        return self._reaches[bold]

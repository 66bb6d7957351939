"""The places where a figure could be in this activation."""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from sim.ai.navigation.chart import Chart, Target, is_beside
from sim.ai.navigation.ways import Route, Step, Ways
from sim.battle.rules.contact import enemies_in_contact
from sim.battle.state import Figure, State
from sim.geometry.lattice import Anchors
from sim.geometry.shapes import Flags, Floats, Indices, Point, inside, lengths, rounded
from sim.geometry.sight import Bases
from sim.geometry.table import Level

HERE = 0
NONE = -1
#: The most that going by way of nodes adds to a straight walk between two points.
BY_NODES_CM = 4.0

# Going by way of a node adds about this share of the step from it to a point.
_DETOUR = 0.15
# A walk this short is taken to be straight, unless the lattice makes it much longer.
_SHORT_CM = 7.0
# A spot this much outside base contact is surely out of it.
_CLEAR_CM = 0.02


class Spots:
    """Each attribute is an array with a row a spot. The first is where the figure stands.

    A point has a row for each route that gets there sooner, and for each target that it is beside.
    """

    def __init__(
        self, state: State, figure: Figure, chart: Chart, ways: Ways, targets: Sequence[Target]
    ) -> None:
        self._figure = figure
        self._lattice = lattice = chart.lattice
        self.ways = ways
        costs_cm = np.array([route.costs_cm for route in ways.routes])
        nodes = (costs_cm.min(axis=0) <= ways.limit_cm).nonzero()[0]
        here = np.array([figure.at]), chart.anchors(figure.at, figure.level)
        at_hand = [n for n, target in enumerate(targets) if is_beside(state, figure, target)]
        approaches = [chart.approach(target) for target in targets]
        stays = 1 + len(at_hand)

        parts = [here] * stays + [(lattice.points[nodes], Anchors.at_spots(nodes))]
        parts += [(approach.points, approach.anchors) for approach in approaches]
        at, anchors = np.concatenate([p[0] for p in parts]), Anchors.joined([p[1] for p in parts])
        beside = np.repeat([NONE, *at_hand, NONE, *range(len(targets))], [len(p[0]) for p in parts])
        nearest = anchors.nearest()
        floors = lattice.floors[nearest]
        floors[:stays] = lattice.floor_number(figure.level)

        crow_cm = lengths(at - figure.at)
        anchors = anchors._replace(steps_cm=anchors.steps_cm * (1 - _DETOUR))
        costs_cm = _straightened(anchors.read(costs_cm), crow_cm)
        if state.flies(figure):
            costs_cm[:] = crow_cm
        ap = ways.walk_ap(costs_cm)
        if holders := enemies_in_contact(state, figure):
            ap += state.rules.ap.break_away
        shut = _shut(state, figure, ways, at, floors == floors[HERE], beside, targets, holders)
        ap[:, shut] = np.inf
        if ways.discs:
            ap[: len(ap) - ways.routes[-1].bold, inside(ways.discs, at).any(axis=1)] = np.inf
        ap[:, crow_cm == 0] = np.inf
        ap[0, :stays] = costs_cm[0, :stays] = 0
        kept = ap <= figure.ap
        kept[1:] &= ap[1:] < ap[0]

        #: The index of the route to each, in `ways.routes`.
        self.route, rows = kept.nonzero()
        self.at: Floats = at[rows]
        self.anchors = anchors.only(rows)
        self.costs_cm: Floats = costs_cm[kept]
        self.ap: Indices = ap[kept].astype(np.intp)
        #: The index of the target that each is beside, or `NONE`.
        self.beside: Indices = beside[rows]
        self.nodes: Indices = nearest[rows]
        self.stays: Flags = rows < stays
        self._floors: Indices = floors[rows]
        #: Whether it is held in contact by a standing enemy, where it is now.
        self.held = bool(holders)

    def __len__(self) -> int:
        return len(self.at)

    def point(self, row: int) -> Point:
        return rounded(self.at[row])

    def route_to(self, row: int) -> Route:
        return self.ways.routes[int(self.route[row])]

    def steps_to(self, row: int) -> list[Step] | None:
        """Return the commands that lead to a spot, as far as the first hop. None if none do."""
        if self.stays[row]:
            return []
        return self.ways.steps_to(self.route_to(row), self.point(row), self.anchors.only([row]))

    def on_level(self, level: Level) -> Flags:
        return np.asarray(self._floors == self._lattice.floor_number(level))

    @cached_property
    def bases(self) -> Bases:
        levels = self._lattice.levels[self.nodes]
        levels[self.stays] = self._figure.level
        return Bases(self.at, self._figure.radius, levels)

    @cached_property
    def bold(self) -> Flags:
        return np.array([route.bold for route in self.ways.routes])[self.route]

    @cached_property
    def leapt(self) -> Flags:
        return np.array([route.leap is not None for route in self.ways.routes])[self.route]

    def least_cm(self, rows: Indices) -> Floats:
        """Return a walk from each of some spots to every spot, (rows, spots), never too long."""
        x, y = self.at.T
        crow_cm = np.sqrt((x[rows, None] - x) ** 2 + (y[rows, None] - y) ** 2)
        return np.asarray(np.maximum(crow_cm, self.costs_cm - self.costs_cm[rows, None]))

    def walks_cm(self, row: int, limit_cm: float) -> Floats:
        """Return the walk on foot from one spot to each, which is right up to a limit."""
        at = self.point(row)
        walks_cm = self.anchors.read(self.ways.onward_cm(self.anchors.only([row]), at, limit_cm))
        return _straightened(walks_cm, lengths(self.at - at))


def _straightened(walks_cm: Floats, crow_cm: Floats) -> Floats:
    direct = (crow_cm <= _SHORT_CM) & (walks_cm <= crow_cm + BY_NODES_CM)
    return np.where(direct, crow_cm, np.maximum(walks_cm, crow_cm))


def _shut(
    state: State,
    figure: Figure,
    ways: Ways,
    at: Floats,
    on_its_level: Flags,
    beside: Indices,
    targets: Sequence[Target],
    holders: list[Figure],
) -> Flags:
    """Say where a figure stands in the way, or an enemy would hold it unless it came to fight."""
    shut = np.asarray(inside(ways.others, at).any(axis=1))
    touch_cm = figure.radius + state.rules.table.contact_cm + _CLEAR_CM
    near = [
        enemy
        for enemy in state.enemies(figure)
        if enemy.level == figure.level
        and math.dist(enemy.at, figure.at) - enemy.radius - touch_cm < ways.limit_cm
    ]
    if near:
        held = inside([enemy.base.grown(touch_cm) for enemy in near], at)
        to_fight = np.array([*(t in near for t in targets), False])[beside]
        shut |= held.any(axis=1) & ~to_fight
        shut |= held[:, [enemy in holders for enemy in near]].any(axis=1)
    return np.asarray(shut & on_its_level)

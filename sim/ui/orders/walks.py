"""The ways that one figure can walk from where it stands."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from sim.battle.apply import apply
from sim.battle.commands import Move
from sim.battle.options import spots_beside
from sim.battle.rules import movement, radiation
from sim.battle.rules.contact import floor_of, in_the_way
from sim.battle.rules.flying import level_after
from sim.battle.state import Disc, Figure, Place, State
from sim.geometry.paths import Reach, cut_short
from sim.geometry.shapes import (
    EPSILON,
    Circle,
    Flags,
    Floats,
    Path,
    Point,
    inside,
    lengths,
    rounded,
)
from sim.geometry.table import Level
from sim.ui.orders.background_work import Slices

# The short searches are much quicker, and mostly enough.
_NUDGES_CM = (1.5, 4.0, 9.0)
# Further than any figure walks under the standard rules.
_FINELY_WITHIN_CM = 60
FIELD_STEP_CM = 0.9
_FIELD_POINTS_A_SLICE = 220


class Band(NamedTuple):
    ap: int
    limit_cm: float


class CostGrid(NamedTuple):
    """What it costs to walk to each point of a grid, for shading the ground in reach."""

    corner: Point
    step_cm: float
    #: Indexed [x, y]. Infinite where a base does not fit.
    costs_cm: Floats
    #: Figures and discs, which the centre of the base keeps out of.
    obstacles: tuple[Circle, ...]


class Walker:
    """Keeps its searches, so make a new one when the state changes."""

    def __init__(
        self,
        state: State,
        figure: Figure,
        drag: str | None = None,
        lead: Path = (),
        bold: bool = False,
    ) -> None:
        """It goes round discs, unless it is `bold` or they can do it no harm."""
        self.state = state
        self.figure = figure
        self.drag = drag
        #: The way to the last waypoint, with which every path begins.
        self.lead = lead or (figure.at,)
        self.floor = floor_of(state, figure)
        self.range_cm = movement.range_cm(state, figure, dragging=drag is not None)
        self._start = self.lead[-1]
        self._rough_factor = state.rules.table.rough_factor
        self._lead_cm = self.cost_cm(self.lead)
        self._others = in_the_way(state, figure)
        safe = radiation.protection(state, figure) in radiation.LASTING and drag is None
        live = [] if bold or safe else radiation.live_discs(state)
        discs = [radiation.footprint(disc, figure) for disc in live]
        self._discs = [disc for disc in discs if math.dist(disc.at, self._start) >= disc.radius]
        self._reaches: dict[tuple[Circle, ...], Reach] = {}
        self._paths_beside: dict[str, Path | None] = {}

    @cached_property
    def bands(self) -> list[Band]:
        """How far each number of AP would take the figure."""
        state, figure, dragging = self.state, self.figure, self.drag is not None
        bands = (
            Band(ap, movement.range_cm(state, replace(figure, ap=ap), dragging=dragging))
            for ap in range(figure.ap + 1)
        )
        return [band for band in bands if band.limit_cm > self._lead_cm]

    @property
    def avoids_discs(self) -> bool:
        return bool(self._discs)

    def cost_cm(self, path: Path) -> float:
        return movement.way_cm(self.state, self.figure, path)

    def prepare(self, point: Point) -> bool:
        """Do a slice of the searching that a path to a point needs. True once none is left."""
        choices = [self._discs]
        # Round about it, since the walk may be nudged or snapped on to a disc.
        near = np.array([point, *Circle(point, self.figure.base_cm).rim(6)])
        if len(rest := self._discs_clear_of(near)) < len(self._discs):
            choices.append(rest)
        return not any(self._reach(avoided).search_on() for avoided in choices)

    def path_to(self, goals: Floats) -> Path | None:
        """To the cheapest goal, however far: round every disc, or else as many as it can."""
        goals = goals[self.fits(goals)]
        if not len(goals):
            return None
        choices = dict.fromkeys(map(tuple, (self._discs, self._discs_clear_of(goals), ())))
        path = next(filter(None, (self._reach(c).path_to_any(goals) for c in choices)), None)
        return path and self.lead + path[1:]

    def fits(self, points: Floats) -> Flags:
        return self.floor.fits(points, self._others)

    def path_near(self, point: Point) -> Path | None:
        """To a point, or to the nearest one where the base fits."""
        point = rounded(point)
        if self.fits(np.array([point]))[0]:
            return self.path_to(np.array([point]))
        for limit_cm in _NUDGES_CM:
            floor = self.state.table.floor(self.figure.radius, self.level_at(point))
            spots = floor.spots_near(point, self._others, limit_cm)
            if len(spots := spots[self.fits(spots)]):
                return self.path_to(spots[:1])
        return None

    def level_at(self, end: Point) -> Level:
        return level_after(self.state, self.figure, end)

    def path_beside(self, thing: Figure | Place | Disc, side: Point | None = None) -> Path | None:
        """Into base contact with something: the cheapest way, or on the side nearest a point."""
        if side is None and thing.id in self._paths_beside:
            return self._paths_beside[thing.id]
        spots = spots_beside(self.state, self.figure, thing)
        if side is None:
            return self._paths_beside.setdefault(thing.id, self.path_to(spots))
        spots = spots[self.fits(spots)]
        return self.path_to(spots[lengths(spots - side).argsort()[:1]])

    def costs_cm(self, points: Floats) -> Floats:
        """Of walking to each point in range, discs or no discs. Far quicker than paths."""
        return self._lead_cm + self._nearby.costs_cm(points)

    def costs_ap(self, costs_cm: Floats) -> Floats:
        """Of walks that are in range."""
        return np.array([band.ap for band in self.bands] + [math.inf])[
            np.searchsorted([band.limit_cm + EPSILON for band in self.bands], costs_cm)
        ]

    def affordable(self, path: Path, limit_cm: float | None = None) -> Path:
        """As much of a path as the figure's AP pay for, or a lower limit allows."""
        limit_cm = self.range_cm if limit_cm is None else limit_cm
        return cut_short(self.floor, path, self._others, self._rough_factor, limit_cm)

    def move(self, path: Path) -> Move:
        return Move(self.figure.id, path, self.drag)

    def after(self, path: Path) -> State:
        """The state if a walk ran its whole course and nothing came of it."""
        state, figure = self.state.copy(), self.figure
        if len(path) > 1:
            ap = movement.move_cost(state, figure, self.move(path))
            apply(state, movement.moved(state, figure, path, ap, "walk", self.level_at(path[-1])))
        return state

    def step_cm(self, finest_cm: float, limit_cm: float) -> float:
        """For a `grid`: coarser for a very long walk, so that its points stay few."""
        table = self.state.table
        walk_cm = min(limit_cm, max(table.width_cm, table.height_cm))
        return finest_cm * max(1, walk_cm / _FINELY_WITHIN_CM)

    def grid(self, step_cm: float, limit_cm: float) -> Floats:
        """Points round the start of the walk, indexed [x, y], as far as a limit or the table goes.

        House rules may let a figure walk many times the length of the table.
        """
        table, most = self.state.table, math.ceil(limit_cm / step_cm)

        def axis(at_cm: float, side_cm: float) -> Floats:
            back, on = (math.ceil(cm / step_cm) + 1 for cm in (at_cm, side_cm - at_cm))
            return at_cm + np.arange(-min(most, back), min(most, on) + 1) * step_cm

        xs, ys = map(axis, self._start, (table.width_cm, table.height_cm))
        return np.stack(np.meshgrid(xs, ys, indexing="ij"), axis=-1)

    def cost_grid(self) -> Slices[CostGrid]:
        step_cm = self.step_cm(FIELD_STEP_CM, self.range_cm)
        limit_cm = self.range_cm - self._lead_cm + 2 * step_cm
        grid = self.grid(step_cm, limit_cm)
        obstacles = (*self._others, *self._discs)
        reach = Reach(self.floor, self._start, obstacles, self._rough_factor, limit_cm)
        while reach.search_on():
            yield
        points, costs_cm = grid.reshape(-1, 2), []
        for first in range(0, len(points), _FIELD_POINTS_A_SLICE):
            yield
            costs_cm.append(reach.costs_cm(points[first : first + _FIELD_POINTS_A_SLICE]))
        corner = float(grid[0, 0, 0]), float(grid[0, 0, 1])
        costs = self._lead_cm + np.concatenate(costs_cm).reshape(grid.shape[:2])
        return CostGrid(corner, step_cm, costs, obstacles)

    @cached_property
    def _nearby(self) -> Reach:
        left_cm = self.range_cm - self._lead_cm
        return Reach(self.floor, self._start, self._others, self._rough_factor, left_cm)

    def _discs_clear_of(self, goals: Floats) -> list[Circle]:
        holds_a_goal = np.asarray(inside(self._discs, goals).any(axis=0))
        return [disc for disc, holds in zip(self._discs, holds_a_goal, strict=True) if not holds]

    def _reach(self, discs: Sequence[Circle]) -> Reach:
        if (key := tuple(discs)) not in self._reaches:
            # A walk is cut short before it gets to the figures that are out of range.
            here = Circle(self._start, self.range_cm - self._lead_cm)
            near = [other for other in self._others if other.gap_to(here) <= 0]
            self._reaches[key] = Reach(self.floor, self._start, [*near, *discs], self._rough_factor)
        return self._reaches[key]

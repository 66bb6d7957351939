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
from sim.battle.state import Figure, Place, State
from sim.geometry.paths import Reach, cut_short
from sim.geometry.shapes import Circle, Flags, Floats, Path, Point, inside, lengths, rounded

_NUDGE_CM = 9.0
_FIELD_STEP_CM = 0.8


class Field(NamedTuple):
    """What it costs to walk to each point of a square grid, for shading the ground in reach."""

    corner: Point
    step_cm: float
    #: Indexed [x, y]. Infinite where a base does not fit.
    costs_cm: Floats
    #: How far each further AP would take the figure.
    bands_cm: tuple[float, ...]
    #: Figures and discs, which the centre of the base keeps out of.
    obstacles: tuple[Circle, ...]


class Walker:
    """Keeps its searches, so make a new one when the state changes."""

    def __init__(self, state: State, figure: Figure, drag: str | None = None) -> None:
        self.state = state
        self.figure = figure
        self.drag = drag
        self.floor = floor_of(state, figure)
        self.range_cm = movement.range_cm(state, figure, dragging=drag is not None)
        self._others = in_the_way(state, figure)
        discs = [radiation.footprint(disc, figure) for disc in radiation.live_discs(state)]
        self._discs = [disc for disc in discs if math.dist(disc.at, figure.at) >= disc.radius]
        self._reaches: dict[tuple[Circle, ...], Reach] = {}

    def path_to(self, goals: Floats) -> Path | None:
        """To the cheapest goal, however far: round every disc, or else as many as it can."""
        goals = goals[self.floor.fits(goals, self._others)]
        if not len(goals):
            return None
        holds_a_goal = np.asarray(inside(self._discs, goals).any(axis=0))
        rest = [disc for disc, holds in zip(self._discs, holds_a_goal, strict=True) if not holds]
        paths = (self._reach(avoided).path_to_any(goals) for avoided in (self._discs, rest, ()))
        return next(filter(None, paths), None)

    def path_near(self, point: Point) -> Path | None:
        """To a point, or to the nearest one where the base fits."""
        point = rounded(point)
        if self.floor.fits_at(point, self._others):
            return self.path_to(np.array([point]))
        return self.path_to(self.floor.spots_near(point, self._others, _NUDGE_CM)[:1])

    def path_beside(self, thing: Figure | Place, side: Point | None = None) -> Path | None:
        """Into base contact with something: the cheapest way, or on the side nearest a point."""
        spots = spots_beside(self.state, self.figure, thing)
        if side is not None:
            spots = spots[self.floor.fits(spots, self._others)]
            spots = spots[lengths(spots - side).argsort()[:1]]
        return self.path_to(spots)

    def in_range(self, points: Floats) -> Flags:
        """Which points it could afford to walk to, discs or no discs. Far quicker than paths."""
        return np.isfinite(self._nearby.costs_cm(points))

    def affordable(self, path: Path) -> Path:
        """As much of a path as the figure's AP pay for."""
        rough_factor = self.state.rules.table.rough_factor
        return cut_short(self.floor, path, self._others, rough_factor, self.range_cm)

    def move(self, path: Path) -> Move:
        return Move(self.figure.id, path, self.drag)

    def after(self, path: Path) -> State:
        """The state if a walk ran its whole course and nothing came of it."""
        state, figure = self.state.copy(), self.figure
        if len(path) > 1:
            ap = movement.move_cost(state, figure, self.move(path))
            apply(state, movement.moved(state, figure, path, ap, "walk", figure.level))
        return state

    @cached_property
    def field(self) -> Field:
        state, figure = self.state, self.figure
        half = math.ceil(self.range_cm / _FIELD_STEP_CM) + 2
        offsets = np.arange(-half, half + 1) * _FIELD_STEP_CM
        grid = np.stack(np.meshgrid(offsets, offsets, indexing="ij"), axis=-1) + figure.at
        obstacles = (*self._others, *self._discs)
        limit_cm = self.range_cm + 2 * _FIELD_STEP_CM
        reach = Reach(self.floor, figure.at, obstacles, state.rules.table.rough_factor, limit_cm)
        costs_cm = reach.costs_cm(grid.reshape(-1, 2)).reshape(grid.shape[:2])
        bands_cm = (
            movement.range_cm(state, replace(figure, ap=ap), dragging=self.drag is not None)
            for ap in range(figure.ap + 1)
        )
        corner = float(grid[0, 0, 0]), float(grid[0, 0, 1])
        return Field(corner, _FIELD_STEP_CM, costs_cm, tuple(filter(None, bands_cm)), obstacles)

    @cached_property
    def _nearby(self) -> Reach:
        rough_factor = self.state.rules.table.rough_factor
        return Reach(self.floor, self.figure.at, self._others, rough_factor, self.range_cm)

    def _reach(self, discs: Sequence[Circle]) -> Reach:
        if (key := tuple(discs)) not in self._reaches:
            obstacles, rough_factor = [*self._others, *discs], self.state.rules.table.rough_factor
            self._reaches[key] = Reach(self.floor, self.figure.at, obstacles, rough_factor)
        return self._reaches[key]

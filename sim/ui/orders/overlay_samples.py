"""Sight, threat and cover over the whole table, sampled from the rules themselves."""

from collections.abc import Callable, Hashable, Sequence
from itertools import islice
from typing import Literal

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from sim.ai.evaluation.profiles import Profile
from sim.ai.evaluation.threats import usual_chart
from sim.battle.rules import overwatch
from sim.battle.rules.sight import Cover, Sight
from sim.battle.state import Figure, State
from sim.geometry.lattice import ANCHORS, Lattice
from sim.geometry.shapes import EPSILON, Flags, Floats, Indices, holds, lengths
from sim.geometry.sight import Bases
from sim.ui.orders import threats
from sim.ui.orders.background_work import Slices
from sim.ui.orders.fire_lines import reach_cm

PatchKind = Literal["unseen", "after_a_walk", "one_gun", "many_guns", "watched", "light", "heavy"]
Patches = dict[PatchKind, BaseGeometry]

_STEP_CM = 1.0
_POINTS_A_SLICE = 180
_GRIDS_KEPT = 128
_POSTS_A_SLICE = 2
_COLUMNS_A_SLICE = 3


def sample_key(state: State, figure: Figure) -> Hashable:
    """All about a figure that its surveys depend on."""
    ap = figure.ap if figure.ready else figure.allowance - figure.pinned_ap
    return figure.at, figure.level, figure.radius, reach_cm(state, figure), figure.overwatch, ap


class OverlaySampler:
    """Keeps what each figure sees of one table, since most stand still while one moves."""

    def __init__(self, state: State) -> None:
        table = state.table
        # An odd number each way, so that every other point makes a coarser grid.
        sides = (table.width_cm, table.height_cm)
        xs, ys = (np.linspace(0, cm, 2 * round(cm / _STEP_CM / 2) + 1) for cm in sides)
        self._cell_cm = xs[1], ys[1]
        self._grid: Floats = np.stack(np.meshgrid(xs, ys, indexing="ij"), axis=-1)
        self._levels = np.full(self._grid.shape[:2], None, dtype=object)
        for piece in table.platforms:
            self._levels[self._within(piece.shape)] = piece.id
        self._cover_grids: dict[Hashable, Indices] = {}
        self._ties: Indices | None = None

    def sight(self, state: State, figure: Figure) -> Slices[Patches]:
        """Where another base like its own would be out of a figure's sight."""
        cover = yield from self._cover_grid(state, figure, figure.radius, np.inf)
        return (yield from self._patches(state, {"unseen": cover == Cover.HIDDEN}))

    def threat(self, state: State, enemies: Sequence[Figure], target: Figure) -> Slices[Patches]:
        """Where a base could be shot by some figures as they stand, or attacked after a walk."""
        guns = np.zeros(self._levels.shape, dtype=int)
        watched, reached, radius = guns > 0, guns > 0, target.radius
        for shooter in enemies:
            reached |= yield from self._reached(state, shooter, target)
            cover = yield from self._cover_grid(state, shooter, radius, reach_cm(state, shooter))
            guns += cover != Cover.HIDDEN
            if shooter.overwatch:
                short_cm = overwatch.range_cm(state, shooter)
                watched |= (cover != Cover.HIDDEN) & self._in_range(shooter, radius, short_cm)
        masks: dict[PatchKind, Flags] = {
            "after_a_walk": reached & (guns == 0),
            "one_gun": (guns == 1) & ~watched,
            "many_guns": (guns > 1) & ~watched,
            "watched": watched,
        }
        return (yield from self._patches(state, masks))

    def cover(self, state: State, shooters: Sequence[Figure], radius: float) -> Slices[Patches]:
        """The least cover that a base has from any of the figures that could shoot it."""
        least = np.full(self._levels.shape, Cover.HIDDEN)
        for shooter in shooters:
            cover = yield from self._cover_grid(state, shooter, radius, reach_cm(state, shooter))
            least = np.minimum(least, cover)
        masks: dict[PatchKind, Flags] = {
            "light": least == Cover.LIGHT,
            "heavy": least == Cover.HEAVY,
        }
        return (yield from self._patches(state, masks))

    def _reached(self, state: State, enemy: Figure, target: Figure) -> Slices[Flags]:
        """Where it could shoot from anywhere that it can walk to, or charge.

        A point counts if any node that it is tied to does, so that it errs towards warning.
        """
        lattice, own = usual_chart(state, enemy).lattice, Profile.of(state, target)
        if self._ties is None:
            self._ties = yield from self._tied_to(lattice)
        threat, nodes = threats.threat_of(state, enemy), np.arange(len(lattice.points))
        for _ in islice(threat.survey(), 0, None, _POSTS_A_SLICE):
            yield
        fells = np.maximum(threat.advancing(own, nodes), threat.charging(own, nodes))
        return np.asarray((fells > 0)[self._ties].any(axis=-1))

    def _tied_to(self, lattice: Lattice) -> Slices[Indices]:
        """The nodes near each point that can be walked to from it; or else the nearest."""
        grid, levels = self._grid[::2, ::2], self._levels[::2, ::2]
        ties = np.zeros((*levels.shape, ANCHORS), dtype=np.intp)
        for first in range(0, len(grid), _COLUMNS_A_SLICE):
            part = slice(first, first + _COLUMNS_A_SLICE)
            for level in set(levels[part].flat):
                on_it = levels[part] == level
                anchors = lattice.anchors(grid[part][on_it], level)
                clear = np.isfinite(anchors.steps_cm)
                ties[part][on_it] = np.where(clear, anchors.spots, anchors.nearest()[:, None])
            yield
        width, height = self._grid.shape[:2]
        return ties.repeat(2, axis=0).repeat(2, axis=1)[:width, :height]

    def _cover_grid(
        self, state: State, figure: Figure, radius: float, limit_cm: float
    ) -> Slices[Indices]:
        """The `Cover` at each point; hidden, where it is beyond the limit."""
        key = figure.at, figure.level, figure.radius, radius, limit_cm
        if key not in self._cover_grids:

            def cover_at(chosen: tuple[Indices, ...]) -> Indices:
                targets = Bases(self._grid[chosen], radius, self._levels[chosen])
                return Sight.of(state).covers(figure.bases, targets)

            cover = yield from _sampled(self._in_range(figure, radius, limit_cm), cover_at)
            if len(self._cover_grids) >= _GRIDS_KEPT:
                del self._cover_grids[next(iter(self._cover_grids))]
            self._cover_grids[key] = cover
        return self._cover_grids[key]

    def _in_range(self, figure: Figure, radius: float, limit_cm: float) -> Flags:
        return lengths(self._grid - figure.at) - figure.radius - radius <= limit_cm + EPSILON

    def _within(self, shape: BaseGeometry) -> Flags:
        return holds(shape, self._grid.reshape(-1, 2)).reshape(self._grid.shape[:2])

    def _patches(self, state: State, masks: dict[PatchKind, Flags]) -> Slices[Patches]:
        patches: Patches = {}
        width, height = self._cell_cm
        for kind, mask in masks.items():
            yield
            column, edge = np.nonzero(np.diff(mask, axis=1, prepend=False, append=False))
            x, (top, bottom) = column[::2] - 0.5, edge.reshape(-1, 2).T - 0.5
            runs = np.asarray(
                shapely.box(x * width, top * height, (x + 1) * width, bottom * height)
            )
            parts = []
            for first in range(0, len(runs), _POINTS_A_SLICE // 3):
                parts.append(shapely.union_all(runs[first : first + _POINTS_A_SLICE // 3]))
                yield
            joined = shapely.union_all(parts)
            yield
            # Simplified just enough to turn the steps of the grid into slopes.
            smooth = shapely.make_valid(joined.simplify(0.75 * _STEP_CM)).buffer(0)
            yield
            patches[kind] = smooth.intersection(state.table.outline).difference(state.table.walls)
        return patches


def _sampled(wanted: Flags, cover_at: Callable[[tuple[Indices, ...]], Indices]) -> Slices[Indices]:
    """Asks at every other point, and between those only where they disagree."""
    cover = np.full(wanted.shape, -1)

    def ask(chosen: Flags) -> Slices[None]:
        xs, ys = np.nonzero(chosen)
        for first in range(0, len(xs), _POINTS_A_SLICE):
            some = xs[first : first + _POINTS_A_SLICE], ys[first : first + _POINTS_A_SLICE]
            cover[some] = cover_at(some)
            yield

    coarse = np.zeros_like(wanted)
    coarse[::2, ::2] = True
    yield from ask(wanted & coarse)
    x, y = (np.arange(count) for count in wanted.shape)
    round_about = np.array(
        [cover[np.ix_(xs, ys)] for xs in (x - x % 2, x + x % 2) for ys in (y - y % 2, y + y % 2)]
    )
    agreed = (round_about == round_about[0]).all(axis=0) & (round_about[0] >= 0)
    cover[agreed] = round_about[0][agreed]
    yield from ask(wanted & ~agreed)
    return np.where(wanted, cover, Cover.HIDDEN)

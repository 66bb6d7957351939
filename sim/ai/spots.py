"""Where a figure could be in this activation, and the way to each place."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from sim.ai.survey import Survey, Target
from sim.battle import commands as cmd
from sim.battle.options import spots_beside, supposing
from sim.battle.pipeline import check, cost_ap
from sim.battle.rules import movement, radiation
from sim.battle.rules.ability import ability_chance, ability_modifiers
from sim.battle.rules.contact import enemies_in_contact, floor_of, in_the_way
from sim.battle.state import Figure, State
from sim.geometry.hops import Hop
from sim.geometry.lattice import ANCHORS, Anchors
from sim.geometry.paths import Reach
from sim.geometry.shapes import (
    EPSILON,
    Circle,
    Flags,
    Floats,
    Indices,
    Point,
    as_array,
    enters,
    inside,
    lengths,
    rounded,
)
from sim.geometry.sight import Bases
from sim.geometry.table import Level

HERE = 0

# Enough to offer both the near side of a thing and a sheltered one.
_SPOTS_PER_TARGET = 5
_MOST_HOPS = 4
_PATCH_CM = 12
# How far from its middle a target may be dealt with: a disc's scan range, or half a long wreck.
_TARGET_SPAN_CM = 15


class Crossing(NamedTuple):
    """A leap or climb from one of the spots."""

    take_off: int
    command: cmd.Leap | cmd.Climb
    ap: int
    chance: float


class Spot(NamedTuple):
    at: Point
    level: Level
    ap: int
    #: Its index in the lattice, if it has one.
    node: int = -1
    #: The id of the target that it is beside.
    beside: str | None = None
    #: The way there is over discs.
    bold: bool = False
    crossing: Crossing | None = None


class Spots:
    """The places in a list, and their columns as arrays. The first is where the figure stands."""

    def __init__(
        self, state: State, figure: Figure, survey: Survey, targets: Sequence[Target]
    ) -> None:
        self._state = state
        self._figure = figure
        self._lattice = survey.lattice
        self._limit_cm = movement.range_cm(state, figure)
        self._holders = enemies_in_contact(state, figure)
        discs = (radiation.footprint(d, figure) for d in radiation.discs_that_stop(state, figure))
        centre = Circle(figure.at, 0)
        self._discs = [disc for disc in discs if -EPSILON < centre.gap_to(disc) < self._limit_cm]
        self._reaches: dict[bool, Reach] = {}
        self.all = [Spot(figure.at, figure.level, ap=0)]
        self._add_walks(targets)
        self._add_crossings(survey)

        self.at = as_array(spot.at for spot in self.all)
        self.ap = np.array([spot.ap for spot in self.all])
        self.nodes = np.array([spot.node for spot in self.all])
        levels = np.array([spot.level for spot in self.all], dtype=object)
        self.bases = Bases(self.at, figure.radius, levels)
        self.anchors = self._make_anchors()

    def __len__(self) -> int:
        return len(self.all)

    @cached_property
    def squares_cm(self) -> Floats:
        """The square of the straight distance between each two spots; infinite between levels."""
        numbers = {level: number for number, level in enumerate(dict.fromkeys(self.bases.levels))}
        (x, y), floors = self.at.T, np.array([numbers[spot.level] for spot in self.all])
        squares: Floats = (x[:, None] - x) ** 2 + (y[:, None] - y) ** 2
        squares[floors[:, None] != floors] = np.inf
        return squares

    @property
    def a_step_apart(self) -> Flags:
        return self.squares_cm <= movement.cm_per_ap(self._state, self._figure) ** 2

    def beside(self, target: Target) -> list[int]:
        return [index for index, spot in enumerate(self.all) if spot.beside == target.id]

    def way_to(self, index: int) -> list[cmd.Move | cmd.Leap | cmd.Climb]:
        """The commands that lead to a spot; only as far as the landing, if there is a crossing."""
        spot = self.all[index]
        if spot.crossing:
            return [*self.way_to(spot.crossing.take_off), spot.crossing.command]
        path = self._reach(spot.bold).path_to(spot.at)
        return [cmd.Move(self._figure.id, path)] if path and len(path) > 1 else []

    def _reach(self, bold: bool) -> Reach:
        if bold not in self._reaches:
            state, figure = self._state, self._figure
            floor, rough_factor = floor_of(state, figure), state.rules.table.rough_factor
            obstacles = in_the_way(state, figure) + ([] if bold else self._discs)
            self._reaches[bold] = Reach(floor, figure.at, obstacles, rough_factor, self._limit_cm)
        return self._reaches[bold]

    def _add_walks(self, targets: Sequence[Target]) -> None:
        figure, lattice = self._figure, self._lattice
        crow_cm = lengths(lattice.points - figure.at)
        near = lattice.on_level(figure.level) & (crow_cm <= self._limit_cm) & (crow_cm > 0)
        nodes = np.flatnonzero(near)
        groups: list[tuple[str | None, Floats]] = [(None, lattice.points[nodes])]
        for target in {target.id: target for target in targets}.values():
            if figure.base.gap_to(Circle(target.at, 0)) < self._limit_cm + _TARGET_SPAN_CM:
                groups.append((target.id, spots_beside(self._state, figure, target)))
        points = np.concatenate([group for _, group in groups])
        owners = np.repeat(np.arange(len(groups)), [len(group) for _, group in groups])

        cheapest = np.full(len(points), np.inf)
        behind_disc = enters(self._discs, np.broadcast_to(figure.at, points.shape), points)
        for bold, tried in ((False, np.ones(len(points), bool)), (True, behind_disc.any(axis=1))):
            if not np.any(tried):
                continue
            costs_cm = np.full(len(points), np.inf)
            costs_cm[tried] = self._reach(bold).costs_cm(points[tried])
            ap = self._walk_ap(points, costs_cm)
            better = ap < cheapest
            cheapest = np.minimum(ap, cheapest)
            for number, (target_id, _) in enumerate(groups):
                rows = np.flatnonzero(better & (owners == number))
                if target_id:
                    rows = _spread(rows[np.argsort(costs_cm[rows], kind="stable")])
                for row in rows.tolist():
                    node = -1 if target_id else int(nodes[row])
                    at = rounded(points[row])
                    spot = Spot(at, figure.level, int(ap[row]), node, target_id, bold)
                    self.all.append(spot)

    def _walk_ap(self, points: Floats, costs_cm: Floats) -> Floats:
        state, figure = self._state, self._figure
        ap = movement.walk_ap(state, figure, costs_cm)
        if self._holders:
            touch_cm = figure.radius + state.rules.table.contact_cm + 0.01
            held = inside([enemy.base.grown(touch_cm) for enemy in self._holders], points)
            ap = np.where(held.any(axis=1), np.inf, ap + state.rules.ap.break_away)
        return np.where((ap <= figure.ap) & (costs_cm > 0), ap, np.inf)

    def _add_crossings(self, survey: Survey) -> None:
        state, figure, lattice = self._state, self._figure, self._lattice
        step_cm = movement.cm_per_ap(state, figure)
        cheapest = np.full(len(lattice.points), np.inf)
        for spot in self.all:
            if spot.node >= 0:
                cheapest[spot.node] = min(cheapest[spot.node], spot.ap)
        for crossing, level in self._crossings(survey, cheapest):
            landed_ap = self.all[crossing.take_off].ap + crossing.ap
            walks_cm = survey.walks_cm(
                crossing.command.to, level, (figure.ap - landed_ap) * step_cm
            )
            ap = landed_ap + np.ceil(walks_cm / step_cm)
            for node in np.flatnonzero((ap <= figure.ap) & (ap < cheapest)).tolist():
                at = rounded(lattice.points[node])
                self.all.append(Spot(at, level, int(ap[node]), node, crossing=crossing))
            if crossing.chance == 1:
                cheapest = np.minimum(cheapest, ap)

    def _crossings(self, survey: Survey, cheapest: Floats) -> list[tuple[Crossing, Level]]:
        """The nearest few leaps and climbs that beat walking, certain ones first."""
        state, figure = self._state, self._figure
        leap_chance = ability_chance(state, ability_modifiers(state, figure))
        found: dict[object, tuple[Crossing, Level]] = {}
        for index, kind, hop in self._hops_on_offer(survey, cheapest):
            # One way on to each platform will do, and one into each patch of ground.
            key = kind, hop.end_level or (hop.end[0] // _PATCH_CM, hop.end[1] // _PATCH_CM)
            if len(found) < _MOST_HOPS and key not in found:
                left_ap, command = figure.ap - self.all[index].ap, kind(figure.id, hop.end)
                there = supposing(state, figure, hop.start, hop.start_level, left_ap)
                if not check(there, command):
                    chance = leap_chance if kind is cmd.Leap else 1.0
                    crossing = Crossing(index, command, cost_ap(there, command), chance)
                    found[key] = crossing, hop.end_level
        return sorted(found.values(), key=lambda offer: -offer[0].chance)

    def _hops_on_offer(
        self, survey: Survey, cheapest: Floats
    ) -> list[tuple[int, type[cmd.Leap | cmd.Climb], Hop]]:
        """Each with its take-off spot, cheapest first."""
        figure, lattice = self._figure, self._lattice
        take_offs = np.full(len(lattice.points), -1)
        for index, spot in enumerate(self.all):
            if spot.node >= 0 and not spot.bold:
                take_offs[spot.node] = index
        take_offs[(lattice.points == figure.at).all(axis=1)] = HERE
        indices = take_offs[lattice.hop_starts]
        spent_ap = np.where(indices >= 0, [self.all[index].ap for index in indices], np.inf)
        climb_ap, leaps = survey.crossable
        leap_ap = np.where(leaps & (not figure.stumbled), self._state.rules.ap.leap, np.inf)
        landed_ap = np.r_[spent_ap + climb_ap, spent_ap + leap_ap]
        useful = (landed_ap <= figure.ap) & (landed_ap < np.tile(cheapest[lattice.hop_ends], 2))
        offers = np.flatnonzero(useful)[landed_ap[useful].argsort(kind="stable")]
        return [
            (int(indices[hop]), cmd.Leap if is_leap else cmd.Climb, lattice.hops[hop])
            for is_leap, hop in (divmod(offer, len(lattice.hops)) for offer in offers.tolist())
        ]

    def _make_anchors(self) -> Anchors:
        spots = np.repeat(self.nodes[:, None], ANCHORS, axis=1)
        anchors = Anchors(spots, np.zeros(spots.shape))
        loose = self.nodes < 0
        found = self._lattice.anchors(self.at[loose], self._figure.level)
        anchors.spots[loose], anchors.steps_cm[loose] = found
        return anchors


def _spread(rows: Indices) -> Indices:
    """The two cheapest, and a few of the others."""
    if len(rows) <= _SPOTS_PER_TARGET:
        return rows
    others = np.linspace(3, len(rows) - 1, _SPOTS_PER_TARGET - 2).astype(int)
    return rows[np.r_[0, 1, others]]

"""Where a figure could be in this activation, and the way to each place."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np

from sim.ai.memo import Memo
from sim.ai.survey import Survey, Target
from sim.ai.ways import Ways
from sim.battle import commands as cmd
from sim.battle.options import spots_beside
from sim.battle.rules import movement, radiation
from sim.battle.rules.ability import ability_chance, ability_modifiers
from sim.battle.rules.contact import blockers, enemies_in_contact, floor_of
from sim.battle.state import Figure, Place, State
from sim.geometry.hops import Hop
from sim.geometry.lattice import Anchors
from sim.geometry.shapes import Circle, Flags, Floats, Indices, Point, inside, lengths, rounded
from sim.geometry.sight import Bases
from sim.geometry.table import Level

HERE = 0
NONE = -1

# Enough to offer both the near side of a thing and a sheltered one.
_SPOTS_PER_TARGET = 4
_MOST_HOPS = 3
_PATCH_CM = 12
_RIM_SPOTS = 12
_CLEAR_CM = 0.1
# How far from its middle a target may be dealt with, discs aside: half a long wreck.
_TARGET_SPAN_CM = 12

_BESIDE: Memo[tuple[Floats, Anchors]] = Memo(1024)


class Crossing(NamedTuple):
    """A leap or climb from one of the spots."""

    take_off: int
    command: cmd.Leap | cmd.Climb
    ap: int
    chance: float


class _Rows(NamedTuple):
    """Some spots, column by column."""

    at: Floats
    anchors: Anchors
    ap: Floats
    #: The index of each in the lattice, or `NONE`.
    nodes: Indices
    #: The way there is over discs.
    bold: Flags
    #: The index of the target that each is beside, and of the crossing that leads to it.
    owners: Indices
    crossings: Indices

    def only(self, rows: Indices) -> "_Rows":
        columns: list[Any] = [column[rows] for column in self[2:]]
        return _Rows(self.at[rows], self.anchors.only(rows), *columns)


class Spots:
    """Each attribute is an array with a row a spot. The first is where the figure stands."""

    def __init__(
        self,
        state: State,
        figure: Figure,
        survey: Survey,
        targets: Sequence[Target] = (),
        *,
        crowded: bool = False,
    ) -> None:
        self._state = state
        self._figure = figure
        self._survey = survey
        self._lattice = lattice = survey.lattice
        self.ways = Ways(state, figure, survey, crowded=crowded)
        self._holders = enemies_in_contact(state, figure)
        scan_span_cm = state.rules.radiation.scan_cm + state.rules.set_up.disc_cm / 2
        reach_cm = self.ways.limit_cm + max(_TARGET_SPAN_CM, scan_span_cm)
        near = (t for t in targets if figure.base.gap_to(Circle(t.at, 0)) < reach_cm)
        self._targets = {target.id: target for target in near}
        self.crossings: list[Crossing] = []

        here = _rows(np.array([figure.at], dtype=float), self.ways.anchors, np.zeros(1))
        walks = _joined([here, *self._walks()])
        rows = _joined([walks, *self._beyond_crossings(walks)])
        self.at, self.anchors, ap, self.nodes, self.bold, self._owners, self.crossing_of = rows
        self.ap = ap.astype(np.intp)
        levels = np.where(self.nodes == NONE, np.array(figure.level), lattice.levels[self.nodes])
        self.bases = Bases(self.at, figure.radius, levels)
        self._floors = np.where(
            self.nodes == NONE, lattice.floor_number(figure.level), lattice.floors[self.nodes]
        )

    def __len__(self) -> int:
        return len(self.at)

    def point(self, index: int) -> Point:
        return rounded(self.at[index])

    def level(self, index: int) -> Level:
        level: Level = self.bases.levels[index]
        return level

    def on_level(self, level: Level) -> Flags:
        return np.asarray(self._floors == self._lattice.floor_number(level))

    def crossing(self, index: int) -> Crossing | None:
        return None if self.crossing_of[index] == NONE else self.crossings[self.crossing_of[index]]

    @cached_property
    def squares_cm(self) -> Floats:
        """The square of the straight distance between each two spots; infinite between levels."""
        x, y = self.at.T.astype(np.float32)
        squares: Floats = (x[:, None] - x) ** 2 + (y[:, None] - y) ** 2
        if self.crossings:
            squares[self._floors[:, None] != self._floors] = np.inf
        return squares

    @property
    def a_step_apart(self) -> Flags:
        return self.squares_cm <= movement.cm_per_ap(self._state, self._figure) ** 2

    def beside(self, target: Target) -> list[int]:
        if target.id not in self._targets:
            return []
        number = list(self._targets).index(target.id)
        rows: list[int] = (self._owners == number).nonzero()[0].tolist()
        return rows

    def walks_cm_from(self, index: int) -> Floats:
        """To each spot, on foot: round discs, unless it has first to get off one."""
        start, on_a_disc = self.at[[index]], bool(inside(self._glowing, self.at[[index]]).any())
        walks_cm = self.anchors.read(self.ways.spread(self.anchors.only([index]), bold=on_a_disc))
        if on_a_disc:
            # Over so short a way, the lattice's detours would cost a whole AP.
            floor, near = floor_of(self._state, self._figure), self.a_step_apart[index].nonzero()[0]
            near = near[floor.clear(start.repeat(len(near), axis=0), self.at[near])]
            rough_factor = self._state.rules.table.rough_factor
            walks_cm[near] = floor.cost_cm(
                start.repeat(len(near), axis=0), self.at[near], rough_factor
            )
        return walks_cm

    def way_to(self, index: int) -> list[cmd.Move | cmd.Leap | cmd.Climb] | None:
        """The commands that lead to a spot; only as far as the landing, if there is a crossing."""
        if crossing := self.crossing(index):
            run_up = self.way_to(crossing.take_off)
            return None if run_up is None else [*run_up, crossing.command]
        if (point := self.point(index)) == self._figure.at:
            return []
        path = self.ways.path_to(point, self.anchors.only([index]), bold=bool(self.bold[index]))
        return [cmd.Move(self._figure.id, path)] if path else None

    def _walks(self) -> list[_Rows]:
        figure, lattice, ways = self._figure, self._lattice, self.ways
        crow_cm = lengths(lattice.points - figure.at)
        near = lattice.on_level(figure.level) & (crow_cm <= ways.limit_cm) & (crow_cm > 0)
        groups = [self._at_nodes(near.nonzero()[0], np.zeros(len(crow_cm)))]
        for number, target in enumerate(self._targets.values()):
            points, anchors = self._beside(target)
            group = _rows(points, anchors, np.zeros(len(points)))
            groups.append(group._replace(owners=np.full(len(points), number)))
        if len(rims := self._rims()):
            groups.append(_rows(rims, lattice.anchors(rims, figure.level), np.zeros(len(rims))))
        every = _joined(groups)

        costs_cm = ways.costs_cm(every.at, every.anchors, bold=False)
        careful = every._replace(ap=self._walk_ap(every.at, costs_cm))
        found = [_thinned(careful, costs_cm)]
        if ways.discs:
            # Only where the straight line costs less might crossing a disc save anything.
            hoped_ap = movement.walk_ap(self._state, figure, lengths(every.at - figure.at))
            rest = careful.only((careful.ap > hoped_ap).nonzero()[0])
            costs_cm = ways.costs_cm(rest.at, rest.anchors, bold=True)
            ap = self._walk_ap(rest.at, costs_cm) + self._dose_ap(rest.at)
            ap[ap > figure.ap] = np.inf
            bold = rest._replace(ap=np.where(ap < rest.ap, ap, np.inf), bold=~rest.bold)
            found.append(_thinned(bold, costs_cm))
        return found

    @cached_property
    def _glowing(self) -> list[Circle]:
        """Where in its range the figure would be on a disc that may be hot."""
        discs = (d for d in self._state.discs.values() if radiation.hot_chance(self._state, d))
        near = (d for d in discs if self._figure.base.gap_to(d.circle) < self.ways.limit_cm)
        return [radiation.footprint(disc, self._figure) for disc in near]

    def _rims(self) -> Floats:
        """Return points just clear of those. A dig leaves too few AP to get out any further."""
        rims = [disc.grown(_CLEAR_CM).rim(_RIM_SPOTS).round(2) for disc in self._glowing]
        points = np.concatenate([np.empty((0, 2)), *rims])
        return np.asarray(points[floor_of(self._state, self._figure).fits(points)])

    def _dose_ap(self, points: Floats) -> Floats:
        """Return the AP that doses are sure to take from a walk that ends on each point."""
        state, figure = self._state, self._figure
        stopping = (
            [] if radiation.protection(state, figure) else radiation.discs_that_stop(state, figure)
        )
        hot = [
            radiation.footprint(d, figure) for d in stopping if radiation.hot_chance(state, d) == 1
        ]
        return np.asarray(state.rules.radiation.dose_ap * inside(hot, points).sum(axis=1))

    def _beside(self, target: Target) -> tuple[Floats, Anchors]:
        state, figure = self._state, self._figure
        shape = (target.terrain, target.at) if isinstance(target, Place) else _circle(target)
        rules = state.rules.table, state.rules.set_up, state.rules.radiation
        key = self._lattice, rules, figure.level, type(target), shape, getattr(target, "level", 0)
        return _BESIDE.get(key, partial(self._tie_beside, target))

    def _tie_beside(self, target: Target) -> tuple[Floats, Anchors]:
        points = spots_beside(self._state, self._figure, target)
        return points, self._lattice.anchors(points, self._figure.level)

    def _at_nodes(self, nodes: Indices, ap: Floats) -> _Rows:
        rows = _rows(self._lattice.points[nodes], Anchors.at_spots(nodes), ap[nodes])
        return rows._replace(nodes=nodes)

    def _walk_ap(self, points: Floats, costs_cm: Floats) -> Floats:
        state, figure = self._state, self._figure
        ap = movement.walk_ap(state, figure, costs_cm)
        if self._holders:
            touch_cm = figure.radius + state.rules.table.contact_cm + 0.01
            held = inside([enemy.base.grown(touch_cm) for enemy in self._holders], points)
            ap = np.where(held.any(axis=1), np.inf, ap + state.rules.ap.break_away)
        return np.where((ap <= figure.ap) & (costs_cm > 0), ap, np.inf)

    def _beyond_crossings(self, walks: _Rows) -> list[_Rows]:
        figure, lattice, found = self._figure, self._lattice, []
        step_cm = movement.cm_per_ap(self._state, figure)
        cheapest, at_node = np.full(len(lattice.points), np.inf), walks.nodes != NONE
        np.minimum.at(cheapest, walks.nodes[at_node], walks.ap[at_node])
        for crossing, landing in [] if self._holders else self._crossings(walks, cheapest):
            walks_cm = self.ways.spread(Anchors.at_spots(np.array([landing])))
            ap = walks.ap[crossing.take_off] + crossing.ap + np.ceil(walks_cm / step_cm)
            rows = self._at_nodes(((ap <= figure.ap) & (ap < cheapest)).nonzero()[0], ap)
            found.append(rows._replace(crossings=np.full(len(rows.at), len(self.crossings))))
            self.crossings.append(crossing)
            if crossing.chance == 1:
                cheapest = np.minimum(cheapest, ap)
        return found

    def _crossings(self, walks: _Rows, cheapest: Floats) -> list[tuple[Crossing, int]]:
        """The nearest leaps and climbs that beat walking, and their landings; sure ones first."""
        state, figure, lattice = self._state, self._figure, self._lattice
        take_offs = np.full(len(lattice.points), NONE)
        careful = ((walks.nodes != NONE) & ~walks.bold).nonzero()[0]
        take_offs[walks.nodes[careful]] = careful
        take_offs[self.ways.anchors.spots[self.ways.anchors.steps_cm == 0]] = HERE
        rows = take_offs[lattice.hop_starts]
        climb_ap, leaps, _ = self._survey.crossable
        chances = 1.0, ability_chance(state, ability_modifiers(state, figure, "leap"))
        may_leap = chances[1] > 0 and not figure.stumbled
        leap_ap = np.where(leaps & may_leap, state.rules.ap.leap, np.inf)
        costs_ap = np.array([climb_ap, leap_ap])
        landed_ap = np.where(rows == NONE, np.inf, walks.ap[rows]) + costs_ap
        useful = (landed_ap <= figure.ap) & (landed_ap < cheapest[lattice.hop_ends])
        offers = np.argwhere(useful)[landed_ap[useful].argsort(kind="stable")]

        found: dict[object, tuple[Crossing, int]] = {}
        for leap, number in offers.tolist():
            hop = lattice.hops[number]
            # One way on to each platform will do, and one into each patch of ground.
            key = leap, hop.end_level or (hop.end[0] // _PATCH_CM, hop.end[1] // _PATCH_CM)
            if key not in found and self._has_room(hop):
                command = (cmd.Leap if leap else cmd.Climb)(figure.id, hop.end)
                ap = int(costs_ap[leap, number])
                crossing = Crossing(int(rows[number]), command, ap, chances[leap])
                found[key] = crossing, int(lattice.hop_ends[number])
                if len(found) == _MOST_HOPS:
                    break
        return sorted(found.values(), key=lambda offer: -offer[0].chance)

    def _has_room(self, hop: Hop) -> bool:
        others = blockers(self._state, self._figure.radius, hop.end_level, self._figure.id)
        return all(other.gap_to(Circle(hop.end, 0)) >= 0 for other in others)


def _circle(target: Target) -> Circle:
    assert not isinstance(target, Place)
    return Circle(target.at, target.radius)


def _rows(at: Floats, anchors: Anchors, ap: Floats) -> _Rows:
    none = np.full(len(at), NONE)
    return _Rows(at, anchors, ap, none, np.zeros(len(at), dtype=bool), none, none)


def _joined(parts: Sequence[_Rows]) -> _Rows:
    if len(parts) == 1:
        return parts[0]
    at, anchors, *rest = zip(*parts, strict=True)
    return _Rows(np.concatenate(at), Anchors.joined(anchors), *map(np.concatenate, rest))


def _thinned(rows: _Rows, costs_cm: Floats) -> _Rows:
    """Those in range: but beside each target, only the cheapest and a few of the others."""
    possible = rows.ap < np.inf
    kept = [(possible & (rows.owners == NONE)).nonzero()[0]]
    beside = (possible & (rows.owners != NONE)).nonzero()[0]
    beside = beside[costs_cm[beside].argsort(kind="stable")]
    for owner in sorted(set(rows.owners[beside].tolist())):
        group = beside[rows.owners[beside] == owner]
        kept.append(group[:: -(-len(group) // _SPOTS_PER_TARGET)])
    return rows.only(np.concatenate(kept))

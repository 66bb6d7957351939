"""What is known of one battle's table for one size of base, kept from one decision to the next."""

from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from sim.ai.memo import Memo
from sim.ai.navigation.links import links_of
from sim.battle.options import spots_beside
from sim.battle.rules import leaping
from sim.battle.rules.contact import at_home, in_contact, touches_place
from sim.battle.state import Disc, Figure, Ground, Place, State
from sim.geometry.lattice import Anchors, Lattice, lattice_of
from sim.geometry.shapes import (
    EPSILON,
    Circle,
    Floats,
    Indices,
    Point,
    as_array,
    holds,
    lengths,
    within,
)
from sim.geometry.table import Level

_MOST_APPROACHES = 12
_ENTRANCES = 24
_ALONG_HOME_CM = 4.0
_CLEAR_CM = 0.1


class Home(NamedTuple):
    """A gang's home zone, as something to go to."""

    id: str
    at: Point


Target = Figure | Place | Disc | Ground | Home
#: Circles that a long way had better keep out of, each with what it adds to a link.
Hindrances = tuple[tuple[Circle, float], ...]


class Approach(NamedTuple):
    """The (n, 2) `points` from which a figure could deal with a target."""

    points: Floats
    level: Level
    anchors: Anchors


_CHARTS: Memo["Chart"] = Memo(8)


class Chart:
    """A field is the walk in cm between one target and each node of the lattice, as (nodes,)."""

    def __init__(self, state: State, figure: Figure) -> None:
        """Of the figure, only its base matters."""
        self._state = State.of(state.setup)
        self._figure = figure
        self.radius = figure.radius
        self.lattice = lattice_of(state.table, figure.radius)
        self.links = links_of(self.lattice, state.rules.table.rough_factor)
        self._anchors: Memo[Anchors] = Memo(512)
        self._approaches: Memo[Approach] = Memo(512)
        self._entrances: Memo[Anchors] = Memo(512)
        self._weights: Memo[Floats] = Memo(16)
        self._fields: Memo[Floats] = Memo(512)
        self._leaps: Memo[Floats] = Memo(8)

    @classmethod
    def of(cls, state: State, figure: Figure, base_cm: float | None = None) -> "Chart":
        """For a figure's base, unless another is given."""
        base_cm = base_cm or figure.base_cm
        # A chart keeps its set-up, so no other can come to have that id.
        key = id(state.setup), base_cm
        return _CHARTS.get(key, lambda: cls(state, replace(figure, base_cm=base_cm)))

    @cached_property
    def climb_ap(self) -> Floats:
        """For each hop of the lattice. It is infinite where there is nothing to climb."""
        state, hops = self._state, self.lattice.hops
        climbs = [not leaping.check_climb_over(state, self._figure, hop) for hop in hops]
        return np.where(climbs, [leaping.climb_ap(state, hop) for hop in hops], np.inf)

    def leap_ap(self, figure: Figure) -> Floats:
        """Return the AP of one try at each hop. It is infinite where the figure cannot leap."""

        def measure() -> Floats:
            state, leaper = self._state, replace(figure, base_cm=self._figure.base_cm)
            leaps = [not leaping.check_leap_over(state, leaper, hop) for hop in self.lattice.hops]
            return np.where(leaps, state.rules.ap.leap, np.inf)

        return self._leaps.get(leaping.widest_leap_cm(self._state, figure), measure)

    def hops_cm(self, jumps_ap: Floats | float = np.inf) -> bytes:
        """Return what each hop adds to a long way, either way, as bytes that can be a key.

        A gap costs the given AP. Whatever else can be leapt can be climbed for nearly as little.
        """
        costs, lattice = self._state.rules.ap, self.lattice
        on_or_off = lattice.floors[lattice.hop_starts] != lattice.floors[lattice.hop_ends]
        climbs_ap = np.where(on_or_off, (costs.climb_on + costs.climb_off) / 2, self.climb_ap)
        gaps_ap = np.where([hop.gap_cm > EPSILON for hop in lattice.hops], jumps_ap, np.inf)
        costs_ap = np.where(self.climb_ap < np.inf, climbs_ap, gaps_ap)
        return bytes((costs_ap * self._state.rules.movement.cm_per_ap).tobytes())

    def anchors(self, at: Point, level: Level) -> Anchors:
        """Return the ties of one point."""
        return self._anchors.get((at, level), lambda: self._tie(at, level))

    def nearest_node(self, thing: Figure | Disc) -> int:
        if isinstance(thing, Disc):
            return int(lengths(self.lattice.points - thing.at).argmin())
        spots, steps_cm = self.anchors(thing.at, thing.level)
        return int(spots[0, steps_cm.argmin()])

    def approach(self, target: Target) -> Approach:
        return self._approaches.get(_key(target), lambda: self._approach(target))

    def entrance(self, target: Target) -> Anchors:
        """Return one row of ties to a target. Rows are all as wide, so that they can be joined."""

        def tie() -> Anchors:
            spots, steps_cm = self._ties(target)
            if not len(spots):
                return Anchors(np.zeros((1, _ENTRANCES), np.intp), np.full((1, _ENTRANCES), np.inf))
            # Each point's nearest node; or, of a single point, all its nodes.
            ties = np.arange(len(spots)) * spots.shape[1] + steps_cm.argmin(axis=1)
            ties = ties if len(spots) > 1 else np.arange(spots.shape[1])
            chosen = ties[None, np.arange(_ENTRANCES) * len(ties) // _ENTRANCES]
            return Anchors(spots.take(chosen), steps_cm.take(chosen))

        return self._entrances.get(_key(target), tie)

    def field(self, target: Target, hops_cm: bytes, hindrances: Hindrances = ()) -> Floats:
        """The cost of each hop is given as an array's bytes, which can be a key."""

        def weigh() -> Floats:
            weights = self.links.with_hops(np.frombuffer(hops_cm))
            for circle, extra_cm in hindrances:
                weights.ravel()[self.links.entering(circle)] += extra_cm
            return weights

        def spread() -> Floats:
            costs_cm = self._nothing_inside(target, self.links.seeded(self._ties(target)))
            return self.links.spread(costs_cm, self._weights.get((hops_cm, hindrances), weigh))

        return self._fields.get((_key(target), hops_cm, hindrances), spread)

    def flight_field(self, target: Target) -> Floats:
        """The same, as the crow flies."""

        def measure() -> Floats:
            nodes = self.lattice.points
            ends = [target.at] if isinstance(target, Figure) else self.approach(target).points
            costs_cm = lengths(nodes[:, None] - as_array(ends)).min(axis=1, initial=np.inf)
            return self._nothing_inside(target, costs_cm)

        return self._fields.get(_key(target), measure)

    def _nothing_inside(self, target: Target, costs_cm: Floats) -> Floats:
        if isinstance(target, Home):
            costs_cm[holds(self._zone(target), self.lattice.points)] = 0
        elif isinstance(target, Ground):
            costs_cm[lengths(self.lattice.points - target.at) < target.radius] = 0
        return costs_cm

    def nodes_on(self, other: "Chart") -> Indices:
        """Return, for each node of this chart, the nearest node of another."""
        return _nearest_nodes(self.lattice, other.lattice)

    def _ties(self, target: Target) -> Anchors:
        """A figure's field runs from where it stands, so that it serves for its own moves too."""
        if isinstance(target, Figure):
            anchors = self.anchors(target.at, target.level)
            if anchors.steps_cm.min() < np.inf:
                return anchors
        return self.approach(target).anchors

    def _tie(self, at: Point, level: Level) -> Anchors:
        if (node := _numbers(self.lattice).get((at, level))) is not None:
            return Anchors.at_spots(np.array([node]))
        return self.lattice.anchors(np.array([at]), level)

    def _approach(self, target: Target) -> Approach:
        state = self._state
        level = target.level if isinstance(target, Figure | Place) else None
        figure, floor = replace(self._figure, level=level), state.table.floor(self.radius, level)
        if isinstance(target, Home):
            doorstep = shapely.segmentize(self._zone(target).buffer(-_CLEAR_CM), _ALONG_HOME_CM)
            points = shapely.get_coordinates(doorstep).round(2)
        elif isinstance(target, Ground):
            points = target.circle.grown(self.radius - _CLEAR_CM).rim(_MOST_APPROACHES).round(2)
        else:
            points = spots_beside(state, figure, target)
            points = points[:: len(points) // (_MOST_APPROACHES + 2) + 1]
        if isinstance(target, Disc):
            # Its very rim, which is as far as a figure can get with one AP after digging.
            rim = target.circle.grown(self.radius + _CLEAR_CM).rim(_MOST_APPROACHES).round(2)
            points = np.concatenate([points, rim])
        points = points[floor.fits(points)]
        return Approach(points, level, self.lattice.anchors(points, level))

    def _zone(self, home: Home) -> BaseGeometry:
        return self._state.setup.way_out(home.id)


def home_of(state: State, gang: str) -> Home:
    left, top, right, bottom = state.setup.way_out(gang).bounds
    return Home(gang, ((left + right) / 2, (top + bottom) / 2))


def is_beside(state: State, figure: Figure, target: Target) -> bool:
    """Return whether a figure could deal with a target from where it stands."""
    match target:
        case Figure():
            return in_contact(state, figure, target)
        case Place():
            return touches_place(state, figure, target)
        case Disc():
            return within(figure.base.gap_to(target.circle), state.rules.radiation.scan_cm)
        case Ground():
            return within(figure.base.gap_to(target.circle), 0)
    return at_home(state, figure)


def _key(target: Target) -> tuple[object, ...]:
    return type(target), target.id, target.at, getattr(target, "level", None)


@lru_cache(maxsize=16)
def _numbers(lattice: Lattice) -> dict[tuple[Point, Level], int]:
    places = zip(lattice.points.tolist(), lattice.levels, strict=True)
    return {((x, y), level): node for node, ((x, y), level) in enumerate(places)}


@lru_cache(maxsize=16)
def _nearest_nodes(lattice: Lattice, other: Lattice) -> Indices:
    if lattice is other:
        return np.arange(len(lattice.points))
    tree = shapely.STRtree(np.asarray(shapely.points(other.points)))
    ours, theirs = tree.query_nearest(shapely.points(lattice.points))
    # Of several that are as near, the same one on every machine.
    nearest = np.zeros(len(lattice.points), dtype=np.intp)
    np.maximum.at(nearest, ours, theirs)
    return nearest

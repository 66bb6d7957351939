"""How far it is from everywhere to a thing, going round discs and over what can be crossed."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
import shapely

from sim.battle.rules import leaping, radiation
from sim.battle.state import Disc, Figure, Place, State
from sim.geometry.lattice import Anchors, Lattice, lattice_of
from sim.geometry.shapes import Circle, Flags, Floats, Point, lengths
from sim.geometry.table import Level, Table

Target = Figure | Place | Disc

# Most leaps fail, and then the figure must wait a turn or go round.
_LEAP_AP = 3.4
# Added for each link across a disc, so that any fair way round is preferred.
_DISC_CM = 12.0
_BESIDE_CM = 5.0
_DOT_CM = 0.03


class Crossable(NamedTuple):
    """For each hop of a lattice: the AP to climb it, or infinity; and whether it can be leapt."""

    climb_ap: Floats
    leaps: Flags


_CROSSABLE: WeakKeyDictionary[Lattice, dict[object, Crossable]] = WeakKeyDictionary()


class _Going(NamedTuple):
    """All that the cost of a link depends on, in a form that can key a cache."""

    lattice: Lattice
    rough_factor: float
    #: An array's bytes, which unlike a tuple are hashed only once.
    hops_cm: bytes
    discs: tuple[Circle, ...]


class Survey:
    """Distances for one figure. They leave other figures out, since those will have moved."""

    def __init__(self, state: State, figure: Figure) -> None:
        self._state = state
        self._figure = figure
        self.lattice = lattice_of(state.table, figure.radius)
        self._discs = tuple(
            radiation.footprint(disc, figure)
            for disc in radiation.live_discs(state)
            if disc.face_down or radiation.protection(state, figure) != "suit"
        )
        self.crossable = _crossable(state, figure, self.lattice)
        self._going = _Going(self.lattice, state.rules.table.rough_factor, self._hops_cm(), ())
        self._distances_cm: dict[str, Floats] = {}

    def anchors(self, figures: Sequence[Figure]) -> Anchors:
        """For reading distances at the places where some figures stand."""
        each = [_anchors(self.lattice, figure.at, figure.level) for figure in figures]
        return Anchors(np.vstack([a.spots for a in each]), np.vstack([a.steps_cm for a in each]))

    def distances_cm(self, target: Target) -> Floats:
        """From each spot of the lattice to where the figure could deal with a target."""
        if target.id not in self._distances_cm:
            self._distances_cm[target.id] = self._measure_to(target)
        return self._distances_cm[target.id]

    def _measure_to(self, target: Target) -> Floats:
        state, radius = self._state, self._figure.radius
        # A disc under the target has to be trodden on whatever the way, so it is no detour.
        discs = tuple(disc for disc in self._discs if math.dist(disc.at, target.at) > disc.radius)
        going = self._going._replace(discs=discs)
        if isinstance(target, Disc):
            scan_cm = target.radius + state.rules.radiation.scan_cm + radius
            return _to_circle(going, Circle(target.at, scan_cm))
        if isinstance(target, Place) and target.terrain is not None:
            return _to_piece(going, state.table, target.terrain, radius)
        return _to_point(going, state.table, target.at, target.level, 2 * radius)

    def walks_cm(self, at: Point, level: Level, limit_cm: float) -> Floats:
        """From a point to each spot, on foot, and clear of any disc that it is not already on."""
        discs = tuple(disc for disc in self._discs if math.dist(disc.at, at) > disc.radius)
        no_hops = np.full(len(self.lattice.hops), np.inf).tobytes()
        weights = _weights(self._going._replace(hops_cm=no_hops, discs=discs))
        return self.lattice.costs_from(self.lattice.steps_from(at, level), weights, limit_cm)

    def _hops_cm(self) -> bytes:
        climb_ap, leaps = self.crossable
        costs_ap = np.minimum(climb_ap, np.where(leaps, _LEAP_AP, np.inf))
        return bytes((costs_ap * self._state.rules.movement.cm_per_ap).tobytes())


def _crossable(state: State, figure: Figure, lattice: Lattice) -> Crossable:
    known = _CROSSABLE.setdefault(lattice, {})
    key = state.rules.movement, state.rules.ap, figure.skills
    if key not in known:
        climbs = [not leaping.check_climb_over(state, figure, hop) for hop in lattice.hops]
        climb_ap = [leaping.climb_ap(state, hop) for hop in lattice.hops]
        leaps = [not leaping.check_leap_over(state, figure, hop) for hop in lattice.hops]
        known[key] = Crossable(np.where(climbs, climb_ap, np.inf), np.array(leaps, dtype=bool))
    return known[key]


@lru_cache(maxsize=128)
def _anchors(lattice: Lattice, at: Point, level: Level) -> Anchors:
    return lattice.anchors(np.array([at]), level)


@lru_cache(maxsize=64)
def _weights(going: _Going) -> Floats:
    weights = going.lattice.weights(going.rough_factor, np.frombuffer(going.hops_cm))
    for disc in going.discs:
        weights[going.lattice.links_entering(disc)] += _DISC_CM
    return weights


@lru_cache(maxsize=128)
def _to_circle(going: _Going, circle: Circle) -> Floats:
    near = lengths(going.lattice.points - circle.at) <= circle.radius
    return going.lattice.costs_to(np.where(near, 0, np.inf), _weights(going))


@lru_cache(maxsize=128)
def _to_piece(going: _Going, table: Table, piece: str, radius: float) -> Floats:
    lattice = going.lattice
    gaps_cm = shapely.distance(table.pieces[piece].shape, shapely.points(lattice.points)) - radius
    final = np.where(lattice.on_level(None) & (gaps_cm < 1), 0.0, np.inf)
    return lattice.costs_to(np.where(lattice.on_level(piece), 0, final), _weights(going))


@lru_cache(maxsize=512)
def _to_point(going: _Going, table: Table, at: Point, level: Level, touch_cm: float) -> Floats:
    lattice = going.lattice
    gaps_cm = np.maximum(0, lengths(lattice.points - at) - touch_cm)
    beside = lattice.on_level(level) & (gaps_cm < _BESIDE_CM)
    # The floor of a mere dot, since a marker may lie nearer to terrain than a base could.
    beside[beside] = table.floor(_DOT_CM, level).clear(lattice.points[beside], np.array([at]))
    return lattice.costs_to(np.where(beside, gaps_cm, np.inf), _weights(going))

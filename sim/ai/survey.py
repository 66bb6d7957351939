"""How far it is from everywhere to a thing, going round discs and over what can be crossed."""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from sim.ai.memo import Memo
from sim.battle.rules import leaping, radiation
from sim.battle.rules.ability import ability_chance
from sim.battle.rules.contact import floor_of, in_the_way
from sim.battle.state import Disc, Figure, Ground, Place, State
from sim.content.layout import home_zone
from sim.geometry.floor import Floor
from sim.geometry.lattice import Anchors, Lattice, lattice_of
from sim.geometry.shapes import Circle, Flags, Floats, Point, holds, lengths
from sim.geometry.table import Level, Table

Target = Figure | Place | Disc

# Of the AP that trying a leap until it comes off would take: the figure may go round instead.
_LEAP_PERSISTENCE = 0.95
_SLIMMEST_CHANCE = 0.01
# Added for each link across one of these, so that any fair way round is preferred.
_FACE_DOWN_CM = 14.0
_HOTSPOT_CM = 45.0
_FILLED_DOOR_CM = 15.0
_DOOR_NEAR_CM = 25.0
_RIM_POINTS = 24
_BESIDE_CM = 5.0
_DOT_CM = 0.03


class Crossable(NamedTuple):
    """For each hop of a lattice: the AP to climb it, or infinity; and whether it can be leapt."""

    climb_ap: Floats
    leaps: Flags
    #: What each adds to a long way, as an array's bytes, which can key a cache.
    costs_cm: bytes


class _Going(NamedTuple):
    """All that the cost of a link depends on."""

    lattice: Lattice
    rough_factor: float
    hops_cm: bytes
    #: Each with what it adds to a link.
    hindrances: tuple[tuple[Circle, float], ...] = ()


_CROSSABLE: Memo[Crossable] = Memo(32)


class Survey:
    """Distances for one figure. They leave most other figures out, since those will have moved."""

    def __init__(self, state: State, figure: Figure, daring: float = 1.0) -> None:
        """The more `daring`, the less a leap puts it off. With none, it never leaps."""
        self._state = state
        self._figure = figure
        self.lattice = lattice = lattice_of(state.table, figure.radius)
        chapters = state.rules.movement, state.rules.ap, state.rules.ability
        key = lattice, chapters, leaping.widest_leap_cm(state, figure), daring
        self.crossable = _CROSSABLE.get(key, lambda: _crossable(state, figure, lattice, daring))
        self._going = _Going(lattice, state.rules.table.rough_factor, self.crossable.costs_cm)

    @property
    def on_foot(self) -> Floats:
        """The cost of each link of the lattice, with its hops closed."""
        return _on_foot(self.lattice, self._going.rough_factor)

    def anchors(self, figures: Sequence[Figure]) -> Anchors:
        """For reading distances at the places where some figures stand."""
        return Anchors.joined([anchors_at(self.lattice, f.at, f.level) for f in figures])

    def distances_cm(self, target: Target, *, carefully: bool = False) -> Floats:
        """From each spot of the lattice to where the figure could deal with a target.

        Going `carefully`, it keeps off discs and out of doorways that someone fills.
        """
        state, radius, going = self._state, self._figure.radius, self._going
        if carefully:
            # A disc under the target has to be trodden on whatever the way, so it is no detour.
            apart = (h for h in self._hindrances if math.dist(h[0].at, target.at) > h[0].radius)
            going = going._replace(hindrances=tuple(apart))
        if isinstance(target, Disc):
            scan_cm = target.radius + state.rules.radiation.scan_cm + radius
            return _to_circle(going, Circle(target.at, scan_cm))
        if isinstance(target, Place) and target.terrain is not None:
            return _to_piece(going, state.table, target.terrain, radius)
        return _to_point(going, state.table, target.at, target.level, 2 * radius)

    @cached_property
    def _hindrances(self) -> list[tuple[Circle, float]]:
        """Discs, and any figure nearby that fills a doorway."""
        state, figure = self._state, self._figure
        proof, floor = (
            radiation.protection(state, figure) in radiation.LASTING,
            floor_of(state, figure),
        )
        discs = [
            (radiation.footprint(disc, figure), _HOTSPOT_CM if disc.hot else _FACE_DOWN_CM)
            for disc in radiation.live_discs(state)
            if disc.face_down or not proof
        ]
        near = (c for c in in_the_way(state, figure) if math.dist(c.at, figure.at) < _DOOR_NEAR_CM)
        return discs + [(base, _FILLED_DOOR_CM) for base in near if _fills_a_door(floor, base)]

    def ground_cm(self, ground: Ground) -> Floats:
        """From each spot of the lattice to where the figure would count as on a ground."""
        going = self._going._replace(hindrances=tuple(self._hindrances))
        return _to_circle(going, ground.circle.grown(self._figure.radius))

    def home_cm(self) -> Floats:
        """From each spot of the lattice to the figure's home zone."""
        setup = self._state.setup
        # Whoever carries a prize has a long way to go, through whatever guards it.
        hindrances = tuple(self._hindrances) if self._figure.prize else ()
        home = home_zone(setup.map, setup.side(self._figure.gang).zone)
        return _to_area(self._going._replace(hindrances=hindrances), home)


def _leap_ap(state: State) -> float:
    chance = max(_SLIMMEST_CHANCE, ability_chance(state, {}))
    return round(_LEAP_PERSISTENCE * state.rules.ap.leap / chance, 1)


def _crossable(state: State, figure: Figure, lattice: Lattice, daring: float) -> Crossable:
    climbs = [not leaping.check_climb_over(state, figure, hop) for hop in lattice.hops]
    climb_ap = np.where(climbs, [leaping.climb_ap(state, hop) for hop in lattice.hops], np.inf)
    may_leap = [not leaping.check_leap_over(state, figure, hop) for hop in lattice.hops]
    leaps = np.array(may_leap, dtype=bool) & (daring > 0)
    costs_ap = np.minimum(climb_ap, np.where(leaps, _leap_ap(state) / (daring or 1), np.inf))
    return Crossable(climb_ap, leaps, (costs_ap * state.rules.movement.cm_per_ap).tobytes())


@lru_cache(maxsize=2048)
def _fills_a_door(floor: Floor, base: Circle) -> bool:
    """Whether the ground round it is in separate parts, so that nobody could step round it."""
    free = floor.fits(base.grown(0.1).rim(_RIM_POINTS))
    return int((free & ~np.roll(free, 1)).sum()) > 1


@lru_cache(maxsize=2048)
def anchors_at(lattice: Lattice, at: Point, level: Level) -> Anchors:
    return lattice.anchors(np.array([at]), level)


@lru_cache(maxsize=8)
def _on_foot(lattice: Lattice, rough_factor: float) -> Floats:
    return lattice.weights_on_foot(rough_factor)


@lru_cache(maxsize=32)
def _weights(going: _Going) -> Floats:
    weights = going.lattice.weights(going.rough_factor, np.frombuffer(going.hops_cm))
    for circle, extra_cm in going.hindrances:
        weights[going.lattice.links_entering(circle)] += extra_cm
    return weights


@lru_cache(maxsize=128)
def _to_circle(going: _Going, circle: Circle) -> Floats:
    near = lengths(going.lattice.points - circle.at) <= circle.radius
    return going.lattice.costs_to(np.where(near, 0, np.inf), _weights(going))


@lru_cache(maxsize=32)
def _to_area(going: _Going, area: shapely.Polygon) -> Floats:
    within = holds(area, going.lattice.points)
    return going.lattice.costs_to(np.where(within, 0, np.inf), _weights(going))


@lru_cache(maxsize=128)
def _to_piece(going: _Going, table: Table, piece: str, radius: float) -> Floats:
    return going.lattice.costs_to(
        _beside_piece(going.lattice, table, piece, radius), _weights(going)
    )


@lru_cache(maxsize=64)
def _beside_piece(lattice: Lattice, table: Table, piece: str, radius: float) -> Floats:
    near = holds(table.pieces[piece].shape.buffer(radius + 1), lattice.points)
    return np.where(lattice.on_level(piece) | (lattice.on_level(None) & near), 0.0, np.inf)


@lru_cache(maxsize=2048)
def _to_point(going: _Going, table: Table, at: Point, level: Level, touch_cm: float) -> Floats:
    lattice = going.lattice
    gaps_cm = np.maximum(0, lengths(lattice.points - at) - touch_cm)
    beside = lattice.on_level(level) & (gaps_cm < _BESIDE_CM)
    # The floor of a mere dot, since a marker may lie nearer to terrain than a base could.
    beside[beside] = table.floor(_DOT_CM, level).clear(lattice.points[beside], np.array([at]))
    return lattice.costs_to(np.where(beside, gaps_cm, np.inf), _weights(going))

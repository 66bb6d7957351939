"""Find where a base of one size can stand and walk on one level, and where its paths turn."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from sim.geometry.shapes import (
    EPSILON,
    SLACK_CM,
    Area,
    Circle,
    Flags,
    Floats,
    Indices,
    Point,
    cross,
    cuts,
    holds,
    inside,
    lengths,
    prepared,
    rings,
    rounded,
    unit,
)

# Paths keep this far from what they go round, so that rounding never pushes them in.
CLEARANCE_CM = 0.03
_TANGENT_TOLERANCE = 0.02
_RIM_CORNERS = 12
_NOOK_CORNERS = 48
_PAIRS_AT_ONCE = 200_000
_INTRICATE_CORNERS, _FEW_CORNERS = 2000, 600


class Corners(NamedTuple):
    """Paths turn `at` these (n, 2) points; `before` and `after` are their sides' unit vectors."""

    at: Floats
    before: Floats
    after: Floats

    @classmethod
    def of_ring(cls, ring: Floats) -> "Corners":
        closed = np.concatenate([ring[-1:], ring, ring[:1]])
        before, after = unit(closed[:-2] - ring), unit(closed[2:] - ring)
        return cls(ring.round(2), before, after)

    @classmethod
    def of_circle(cls, circle: Circle) -> "Corners":
        radius = (circle.radius + SLACK_CM + CLEARANCE_CM) / math.cos(math.pi / _RIM_CORNERS)
        return cls.of_ring(Circle(circle.at, radius).rim(_RIM_CORNERS))

    @classmethod
    def loose(cls, at: Floats) -> "Corners":
        """Make corners from (n, 2) points at which a path may turn any way."""
        return cls(at, np.zeros_like(at), np.zeros_like(at))

    @classmethod
    def joined(cls, parts: Sequence["Corners"]) -> "Corners":
        none = np.empty((0, 2))
        return cls(*(np.concatenate([none, *(part[i] for part in parts)]) for i in range(3)))

    def only(self, chosen: Flags | Indices) -> "Corners":
        return Corners(self.at[chosen], self.before[chosen], self.after[chosen])

    def tangent(self, directions: Floats) -> Flags:
        """Say which (..., 2) unit directions brush past the corners, as shortest paths do."""
        sides = cross(directions, self.before) * cross(directions, self.after)
        return sides > -_TANGENT_TOLERANCE


class Edges(NamedTuple):
    """Each edge is a straight walk between the points numbered `a` and `b`. All arrays are (n,)."""

    a: Indices
    b: Indices
    length_cm: Floats
    rough_cm: Floats

    @classmethod
    def joined(cls, parts: Sequence["Edges"]) -> "Edges":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def only(self, chosen: Flags) -> "Edges":
        return Edges(self.a[chosen], self.b[chosen], self.length_cm[chosen], self.rough_cm[chosen])

    def cost_cm(self, rough_factor: float) -> Floats:
        return self.length_cm + (rough_factor - 1) * self.rough_cm


class Floor:
    """A floor uses one shape for standing and for walking, so no legal position is ever stuck."""

    def __init__(self, open_area: BaseGeometry, rough: Area, radius: float) -> None:
        self.rough = rough
        self.radius = radius
        #: A base this near a corner may be inside its cut, where the tangent test means nothing.
        self.beside_corner_cm = max(3.0, 2.4 * radius)
        self._open_area = open_area
        self.free = prepared(open_area.buffer(SLACK_CM - radius, quad_segs=8))

    @cached_property
    def roomy(self) -> BaseGeometry:
        """The part that paths are planned through: cut corners, and a little room to spare."""
        inset_cm = self.radius + CLEARANCE_CM
        return prepared(self._open_area.buffer(-inset_cm, join_style="mitre", mitre_limit=1.2))

    @cached_property
    def _blocked(self) -> BaseGeometry:
        return prepared(self._open_area.envelope.buffer(1).difference(self.free))

    def fits(self, points: Floats, obstacles: Sequence[Circle] = ()) -> Flags:
        """Say whether a base can be centred on each point, outside every obstacle."""
        free = holds(self.free, points)
        return free & ~inside(obstacles, points).any(axis=1) if obstacles else free

    def fits_at(self, point: Point, obstacles: Sequence[Circle] = ()) -> bool:
        clear = all(math.dist(point, at) >= radius - EPSILON for at, radius in obstacles)
        return clear and bool(shapely.contains_xy(self.free, *point))

    def clear(self, starts: Floats, ends: Floats) -> Flags:
        """Say whether a base that fits at each start can slide straight to its end."""
        return ~cuts(self._blocked, starts, ends)

    def cost_cm(self, starts: Floats, ends: Floats, rough_factor: float) -> Floats:
        return lengths(ends - starts) + (rough_factor - 1) * self.rough.length_inside(starts, ends)

    def edges(self, points: Floats, a: Indices, b: Indices) -> Edges:
        """Keep the pairs of indices `a`, `b` into `points` that can be walked between."""
        clear = self.clear(points[a], points[b])
        a, b = a[clear], b[clear]
        starts, ends = points[a], points[b]
        return Edges(a, b, lengths(ends - starts), self.rough.length_inside(starts, ends))

    def spots_near(self, point: Point, obstacles: Sequence[Circle], limit_cm: float) -> Floats:
        """Return the free positions within a limit of a point, (n, 2), nearest first."""
        radii = np.arange(0.1, limit_cm, 0.1 if limit_cm < 10 else 0.5)
        rims = radii[:, None, None] * Circle((0, 0), 1).rim(48)
        spots = (np.concatenate([[(0, 0)], *rims]) + rounded(point)).round(2)
        near = [c for c in obstacles if c.gap_to(Circle(point, limit_cm)) < SLACK_CM]
        return np.asarray(spots[self.fits(spots, near)])

    def ways_out(self, point: Point) -> Floats:
        """Return (n, 2) turning points by which a base leaves a nook too tight for paths."""
        if shapely.dwithin(self.roomy, shapely.Point(point), SLACK_CM):
            return np.empty((0, 2))
        return self._tight_corners[
            lengths(self._tight_corners - point).argsort(kind="stable")[:_NOOK_CORNERS]
        ]

    @cached_property
    def _tight_corners(self) -> Floats:
        outline = self._open_area.buffer(SLACK_CM / 2 - self.radius, quad_segs=8)
        return np.unique(shapely.get_coordinates(outline).round(2), axis=0)

    @cached_property
    def corners(self) -> Corners:
        """Return the corners of terrain that stick out, and those of rough ground."""
        found = []
        skirt = shapely.buffer(self.rough.shape, CLEARANCE_CM, join_style="mitre")
        for shape, turn in ((self.roomy, 1), (skirt, -1)):
            for corners in map(Corners.of_ring, rings(shape)):
                found.append(corners.only(turn * cross(corners.before, corners.after) > 1e-3))
        corners = Corners.joined(found)
        return corners.only(self.fits(corners.at))

    @cached_property
    def graph(self) -> Edges:
        """Return the visibility graph of `corners`."""
        return self._graph_of(np.arange(len(self.corners.at)))

    def graph_among(self, chosen: Flags) -> Edges:
        """Return the edges of `graph` that join chosen corners, given one flag a corner."""
        # The whole graph of an intricate floor takes seconds, and a short walk needs little of it.
        if len(chosen) > _INTRICATE_CORNERS and chosen.sum() < _FEW_CORNERS:
            return self._graph_of(np.flatnonzero(chosen))
        return self.graph.only(chosen[self.graph.a] & chosen[self.graph.b])

    def _graph_of(self, corners: Indices) -> Edges:
        parts = []
        # A few rows of pairs at a time, or an intricate floor would take gigabytes.
        for sources in np.array_split(corners, len(corners) ** 2 // _PAIRS_AT_ONCE + 1):
            targets = corners[corners > sources.min(initial=len(self.corners.at))]
            a, b = self.corners.only(sources[:, None]), self.corners.only(targets)
            directions = unit(b.at - a.at)
            useful = a.tangent(directions) & b.tangent(directions) & (sources[:, None] < targets)
            rows, columns = np.nonzero(useful)
            parts.append(self.edges(self.corners.at, sources[rows], targets[columns]))
        return Edges.joined(parts)

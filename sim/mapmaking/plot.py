"""Draw terrain and patches on a plot of land, in the plot's own axes."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import structs

from sim.content.maps import LOOKS, GroundLook, Marker, Patch, PlaceLook, Terrain, TerrainLook
from sim.geometry.shapes import Point, between
from sim.geometry.table import TerrainKind
from sim.mapmaking.draft import Frame, MapDraft, corners, to_mm

#: Length and breadth.
WRECKS_CM: dict[TerrainLook, tuple[float, float]] = {
    "car": (10, 4.6),
    "truck": (14, 5.4),
    "bus": (18, 5.6),
    "container": (12, 5),
}
_THICKNESS_CM: dict[TerrainLook, float] = {
    "fence": 0.8,
    "barrier": 1,
    "sandbags": 1.6,
    "drums": 1.7,
}
_WALL_CM = 1.4
_HEAVY: tuple[TerrainLook, ...] = ("sandbags", "stonework")
_KINDS: dict[TerrainLook, TerrainKind] = {
    look: kind for kind, looks in LOOKS.items() for look in looks
}
# What is left standing between a doorway and a corner.
_JAMB_CM = 2.0


class Opening(NamedTuple):
    #: From 0 at the start of its side to 1 at the end.
    along: float
    width_cm: float


class Plot:
    """A plot is a rectangle about its frame's origin. Its front, at the least y, faces the road."""

    def __init__(
        self, draft: MapDraft, frame: Frame, width_cm: float = 0, depth_cm: float = 0
    ) -> None:
        self.draft = draft
        self.rng = draft.rng
        self.frame = frame
        self.width_cm = width_cm
        self.depth_cm = depth_cm
        self.corners = corners(width_cm, depth_cm)

    def part(self, at: Point, width_cm: float, depth_cm: float, turn: float = 0) -> "Plot":
        return Plot(self.draft, self.frame.moved(*at, turn), width_cm, depth_cm)

    def nooks(self, inset_cm: float = 3.2) -> list[Point]:
        """Return a point inside each corner, shuffled."""
        inner = corners(self.width_cm - 2 * inset_cm, self.depth_cm - 2 * inset_cm)
        return self.rng.shuffled(inner)

    def doorway(self, least: float = 0, most: float = 1, wider_cm: float = 0) -> Opening:
        return Opening(self.rng.between(least, most), self.draft.passage_cm + wider_cm)

    def floor(self, look: GroundLook, outline: Sequence[Point] = ()) -> None:
        self._paint(Patch(look=look, polygon=self._placed(outline or self.corners)))

    def track(self, look: GroundLook, points: Sequence[Point], width_cm: float) -> None:
        self._paint(Patch(look=look, line=self._placed(points), width_cm=to_mm(width_cm)))

    def line(self, look: TerrainLook, points: Sequence[Point], width_cm: float = 0) -> None:
        width_cm = width_cm or _THICKNESS_CM.get(look, _WALL_CM)
        self._build(_piece(look, line=self._placed(points), width_cm=width_cm))

    def mass(self, look: TerrainLook, outline: Sequence[Point], *, loot: bool = False) -> None:
        self._build(_piece(look, polygon=self._placed(outline), hiding_place=loot))

    def wreck(self, look: TerrainLook, at: Point, turn: float = 0) -> None:
        angle = float(round(self.frame.angle + turn) % 360)
        centre, size = self.frame.point(*at), WRECKS_CM[look]
        self._build(_piece(look, at=centre, size=size, angle=angle, hiding_place=True))

    def loot(self, at: Point, *looks: PlaceLook) -> None:
        """Offer a spot for a hiding place."""
        self.draft.markers.append(Marker(self.frame.point(*at), self.rng.one_of(looks)))

    def blob(
        self, at: Point, radius_cm: float, stretch: float = 1, ragged: float = 0.2
    ) -> list[Point]:
        """Return a rough circle within a radius, made `stretch` times as long in x."""
        count, start = min(12, 6 + int(radius_cm)), self.rng.between(0, math.tau)
        rim = [
            (start + math.tau * step / count, radius_cm * self.rng.between(1 - ragged, 1))
            for step in range(count)
        ]
        return [(at[0] + stretch * r * math.cos(a), at[1] + r * math.sin(a)) for a, r in rim]

    def enclose(
        self, look: TerrainLook, openings: Mapping[int, Opening], outline: Sequence[Point] = ()
    ) -> dict[int, tuple[Point, Point]]:
        """Wall the plot or an outline, and return the ends of each numbered side's opening."""
        outline = outline or self.corners
        runs: list[list[Point]] = [[]]
        ends = {}
        for side, (start, end) in enumerate(pairwise([*outline, outline[0]])):
            runs[-1].append(start)
            if side in openings:
                ends[side] = _jambs(start, end, openings[side])
                runs[-1].append(ends[side][0])
                runs.append([ends[side][1]])
        for run in [runs[-1] + runs[0], *runs[1:-1]]:
            self.line(look, run)
        return ends

    def _placed(self, points: Sequence[Point]) -> tuple[Point, ...]:
        return tuple(self.frame.point(*point) for point in points)

    def _build(self, piece: Terrain) -> None:
        """Add a piece unless it is off the table, which a plot may run over."""
        if self.draft.share_on_table(piece.outline()) > 0.05:
            self.draft.terrain.append(piece)

    def _paint(self, patch: Patch) -> None:
        if self.draft.share_on_table(patch.outline()) > 0:
            self.draft.patches.append(patch)


class Feature(NamedTuple):
    """A feature can be built on a plot that measures between these limits."""

    build: Callable[[Plot], None]
    width_cm: tuple[float, float]
    depth_cm: tuple[float, float]


def ring(at: Point, x_cm: float, y_cm: float, count: int) -> list[Point]:
    """Return points evenly round an oval with these radii, from the end of its x axis."""
    angles = (math.tau * step / count for step in range(count))
    return [(at[0] + x_cm * math.cos(angle), at[1] + y_cm * math.sin(angle)) for angle in angles]


def _jambs(start: Point, end: Point, opening: Opening) -> tuple[Point, Point]:
    side_cm = math.dist(start, end)
    width_cm = min(opening.width_cm, side_cm - 2 * _JAMB_CM)
    first_cm = _JAMB_CM + opening.along * (side_cm - 2 * _JAMB_CM - width_cm)
    first, last = first_cm / side_cm, (first_cm + width_cm) / side_cm
    return between(start, end, first), between(start, end, last)


def _piece(look: TerrainLook, **fields: object) -> Terrain:
    piece = Terrain(kind=_KINDS[look], look=look, cover="heavy" if look in _HEAVY else "light")
    return structs.replace(piece, **fields)

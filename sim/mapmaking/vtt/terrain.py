"""Turn a VTT file's lines, which have no thickness and no scale, into terrain in centimetres."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from sim.content.map_check import MOST_VERTICES, vertices
from sim.content.maps import MOST_OUTLINE_POINTS, MOST_PIECES, Terrain
from sim.geometry.shapes import (
    EPSILON,
    Floats,
    Point,
    as_array,
    lengths,
    polygons,
    rounded,
    segments,
    unit,
)
from sim.mapmaking.vtt.file import Spot, VttFile

WALL_CM = 0.5

# What a doorway has to spare on top of a base and the walls at its sides.
_ELBOW_ROOM_CM = 0.5
# How far a line may be moved to save corners. The first that saves enough is used.
_TOLERANCES_CM = 0.12, 0.25, 0.5, 1.0
_SMALLEST_PROP_CM2 = 0.5
# A maze with a wall on every side of every square has two.
_MOST_WALLS_A_SQUARE = 4
# In squares: ends as near as this have met, and a prop no larger than this needs few points.
_ENDS_MEET, _SMALL_PROP = 0.5, 3.0
_TRACED_POINTS = 8
# Against an outline's longest side. It is less than the diagonal that would close an L.
_LONGEST_LAST_SIDE = 1.25


class TooIntricate(Exception):
    """There is more terrain than a map may hold."""


class BuiltTerrain(NamedTuple):
    walls: list[Terrain]
    windows: list[Terrain]
    props: list[Terrain]
    doorways: list[shapely.LineString]
    #: The lines of the open portals that are windows.
    panes: list[shapely.LineString]
    #: How many open portals are doorways.
    open_doors: int
    widened_doorways: int
    tolerance_cm: float

    @property
    def terrain(self) -> tuple[Terrain, ...]:
        return (*self.walls, *self.windows, *self.props)

    @property
    def coarsened(self) -> bool:
        return self.tolerance_cm > _TOLERANCES_CM[0]


def table_size_cm(file: VttFile, scale_cm: float) -> Point:
    size = file.resolution.map_size
    return rounded((size.x * scale_cm, size.y * scale_cm))


def passage_cm(base_cm: float) -> float:
    """Return how far apart the lines of two walls must be for a base to pass with ease."""
    return base_cm + WALL_CM + _ELBOW_ROOM_CM


def build(
    file: VttFile, scale_cm: float, base_cm: float, is_window: Callable[[shapely.LineString], bool]
) -> BuiltTerrain:
    """A closed portal is a doorway, and so is an open one unless `is_window` says otherwise."""
    origin, size_cm = file.resolution.map_origin, table_size_cm(file, scale_cm)
    table = shapely.box(0, 0, *size_cm)

    def in_cm(spots: Sequence[Spot]) -> Floats:
        return (as_array((s.x - origin.x, s.y - origin.y) for s in spots) * scale_cm).round(2)

    doors: list[shapely.LineString] = []
    panes: list[shapely.LineString] = []
    open_doors = 0
    for portal in file.portals:
        line = shapely.LineString(in_cm(portal.bounds))
        if line.length >= WALL_CM and table.intersects(line.centroid):
            if not portal.closed and is_window(line):
                panes.append(line)
            else:
                doors.append(line)
                open_doors += not portal.closed
    doorways = [_widened(door, passage_cm(base_cm)) for door in doors]
    widened = sum(door.length < passage_cm(base_cm) for door in doors)
    openings = [line.buffer(WALL_CM / 2, cap_style="flat") for line in (*doorways, *panes)]

    objects = [in_cm(line) for line in file.objects_line_of_sight if len(line) > 1]
    outlines = [line for line in objects if _is_outline(line / scale_cm)]
    screens = [line for line in objects if not _is_outline(line / scale_cm)]
    lines = _on_table([*map(in_cm, file.line_of_sight), *screens], size_cm)
    if lines.length / scale_cm > _MOST_WALLS_A_SQUARE * table.area / scale_cm**2:
        raise TooIntricate
    barricades = [
        Terrain(kind="barricade", cover="heavy", line=line, width_cm=WALL_CM)
        for line in _lines(_on_table([shapely.get_coordinates(pane) for pane in panes], size_cm))
    ]
    for tolerance_cm in _TOLERANCES_CM:
        plain = shapely.simplify(lines, tolerance_cm, preserve_topology=False)
        if shapely.get_num_coordinates(plain) > MOST_VERTICES:
            continue
        walls = [
            Terrain(kind="wall", line=line, width_cm=WALL_CM)
            for line in _lines(_with_openings(plain, openings))
        ]
        props = [prop for outline in outlines for prop in _props(outline, table, tolerance_cm)]
        built = BuiltTerrain(
            walls, barricades, props, doorways, panes, open_doors, widened, tolerance_cm
        )
        if len(built.terrain) <= MOST_PIECES and vertices(built.terrain) <= MOST_VERTICES:
            return built
    raise TooIntricate


def corners(polygon: shapely.Polygon) -> tuple[Point, ...]:
    return tuple(map(rounded, polygon.exterior.coords))[:-1]


def _is_outline(squares: Floats) -> bool:
    """Say whether a line, (n, 2) in squares, goes round a solid prop, closed or not."""
    if len(squares) < 3:
        return False
    last_side = lengths(squares[-1] - squares[0])
    like_the_rest = last_side <= _LONGEST_LAST_SIDE * lengths(np.diff(squares, axis=0)).max()
    small = np.ptp(squares, axis=0).max() <= _SMALL_PROP + EPSILON
    traced = len(squares) >= _TRACED_POINTS
    return bool(last_side < _ENDS_MEET or (like_the_rest and (small or traced)))


def _widened(door: shapely.LineString, least_cm: float) -> shapely.LineString:
    ends = shapely.get_coordinates(door)
    middle = ends.mean(axis=0)
    return shapely.LineString(middle + (ends - middle) * max(1, least_cm / door.length))


def _on_table(lines: Sequence[Floats], size_cm: Point) -> BaseGeometry:
    """Join (n, 2) lines in cm, and cut them just past the edge so that a wall along it stays."""
    whole = shapely.MultiLineString([line for line in lines if len(line) > 1])
    margin = WALL_CM / 4
    box = -margin, -margin, size_cm[0] + margin, size_cm[1] + margin
    return shapely.line_merge(shapely.clip_by_rect(whole, *box))


def _with_openings(lines: BaseGeometry, openings: Sequence[BaseGeometry]) -> BaseGeometry:
    """Cut doors and windows out of the lines, since some exporters run walls through them."""
    parts = [_lengthened(shapely.get_coordinates(line)) for line in shapely.get_parts(lines)]
    legs = [leg for part in parts if len(part) > 1 for leg in segments(part[:-1], part[1:])]
    tree = shapely.STRtree(openings)
    # Leg by leg, since cutting a whole line would also cut it wherever it crosses itself.
    kept = [leg.difference(shapely.union_all(tree.geometries[tree.query(leg)])) for leg in legs]
    return shapely.line_merge(shapely.GeometryCollection(list(shapely.get_parts(kept))))


def _lengthened(line: Floats) -> Floats:
    """Lengthen an (n, 2) line in cm, to close the slits where hand-drawn walls almost meet."""
    if len(line) > 1 and not np.array_equal(line[0], line[-1]):
        line[[0, -1]] += unit(line[[0, -1]] - line[[1, -2]]) * WALL_CM / 2
    return line


def _lines(shape: BaseGeometry) -> Iterator[tuple[Point, ...]]:
    for line in shapely.get_parts(shape):
        if line.length >= WALL_CM:
            points = [rounded(point) for point in line.coords]
            for first in range(0, len(points) - 1, MOST_OUTLINE_POINTS - 1):
                if len(set(part := points[first : first + MOST_OUTLINE_POINTS])) > 1:
                    yield tuple(part)


def _props(outline: Floats, table: shapely.Polygon, tolerance_cm: float) -> Iterator[Terrain]:
    """Only props that block sight have an outline, so each is a piece of wall."""
    if not table.intersects(line := shapely.LineString(outline)):
        return
    ring = shapely.get_coordinates(line.simplify(tolerance_cm, preserve_topology=False))
    solid: BaseGeometry
    if len(ring) < 4 and line.convex_hull.area < _SMALLEST_PROP_CM2:
        solid = shapely.LineString(ring).buffer(WALL_CM / 2, cap_style="flat", join_style="mitre")
    elif len(ring) < 3 or len(ring) > MOST_OUTLINE_POINTS or not shapely.Polygon(ring).is_valid:
        solid = line.convex_hull.simplify(tolerance_cm)
    else:
        solid = shapely.Polygon(ring)
    for part in polygons(shapely.set_precision(solid.intersection(table), 0.01)):
        if part.area >= _SMALLEST_PROP_CM2 and len(corners(part)) <= MOST_OUTLINE_POINTS:
            yield Terrain(kind="wall", polygon=corners(part))

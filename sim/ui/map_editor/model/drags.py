"""Work out what the map would be if a drag of the selection ended now."""

import math
from collections.abc import Callable
from typing import Literal, NamedTuple

from sim.content.maps import Map, Marker, Shape
from sim.geometry.shapes import Point, bearing_deg
from sim.ui.map_editor.model import shapes
from sim.ui.map_editor.model.document import MapDocument
from sim.ui.map_editor.model.parts import with_items
from sim.ui.map_editor.model.snapping import Snapping, targets

# In reaches of the pointer: how far the knob stands off, and the shortest edge that can be split.
_KNOB_REACHES = 3.5
_EDGE_REACHES = 5


class Pointer(NamedTuple):
    at: Point
    #: How near counts as on something. It shrinks as the camera zooms in.
    reach_cm: float
    snapping: Snapping


class DragResult(NamedTuple):
    map: Map
    read_out: str


class Drag(NamedTuple):
    label: str
    to: Callable[[Pointer], DragResult]


class Handle(NamedTuple):
    does: Literal["corner", "split", "turn"]
    at: Point
    #: Of the corner or the edge.
    number: int = 0


def handles(map_: Map, items: list[shapes.Item], reach_cm: float) -> list[Handle]:
    if not items or (len(items) == 1 and isinstance(items[0], Marker)):
        return []
    left, top, right, bottom = shapes.bounds(items)
    away_cm = _KNOB_REACHES * reach_cm
    y = top - away_cm if top > away_cm else min(bottom + away_cm, map_.height_cm)
    found = [Handle("turn", ((left + right) / 2, y))]
    if len(items) == 1 and isinstance(shape := items[0], Shape):
        found += [Handle("corner", at, n) for n, at in enumerate(shapes.corners(shape))]
        found += [
            Handle("split", shapes.middle(*edge), n)
            for n, edge in enumerate(shapes.edges(shape))
            if shapes.form_of(shape) != "rectangle" and math.dist(*edge) > _EDGE_REACHES * reach_cm
        ]
    return found


def size_label(shape: Shape) -> str:
    if shapes.form_of(shape) == "line":
        return f"{sum(math.dist(*edge) for edge in shapes.edges(shape)):.1f} cm long"
    left, top, right, bottom = shapes.bounds([shape])
    width, height = shape.size or (right - left, bottom - top)
    return f"{width:.1f} \N{MULTIPLICATION SIGN} {height:.1f} cm"


def drag_selection(doc: MapDocument, start: Point) -> Drag:
    """Start moving the selection. The corner nearest the pointer is the one that snaps."""
    points = [at for item in doc.selected.values() for at in shapes.corners(item)]
    x, y = min(points, key=lambda at: math.dist(at, start), default=start)

    def to(pointer: Pointer) -> DragResult:
        free = x + pointer.at[0] - start[0], y + pointer.at[1] - start[1]
        at = pointer.snapping.point(free, targets(doc.map, doc.selection), pointer.reach_cm)
        by = at[0] - x, at[1] - y
        map_ = doc.edited(lambda item: shapes.moved(item, by))
        return DragResult(map_, f"{by[0]:+.1f}, {by[1]:+.1f} cm")

    return Drag("move", to)


def drag_handle(doc: MapDocument, handle: Handle) -> Drag:
    return _turning(doc, handle) if handle.does == "turn" else _reshaping(doc, handle)


def _turning(doc: MapDocument, handle: Handle) -> Drag:
    items = list(doc.selected.values())
    about = shapes.centre(items)
    # A lone rectangle snaps to round angles on the table, not to round turns from where it was.
    was_deg = items[0].angle if len(items) == 1 and isinstance(items[0], Shape) else 0.0

    def to(pointer: Pointer) -> DragResult:
        swept_deg = bearing_deg(about, pointer.at) - bearing_deg(about, handle.at)
        angle = pointer.snapping.angle(math.remainder(was_deg + swept_deg, 360))
        map_ = doc.edited(lambda item: shapes.turned(item, about, angle - was_deg))
        return DragResult(map_, f"{angle:g}°")

    return Drag("rotate", to)


def _reshaping(doc: MapDocument, handle: Handle) -> Drag:
    ((part, item),) = doc.selected.items()
    assert isinstance(item, Shape)
    split = handle.does == "split"
    shape = shapes.with_edge_split(item, handle.number) if split else item
    corner, points = handle.number + split, shapes.corners(shape)
    neighbour = points[corner - 1 if corner else 1 % len(points)]
    start = None if shapes.form_of(shape) == "rectangle" else neighbour

    def to(pointer: Pointer) -> DragResult:
        others = targets(doc.map, doc.selection)
        at = pointer.snapping.point(pointer.at, others, pointer.reach_cm, start)
        reshaped = shapes.with_corner_at(shape, corner, at)
        return DragResult(with_items(doc.map, {part: reshaped}), size_label(reshaped))

    return Drag("reshape", to)

"""Apply pressing, moving and releasing the mouse to the chosen tool."""

import math
from collections.abc import Callable
from typing import get_args

from msgspec.structs import replace

from sim.content.maps import HomeZone, Map, Marker, Patch, Shape, Terrain
from sim.geometry.shapes import Point, bearing_deg
from sim.geometry.table import TerrainKind
from sim.ui.map_editor.model import drags, shapes
from sim.ui.map_editor.model.document import MapDocument
from sim.ui.map_editor.model.drags import Drag, DragResult, Handle, Pointer
from sim.ui.map_editor.model.parts import Part, noun, part_at, parts_within, with_added
from sim.ui.map_editor.model.shapes import Item, ShapeForm
from sim.ui.map_editor.model.snapping import FREEHAND, Snapping, targets

SELECT = "select"


class ToolInput:
    def __init__(self, doc: MapDocument, marker_cm: float) -> None:
        self.doc = doc
        self.marker_cm = marker_cm
        self.tool = SELECT
        #: What each of the other tools draws, but for its shape; and in what form.
        self.templates: dict[str, Item] = {
            **{kind: Terrain(kind=kind, width_cm=1.5) for kind in get_args(TerrainKind)},
            "hiding_place": Marker((0, 0)),
            "home_zone": HomeZone(name="Home", width_cm=15),
            "fallout_area": Shape(width_cm=15),
            "patch": Patch(look="road", width_cm=15),
        }
        self.forms: dict[str, ShapeForm] = dict.fromkeys(self.templates, "rectangle")
        self.forms |= {"wall": "line", "barricade": "line", "rough": "polygon"}
        # What a picture shows lies on no grid, and at no round angle.
        self.snapping = Snapping(grid_cm=None, angles=False) if doc.map.picture else Snapping()
        self.pointer = Pointer((0, 0), 1, self.snapping)
        #: The corners so far of the shape that is being drawn.
        self.points: list[Point] = []
        self._pressed_at: Point | None = None
        self._drag: Drag | None = None
        self._dragged = False
        self._adding = False
        self._result: DragResult | None = None

    @property
    def busy(self) -> bool:
        return self._pressed_at is not None or bool(self.points)

    @property
    def shown(self) -> Map:
        """Return the map as it would be if the drag ended now."""
        return self._result.map if self._result else self.doc.map

    @property
    def handles(self) -> list[Handle]:
        items = [part.of(self.shown) for part in self.doc.selection]
        return drags.handles(self.shown, items, self.pointer.reach_cm)

    @property
    def handle(self) -> Handle | None:
        at, reach_cm, _ = self.pointer
        near = [handle for handle in self.handles if math.dist(handle.at, at) <= reach_cm]
        return min(near, key=lambda handle: math.dist(handle.at, at), default=None)

    @property
    def pointed(self) -> Part | None:
        return part_at(self.doc.map, self.pointer.at, self.pointer.reach_cm / 2, self.marker_cm)

    @property
    def selection_box(self) -> tuple[Point, Point] | None:
        """Return the box that is being dragged round things to select them."""
        if self.tool == SELECT and self._pressed_at and self._dragged and not self._drag:
            return self._pressed_at, self.pointer.at
        return None

    @property
    def next_corner(self) -> Point:
        """Return where a click would put a corner."""
        (x, y), reach_cm, snapping = self.pointer
        start = self.points[-1] if self.points and self.forms[self.tool] != "rectangle" else None
        map_ = self.doc.map
        x, y = snapping.point((x, y), [*targets(map_, ()), *self.points], reach_cm, start)
        return min(max(0.0, x), map_.width_cm), min(max(0.0, y), map_.height_cm)

    @property
    def preview(self) -> Item | None:
        """Return what would be drawn if the next corner were the last."""
        template = self.templates.get(self.tool)
        if isinstance(template, Marker):
            return replace(template, at=self.next_corner)
        if template is None or not self.points:
            return None
        return shapes.drawn(template, self.forms[self.tool], [*self.points, self.next_corner])

    @property
    def read_out(self) -> str:
        if self._result:
            return self._result.read_out
        if not isinstance(shape := self.preview, Shape):
            return ""
        if shape.size:
            return drags.size_label(shape)
        edge = self.points[-1], self.next_corner
        return f"{math.dist(*edge):.1f} cm · {round(bearing_deg(*edge))}°"

    def choose_tool(self, tool: str) -> None:
        self.finish()
        self.tool = tool
        if tool != SELECT:
            self.doc.selection = ()

    def select(self, selection: tuple[Part, ...]) -> None:
        self.choose_tool(SELECT)
        self.doc.selection = selection

    def choose_form(self, form: ShapeForm) -> None:
        self.finish()
        self.forms[self.tool] = form

    def point(self, at: Point, reach_cm: float, *, freehand: bool = False) -> None:
        self.pointer = Pointer(at, reach_cm, FREEHAND if freehand else self.snapping)
        if self._pressed_at is None:
            return
        # A click is seldom quite still, and must not move what it selects.
        self._dragged |= math.dist(at, self._pressed_at) > reach_cm / 2
        if self._drag and self._dragged:
            self._result = self._drag.to(self.pointer)

    def press(self, *, adding: bool = False) -> None:
        """With `adding`, what is clicked joins the selection, or leaves it."""
        self._end_drag()
        self._pressed_at, self._adding = self.pointer.at, adding
        if self.tool == SELECT:
            self._select_or_drag()
        elif isinstance(marker := self.preview, Marker):
            self._add(marker)
        else:
            self._add_corner()

    def release(self) -> None:
        doc, selection_box, drag, result = self.doc, self.selection_box, self._drag, self._result
        stroke = self._pressed_at and math.dist(self._pressed_at, self.pointer.at)
        self._end_drag()
        if selection_box:
            within = parts_within(doc.map, *selection_box)
            doc.selection = tuple(dict.fromkeys(doc.selection * self._adding + within))
        elif drag and result:
            doc.change(result.map, drag.label)
        elif len(self.points) == 1 and (stroke or 0) > self.pointer.reach_cm:
            self._add_corner()
            if self.points and self.forms[self.tool] == "line":
                self.finish()

    def finish(self) -> None:
        """Keep the shape that is being drawn, if it has corners enough."""
        points, template = self.points, self.templates.get(self.tool)
        self.cancel()
        if isinstance(template, Shape):
            form = self.forms[self.tool]
            if len(set(points)) >= shapes.FEWEST_CORNERS[form]:
                self._add(shapes.drawn(template, form, points))

    def finish_and(self, do: Callable[[], object]) -> None:
        """Finish the drag or the shape under way, then do something that may change the map."""
        self.finish()
        do()

    def step_back(self) -> None:
        """Cancel the drag, or remove the last corner drawn."""
        self._end_drag()
        self.points = self.points[:-1]

    def cancel(self) -> None:
        self._end_drag()
        self.points = []

    def remove_corner(self) -> None:
        if (handle := self.handle) and handle.does == "corner" and not self.busy:
            ((part, shape),) = self.doc.selected.items()
            assert isinstance(shape, Shape)
            fewer = shapes.without_corner(shape, handle.number)
            self.doc.change(self.doc.edited(lambda _: fewer), "reshape", (part,))

    def _end_drag(self) -> None:
        self._pressed_at, self._drag, self._result, self._dragged = None, None, None, False

    def _select_or_drag(self) -> None:
        doc, part, handle = self.doc, self.pointed, self.handle
        if self._adding:
            others = tuple(other for other in doc.selection if other != part)
            doc.selection = others if part is None or part in doc.selection else (*others, part)
        elif handle:
            self._drag = drags.drag_handle(doc, handle)
        elif part is None:
            doc.selection = ()
        else:
            doc.selection = doc.selection if part in doc.selection else (part,)
            self._drag = drags.drag_selection(doc, self.pointer.at)

    def _add_corner(self) -> None:
        """A second click on the last corner ends a shape, and so does one on the first."""
        at, reach_cm, _ = self.pointer
        next_corner, form = self.next_corner, self.forms[self.tool]

        def on(corner: Point) -> bool:
            return corner == next_corner or math.dist(corner, at) <= reach_cm / 2

        if self.points and (on(self.points[-1]) or (form == "polygon" and on(self.points[0]))):
            self.finish()
            return
        self.points.append(next_corner)
        if form == "rectangle" and len(self.points) == shapes.FEWEST_CORNERS[form]:
            self.finish()

    def _add(self, item: Item) -> None:
        self.doc.change(with_added(self.doc.map, [item])[0], f"add {noun(item)}")

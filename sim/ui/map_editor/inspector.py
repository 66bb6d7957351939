"""Draw the panel for the selection, for what the tool will draw, or for the whole map."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar, get_args

from msgspec.structs import replace
from pygame import FRect

from sim.content.maps import (
    LOOKS,
    GroundLook,
    HomeZone,
    Map,
    Marker,
    Patch,
    PlaceLook,
    Shape,
    Terrain,
)
from sim.geometry.table import TerrainKind
from sim.ui.map_editor.model import shapes
from sim.ui.map_editor.model.limits import LONGEST_DESCRIPTION, limits
from sim.ui.map_editor.model.shapes import Item, ShapeForm
from sim.ui.map_editor.model.snapping import STEP_DEG
from sim.ui.map_editor.model.tool_input import SELECT, ToolInput
from sim.ui.map_editor.toolbox import TOOLS
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback, Canvas
from sim.ui.toolkit.forms import caption, labelled, segments
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.text_field import Form
from sim.ui.toolkit.widgets import Scroll, button

_Value = TypeVar("_Value", bound=str)
#: A label, the value, what to do with a new one, and its limits.
_Number = tuple[str, float, Callable[[float], object], tuple[float, float]]

_ROW = 26
_MOST_IN_THREES = 9
_OUTLINE = "outline"


class Inspector:
    def __init__(self, tools: ToolInput, form: Form) -> None:
        self._tools, self._doc, self._form = tools, tools.doc, form
        self._scroll = Scroll("inspector")
        #: How high it was when it was last drawn.
        self.height = 0.0
        self._unused = FRect()

    def draw(self, canvas: Canvas, box: FRect) -> None:
        tools, doc, inner = self._tools, self._doc, box.inflate(-20, -16)
        canvas.panel(box)
        top = self._scroll.place(canvas, inner, self.height - 16)
        self._unused = FRect(inner.left, top, inner.width, 0)
        with canvas.clipped(inner):
            if tools.tool != SELECT:
                self._draw_tool(canvas)
            elif len(doc.selection) == 1:
                self._title(canvas, doc.selection[0].name(doc.map))
                self._draw_item(canvas, doc.selection[0].of(tools.shown))
            elif doc.selection:
                self._title(canvas, f"{len(doc.selection)} things")
                self._draw_actions(canvas)
            else:
                self._draw_map(canvas, doc.map)
        self.height = self._unused.top - top + 12

    def _draw_map(self, canvas: Canvas, map_: Map) -> None:
        def set_(field: str, value: object) -> bool:
            changed = replace(self._doc.map, **{field: value})
            self._doc.change(changed, "change the map", group=self._form.typing)
            return True

        def describe(text: str) -> bool:
            return set_("description", text.strip())

        self._title(canvas, "The map")
        self._name(canvas, map_.name, partial(set_, "name"))
        box = self._captioned(canvas, "Description", 78)
        self._form.text(
            canvas, "description", box, map_.description, describe, longest=LONGEST_DESCRIPTION
        )
        sides = ("Width", "width_cm", map_.width_cm), ("Height", "height_cm", map_.height_cm)
        numbers = [
            (label, cm, partial(set_, field), limits(Map, field)) for label, field, cm in sides
        ]
        self._numbers(canvas, numbers)
        if map_.picture:
            row = self._captioned(canvas, "The ground is a picture", _ROW)
            remove = partial(set_, "picture", None)
            button(canvas, "picture", row, "Paint the ground instead", remove, font=theme.BODY)
        else:
            self._choice(
                canvas, "Ground", get_args(GroundLook), map_.ground, partial(set_, "ground")
            )

    def _draw_tool(self, canvas: Canvas) -> None:
        tools = self._tools
        template, form = tools.templates[tools.tool], tools.forms[tools.tool]
        self._title(canvas, f"New {TOOLS[tools.tool].label.lower()}")
        canvas.text(TOOLS[tools.tool].about, self._next_row(20).topleft, theme.BODY, theme.MUTED)
        if isinstance(template, Shape):
            self._choice(canvas, "Shape", get_args(ShapeForm), form, tools.choose_form)
        self._draw_properties(canvas, template)
        if isinstance(template, Shape) and form == "line":
            self._numbers(canvas, [self._thickness(template)])

    def _draw_item(self, canvas: Canvas, item: Item) -> None:
        if isinstance(item, Terrain):
            self._choice(canvas, "Kind", get_args(TerrainKind), item.kind, self._set_kind)
        elif isinstance(item, HomeZone):
            self._name(canvas, item.name, partial(self._set, "name"))
        self._draw_properties(canvas, item)
        (x, y), map_ = shapes.centre([item]), self._doc.map
        numbers: list[_Number] = [
            ("X", x, partial(self._move_to, 0), (0, map_.width_cm)),
            ("Y", y, partial(self._move_to, 1), (0, map_.height_cm)),
        ]
        if isinstance(item, Shape) and item.size:
            sides = limits(Shape, "width_cm")
            numbers += [
                ("Width", item.size[0], partial(self._resize, 0), sides),
                ("Height", item.size[1], partial(self._resize, 1), sides),
                ("Angle", item.angle, partial(self._set, "angle"), limits(Shape, "angle")),
            ]
        elif isinstance(item, Shape) and item.line:
            numbers.append(self._thickness(item))
        self._numbers(canvas, numbers)
        self._draw_actions(canvas)
        if isinstance(item, Shape) and item.size:
            free = partial(self._replace_item, shapes.drawn(item, "polygon", shapes.corners(item)))
            tip = "So that each corner can be moved by itself."
            row = self._next_row(_ROW)
            button(canvas, "free", row, "Make it a polygon", free, tip=tip, font=theme.BODY)

    def _draw_properties(self, canvas: Canvas, item: Item) -> None:
        set_look = partial(self._set, "look")
        if isinstance(item, Marker):
            self._choice(canvas, "Look", get_args(PlaceLook), item.look, set_look)
        elif isinstance(item, Patch):
            self._choice(canvas, "Look", get_args(GroundLook), item.look, set_look)
        elif isinstance(item, Terrain):
            self._draw_looks(canvas, item)
            if item.kind == "barricade":
                covers = {"light": "Light", "heavy": "Heavy"}
                self._switch(canvas, "Cover", "cover", covers, item.cover, "How well it shields.")
            answers, tip = {False: "No", True: "Yes"}, "It is a hiding place, with loot in it."
            self._switch(canvas, "Can be searched", "hiding_place", answers, item.hiding_place, tip)

    def _draw_looks(self, canvas: Canvas, piece: Terrain) -> None:
        """On a picture, terrain with no look is only outlined."""

        def choose(look: str) -> None:
            self._set("look", None if look == _OUTLINE else look)

        looks = LOOKS[piece.kind]
        if self._doc.map.picture:
            self._choice(canvas, "Look", (_OUTLINE, *looks), piece.look or _OUTLINE, choose)
        else:
            self._choice(canvas, "Look", looks, piece.appearance, choose)

    def _draw_actions(self, canvas: Canvas) -> None:
        doc = self._doc
        actions: dict[str, tuple[Callback, str]] = {
            "Rotate": (partial(doc.turn, STEP_DEG), f"By {STEP_DEG}° (R; Shift+R goes back)."),
            "Duplicate": (doc.duplicate, "Ctrl+D"),
            "Delete": (doc.delete, "Delete"),
        }
        self._next_row(0)
        cells = columns(self._next_row(_ROW + 2), len(actions), 3)
        for (label, (do, tip)), cell in zip(actions.items(), cells, strict=True):
            button(canvas, label.lower(), cell, label, do, tip=tip, font=theme.BODY)

    @property
    def _item(self) -> Any:
        tools, doc = self._tools, self._doc
        return doc.selection[0].of(doc.map) if tools.tool == SELECT else tools.templates[tools.tool]

    def _replace_item(self, item: Item) -> None:
        tools, doc = self._tools, self._doc
        if tools.tool == SELECT:
            doc.change(doc.edited(lambda _: item), "change", group=self._form.typing)
        else:
            tools.templates[tools.tool] = item

    def _set(self, field: str, value: object) -> None:
        self._replace_item(replace(self._item, **{field: value}))

    def _set_kind(self, kind: TerrainKind) -> None:
        if kind != self._item.kind:
            self._replace_item(
                replace(self._item, kind=kind, look=None, cover=Terrain(kind=kind).cover)
            )

    def _move_to(self, axis: int, cm: float) -> None:
        by = cm - shapes.centre([self._item])[axis]
        self._replace_item(shapes.moved(self._item, (0, by) if axis else (by, 0)))

    def _resize(self, axis: int, cm: float) -> None:
        width, height = self._item.size
        self._set("size", (width, cm) if axis else (cm, height))

    def _thickness(self, line: Shape) -> _Number:
        return "Thickness", line.width_cm, partial(self._set, "width_cm"), limits(Shape, "width_cm")

    def _next_row(self, height: float) -> FRect:
        row = FRect(self._unused.topleft, (self._unused.width, height))
        self._unused.top += height + 4
        return row

    def _captioned(self, canvas: Canvas, label: str, height: float) -> FRect:
        caption(canvas, label, *self._next_row(15).topleft)
        return self._next_row(height)

    def _title(self, canvas: Canvas, title: str) -> None:
        row = self._next_row(24)
        canvas.text(title, row.topleft, theme.HEADING, room=row.width)

    def _name(self, canvas: Canvas, name: str, rename: Callable[[str], object]) -> None:
        self._form.name(canvas, "name", self._captioned(canvas, "Name", _ROW + 2), name, rename)

    def _numbers(self, canvas: Canvas, numbers: Sequence[_Number]) -> None:
        row = self._next_row(_ROW + 19)
        cells = columns(row, max(2, len(numbers)), 3)
        for (label, value, change, span), cell in zip(numbers, cells, strict=False):
            roomy = len(numbers) <= 2
            caption(canvas, f"{label}, cm" if roomy else label, cell.left, cell.top)
            box = FRect(cell.left, cell.bottom - _ROW, cell.width, _ROW)
            self._form.number(canvas, label.lower(), box, value, change, span)

    def _choice(
        self,
        canvas: Canvas,
        label: str,
        values: Iterable[_Value],
        current: _Value,
        choose: Callable[[_Value], object],
    ) -> None:
        caption(canvas, label, *self._next_row(15).topleft)
        listed = list(values)
        across = 3 if len(listed) <= _MOST_IN_THREES else 4
        for first in range(0, len(listed), across):
            cells = columns(self._next_row(_ROW - 1), across, 3)
            for value, cell in zip(listed[first:], cells, strict=False):
                segments(canvas, label.lower(), cell, {value: value.capitalize()}, current, choose)

    def _switch(
        self,
        canvas: Canvas,
        label: str,
        field: str,
        options: Mapping[Any, str],
        current: object,
        tip: str,
    ) -> None:
        box = labelled(canvas, self._next_row(_ROW), label, tip, 122)
        segments(canvas, field, box, options, current, partial(self._set, field))

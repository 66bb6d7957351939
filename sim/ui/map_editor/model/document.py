"""Hold the open map, and edit its selection."""

from collections.abc import Callable

from sim.content.maps import HomeZone, Map
from sim.geometry.shapes import Point
from sim.ui.documents.document import OpenDocument, Origin
from sim.ui.map_editor.model import shapes
from sim.ui.map_editor.model.limits import exceeded_limit
from sim.ui.map_editor.model.parts import Part, with_added, with_items, without
from sim.ui.map_editor.model.shapes import Item

_DUPLICATE_OFFSET_CM = 3.0, 3.0


def blank_map() -> Map:
    west = HomeZone(name="West", at=(7.5, 45.0), size=(15.0, 40.0))
    east = HomeZone(name="East", at=(112.5, 45.0), size=(15.0, 40.0))
    return Map(name="New map", home_zones=(west, east))


class MapDocument(OpenDocument[Map, tuple[Part, ...]]):
    def __init__(
        self,
        map_: Map,
        origin: Origin | None = None,
        *,
        unsaved: bool = False,
        notes: tuple[str, ...] = (),
    ) -> None:
        super().__init__(map_, (), origin, unsaved=unsaved)
        #: What an import found that deserves a look.
        self.notes = notes

    @property
    def map(self) -> Map:
        return self.content

    @property
    def selected(self) -> dict[Part, Item]:
        return {part: part.of(self.map) for part in self.selection}

    def refusal(self, content: Map) -> str | None:
        return exceeded_limit(content)

    def edited(self, edit: Callable[[Item], Item]) -> Map:
        return with_items(self.map, {part: edit(item) for part, item in self.selected.items()})

    def move(self, by_cm: Point) -> None:
        self.change(self.edited(lambda item: shapes.moved(item, by_cm)), "move")

    def turn(self, by_deg: float) -> None:
        about = shapes.centre(self.selected.values())
        self.change(self.edited(lambda item: shapes.turned(item, about, by_deg)), "rotate")

    def duplicate(self) -> None:
        copies = [shapes.moved(item, _DUPLICATE_OFFSET_CM) for item in self.selected.values()]
        map_, added = with_added(self.map, copies)
        self.change(map_, "duplicate", added)

    def delete(self) -> None:
        self.change(without(self.map, set(self.selection)), "delete", ())

"""The map in hand: what is selected in it, and every step back and forward."""

from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from sim.content.maps import HomeZone, Map
from sim.geometry.shapes import Point
from sim.ui.editor.model import shapes
from sim.ui.editor.model.limits import excess
from sim.ui.editor.model.parts import Part, with_added, with_items, without
from sim.ui.editor.model.shapes import Item

_MOST_STEPS = 1000
_DUPLICATE_OFFSET_CM = 3.0, 3.0


class Step(NamedTuple):
    map: Map
    selection: tuple[Part, ...]
    #: What was done between this map and its neighbour, such as "move".
    deed: str


class Origin(NamedTuple):
    """The file that Save writes to."""

    path: Path
    #: Of the text that the editor would have written for what it last knew the file to hold.
    digest: str


def blank_map() -> Map:
    west = HomeZone(name="West", at=(7.5, 45.0), size=(15.0, 40.0))
    east = HomeZone(name="East", at=(112.5, 45.0), size=(15.0, 40.0))
    return Map(name="New map", home_zones=(west, east))


class Work:
    def __init__(
        self,
        map_: Map,
        origin: Origin | None = None,
        *,
        unsaved: bool = False,
        notes: tuple[str, ...] = (),
    ) -> None:
        self.map = map_
        #: What an import found that deserves a look.
        self.notes = notes
        self.origin = origin
        self.selection: tuple[Part, ...] = ()
        self.past: deque[Step] = deque(maxlen=_MOST_STEPS)
        self.future: list[Step] = []
        self.on_change: Callable[[], object] = lambda: None
        #: Given the reason whenever a change is not made.
        self.on_refusal: Callable[[str], object] = lambda _: None
        self._safe = None if unsaved else map_
        self._run: object = None

    @property
    def unsaved(self) -> bool:
        """Whether anything would be lost if another map were opened."""
        return self.map != self._safe

    @property
    def selected(self) -> dict[Part, Item]:
        return {part: part.of(self.map) for part in self.selection}

    def change(
        self, map_: Map, deed: str, selection: tuple[Part, ...] | None = None, run: object = None
    ) -> None:
        """Changes in one `run`, such as the letters of a name, are undone together."""
        if map_ == self.map:
            return
        if reason := excess(map_):
            self.on_refusal(reason)
            return
        if run is None or run is not self._run:
            self.past.append(Step(self.map, self.selection, deed))
        self.future.clear()
        self._become(map_, self.selection if selection is None else selection, run)

    def saved_as(self, map_: Map, origin: Origin) -> None:
        self.origin, self._safe = origin, map_
        self.change(map_, "rename")
        self.on_change()

    def undo(self) -> None:
        if self.past:
            step = self.past.pop()
            self.future.append(Step(self.map, self.selection, step.deed))
            self._become(step.map, step.selection)

    def redo(self) -> None:
        if self.future:
            step = self.future.pop()
            self.past.append(Step(self.map, self.selection, step.deed))
            self._become(step.map, step.selection)

    def edited(self, edit: Callable[[Item], Item]) -> Map:
        """The map as it would be with each selected thing edited."""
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

    def _become(self, map_: Map, selection: tuple[Part, ...], run: object = None) -> None:
        self.map, self.selection, self._run = map_, selection, run
        self.on_change()

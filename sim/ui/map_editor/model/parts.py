"""Refer to the things on a map by their place in its lists."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import count
from typing import NamedTuple

import shapely
from msgspec.structs import replace

from sim.content.maps import HomeZone, Map, Marker, Patch, Terrain
from sim.geometry.shapes import Point
from sim.ui.map_editor.model.shapes import Item, region

#: The map's lists, in the order that a click finds them, and what each holds.
NOUNS = {
    "hiding_places": "hiding place",
    "terrain": "piece of terrain",
    "home_zones": "home zone",
    "fallout_areas": "fallout area",
    "patches": "ground patch",
}


class Part(NamedTuple):
    field: str
    place: int

    def of(self, map_: Map) -> Item:
        item: Item = getattr(map_, self.field)[self.place]
        return item

    def is_on(self, map_: Map) -> bool:
        return self.place < len(getattr(map_, self.field))

    def name(self, map_: Map) -> str:
        item = self.of(map_)
        label = item.name if isinstance(item, HomeZone) else self.place + 1
        return f"{noun(item).capitalize()} {label}"


def noun(item: Item) -> str:
    if isinstance(item, Terrain):
        return "rough ground" if item.kind == "rough" else item.kind
    return NOUNS[_field_for(item)]


def parts(map_: Map) -> Iterator[tuple[Part, Item]]:
    for field in NOUNS:
        for place, item in enumerate(getattr(map_, field)):
            yield Part(field, place), item


def part_at(map_: Map, at: Point, reach_cm: float, marker_cm: float) -> Part | None:
    """Find what is at a point: markers, then terrain, then areas, and small before large."""
    pointer = shapely.Point(at)
    near = [
        (part.field != "hiding_places", part.field != "terrain", region(item).area, part)
        for part, item in parts(map_)
        if region(item).distance(pointer) <= reach_cm + marker_cm / 2 * isinstance(item, Marker)
    ]
    return min(near)[-1] if near else None


def parts_within(map_: Map, corner: Point, opposite: Point) -> tuple[Part, ...]:
    box = shapely.MultiPoint([corner, opposite]).envelope
    return tuple(part for part, item in parts(map_) if box.covers(region(item)))


def with_items(map_: Map, items: Mapping[Part, Item]) -> Map:
    lists = {part.field: list(getattr(map_, part.field)) for part in items}
    for part, item in items.items():
        lists[part.field][part.place] = item
    return replace(map_, **{field: tuple(listed) for field, listed in lists.items()})


def with_added(map_: Map, items: Iterable[Item]) -> tuple[Map, tuple[Part, ...]]:
    """Return the map with items added, and their parts. Home zones get unique names."""
    added = []
    for item in items:
        field = _field_for(item)
        listed = getattr(map_, field)
        added.append(Part(field, len(listed)))
        named = replace(item, name=_zone_name(map_)) if isinstance(item, HomeZone) else item
        map_ = replace(map_, **{field: (*listed, named)})
    return map_, tuple(added)


def without(map_: Map, unwanted: Collection[Part]) -> Map:
    kept = [(part.field, item) for part, item in parts(map_) if part not in unwanted]
    lists = {field: tuple(item for its, item in kept if its == field) for field in NOUNS}
    return replace(map_, **lists)


def _field_for(item: Item) -> str:
    fields = {Marker: "hiding_places", Terrain: "terrain", HomeZone: "home_zones", Patch: "patches"}
    return fields.get(type(item), "fallout_areas")


def _zone_name(map_: Map) -> str:
    taken = {zone.name for zone in map_.home_zones}
    return next(str(n) for n in count(len(taken) + 1) if str(n) not in taken)

"""All that is to be set out for a map, with its measurements."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from sim.content.maps import Map, Shape, Terrain
from sim.content.ruleset import Ruleset
from sim.narration.names import sentence

HEAD = "No.", "Kind", "Cover", "Position, cm", "Size, cm"

# Beyond this, a shape is easier to copy from the drawing than from its corners.
_MOST_CORNERS = 6
_COVER = {"wall": "Blocks sight", "platform": "Heavy", "gap": "None", "rough": "Light"}


class Entry(NamedTuple):
    #: A kind of terrain, or what else it is.
    sort: str
    outline: BaseGeometry
    #: Under `HEAD`.
    row: tuple[str, ...]


def entries(map_: Map, rules: Ruleset) -> list[Entry]:
    """Terrain has the numbers that it has in the game."""
    found = [_terrain(str(n), piece) for n, piece in enumerate(map_.terrain, 1)]
    across = rules.set_up.marker_cm
    for n, marker in enumerate(map_.hiding_places, 1):
        where = f"Centre {_points([marker.at])}"
        row = f"H{n}", f"Hiding place: {marker.look}", "", where, f"{across:g} across"
        found.append(Entry("hiding place", shapely.Point(marker.at).buffer(across / 2), row))
    for n, zone in enumerate(map_.home_zones, 1):
        found.append(_entry("home zone", zone, f"Z{n}", f"Home zone: {zone.name}"))
    for n, area in enumerate(map_.fallout_areas if rules.switches.radiation else (), 1):
        found.append(_entry("fallout area", area, f"F{n}", "Fallout area, for the discs"))
    return found


def _terrain(label: str, piece: Terrain) -> Entry:
    kind = f"{sentence(piece.kind)}: {piece.appearance}" + ", hiding place" * piece.hiding_place
    return _entry(piece.kind, piece, label, kind, _COVER.get(piece.kind, sentence(piece.cover)))


def _entry(sort: str, shape: Shape, label: str, kind: str, cover: str = "") -> Entry:
    return Entry(sort, shape.outline(), (label, kind, cover, *_measured(shape)))


def _measured(shape: Shape) -> tuple[str, str]:
    """Return its position and its size."""
    if shape.at is not None and shape.size is not None:
        turned = f", turned {_cm(shape.angle)}°" * bool(shape.angle)
        return f"Centre {_points([shape.at])}{turned}", " x ".join(map(_cm, shape.size))
    corners = shape.line or shape.polygon
    xs, ys = zip(*corners, strict=True)
    where = f"{'Along' if shape.line else 'Corners'} {_points(corners)}"
    if len(corners) > _MOST_CORNERS:
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        where = f"Centre {_points([middle])}, shaped as drawn"
    if shape.line:
        length = sum(map(math.dist, corners, corners[1:]))
        return where, f"{_cm(length)} long, {_cm(shape.width_cm)} wide"
    return where, f"{_cm(max(xs) - min(xs))} x {_cm(max(ys) - min(ys))} overall"


def _points(points: Iterable[Sequence[float]]) -> str:
    return " ".join(f"({_cm(x)},\xa0{_cm(y)})" for x, y in points)


def _cm(length: float) -> str:
    return f"{round(length, 1):g}"

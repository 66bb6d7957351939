"""Turn a VTT file into a playable map, at the least scale that leaves room for a battle."""

import math
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from sim.content.fields import Problem
from sim.content.layout import home_zone
from sim.content.library import load_ruleset
from sim.content.map_check import MOST_VERTICES, map_problems
from sim.content.maps import GROUND_PICTURE, MOST_PIECES, TABLE_SIDES_CM, Map, table_of
from sim.content.pictures import opened
from sim.content.reader import ContentError
from sim.content.ruleset import Ruleset
from sim.content.spelling import file_id
from sim.geometry.shapes import Flags, holds
from sim.mapmaking.naming import name_from_file
from sim.mapmaking.vtt import notes
from sim.mapmaking.vtt.battlefield import Battlefield, blank_cells
from sim.mapmaking.vtt.file import VttFile, read_vtt
from sim.mapmaking.vtt.homes import propose_homes
from sim.mapmaking.vtt.loot import walks_from_homes_cm, with_loot
from sim.mapmaking.vtt.picture import find_picture
from sim.mapmaking.vtt.portals import needed_as_doors
from sim.mapmaking.vtt.terrain import BuiltTerrain, TooIntricate, build, table_size_cm

SUFFIXES = ".dd2vtt", ".uvtt", ".df2vtt"
#: A door is one square wide, and this lets a human's base through it.
USUAL_SCALE_CM = 4.0

_GROWTH = 1.25
_MOST_TRIES = 10
# With less than these a map is valid but cramped, so it is enlarged unless a scale was asked for.
_ROOMY_PLACES, _ROOMY_WALK_CM = 6, 40.0


class Imported(NamedTuple):
    map: Map
    scale_cm: float
    #: Sentences for the user: what was made, and what deserves a look.
    summary: tuple[str, ...]
    notes: tuple[str, ...]


class _Attempt(NamedTuple):
    map: Map
    scale_cm: float
    built: BuiltTerrain
    field: Battlefield


def import_vtt(
    path: Path,
    scale_cm: float | None = None,
    *,
    gangs: int = 2,
    windows: bool | None = None,
    rules: Ruleset | None = None,
) -> Imported:
    """Return a valid map, or raise `ContentError`.

    `windows` makes every open portal a window, or none. Unless it is given, those that rooms
    need are doorways.
    """
    rules = rules or load_ruleset()
    if scale_cm is not None and not 0 < scale_cm < math.inf:
        mend = f"Give the centimetres of one square, such as {USUAL_SCALE_CM:g}"
        raise _refusal(path, "", f"cannot be imported at a scale of {scale_cm:g}", mend)
    if not 2 <= gangs <= rules.gangs.most_gangs:
        mend = f"Ask for 2 to {rules.gangs.most_gangs}"
        raise _refusal(path, "", f"cannot be laid out for {gangs} gangs", mend)
    file = read_vtt(path)
    wanted_cm = scale_cm or USUAL_SCALE_CM
    scales = list(_scales(file, wanted_cm, path))
    picture, picture_trouble = find_picture(file.image, path)
    image = opened(picture, GROUND_PICTURE) if picture else None
    blank, best = blank_cells(image), None
    for scale in scales:
        try:
            built = _build(file, scale, rules.table.base_cm, blank, windows=windows)
        except TooIntricate:
            raise _too_intricate(path) from None
        bare = replace(
            _terrain_only(file, scale, built),
            id=file_id(path),
            name=name_from_file(path),
            picture=picture,
        )
        field = Battlefield(table_of(bare), rules.table.base_cm / 2, built.doorways, blank)
        if homes := propose_homes(field, rules, gangs):
            map_ = with_loot(replace(bare, home_zones=homes), rules, field, built.doorways)
            if not any(map_problems(map_, rules)):
                best = _Attempt(map_, scale, built, field)
                if scale_cm or _is_roomy(map_, field):
                    break
    if best is None:
        cause = f"has no stretch of floor with room for {gangs} gangs, even on the largest table"
        raise _refusal(path, "", cause, "Join its rooms with doors, or export another part of it")
    noticed = (
        *_on_scale(wanted_cm, best.scale_cm),
        *notes.on_terrain(best.built, best.field, rules, best.scale_cm),
        *notes.on_portals(best.built, chosen=windows is None),
        *notes.on_picture(best.map, image, picture_trouble),
    )
    summary = tuple(notes.summary(best.map, best.built, best.scale_cm))
    return Imported(best.map, best.scale_cm, summary, noticed)


def _scales(file: VttFile, wanted_cm: float, path: Path) -> Iterator[float]:
    """Yield the scale nearest to that wanted at which the map fits a table, then larger ones."""
    size, (least_cm, most_cm) = file.resolution.map_size, TABLE_SIDES_CM
    least = math.ceil(100 * least_cm / min(size.x, size.y)) / 100
    most = math.floor(100 * most_cm / max(size.x, size.y)) / 100
    if least > most:
        cause = f"{size.x:g} x {size.y:g} squares is too long and thin for a table"
        raise _refusal(path, "resolution.map_size", cause, "Export a squarer part of the map")
    scale = min(max(wanted_cm, least), most)
    growth = max(_GROWTH, (most / scale) ** (1 / _MOST_TRIES))
    while scale < most:
        yield scale
        scale = math.ceil(2 * scale * growth) / 2
    yield most


def _on_scale(wanted_cm: float, scale_cm: float) -> Iterator[str]:
    changed = f"The scale was changed from {wanted_cm:g} to {scale_cm:g} cm a square"
    if scale_cm < wanted_cm:
        yield f"{changed}, to fit the largest table, {TABLE_SIDES_CM[1]:g} cm a side."
    elif scale_cm > wanted_cm:
        yield f"{changed}, to make room for the gangs, the loot and the radiation discs."


def _build(
    file: VttFile, scale_cm: float, base_cm: float, blank: Flags, *, windows: bool | None
) -> BuiltTerrain:
    built = build(file, scale_cm, base_cm, lambda _: windows is not False)
    if windows is None and built.panes:
        table = table_of(_terrain_only(file, scale_cm, built))
        if doors := set(needed_as_doors(table, base_cm, built.panes, built.doorways, blank)):
            return build(file, scale_cm, base_cm, lambda pane: pane not in doors)
    return built


def _terrain_only(file: VttFile, scale_cm: float, built: BuiltTerrain) -> Map:
    width_cm, height_cm = table_size_cm(file, scale_cm)
    return Map(
        name="", width_cm=width_cm, height_cm=height_cm, home_zones=(), terrain=built.terrain
    )


def _too_intricate(path: Path) -> ContentError:
    limits = f"{MOST_PIECES:,} pieces and {MOST_VERTICES:,} corners"
    cause = f"the walls and props are too many or too dense for a table, which holds {limits}"
    return _refusal(path, "line_of_sight", cause, "Export a part of the map")


def _is_roomy(map_: Map, field: Battlefield) -> bool:
    walks_cm = walks_from_homes_cm(map_, field)
    return len(map_.hiding_places) >= _ROOMY_PLACES and all(
        walks_cm[a, holds(home_zone(map_, b), field.points)].min(initial=math.inf) >= _ROOMY_WALK_CM
        for a, b in combinations(range(len(map_.home_zones)), 2)
    )


def _refusal(path: Path, place: str, cause: str, mend: str) -> ContentError:
    return ContentError(str(path), [Problem(place, cause, mend)])

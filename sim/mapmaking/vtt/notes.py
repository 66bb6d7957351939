"""Say in words what an import did, and what its owner should look at."""

from collections.abc import Iterator, Sized

from PIL import Image

from sim.content.maps import Map
from sim.content.ruleset import Ruleset
from sim.mapmaking.vtt.battlefield import Battlefield
from sim.mapmaking.vtt.terrain import BuiltTerrain, passage_cm

# In bases: anything smaller is a chink between walls, and no room.
_SMALLEST_ROOM = 1.0
_ROOMS_NAMED = 4
_STRETCH_NOTICED = 0.03


def summary(map_: Map, built: BuiltTerrain, scale_cm: float) -> Iterator[str]:
    yield f"A table of {map_.width_cm:g} x {map_.height_cm:g} cm, at {scale_cm:g} cm a square."
    yield (
        f"Terrain: {_count(built.walls, 'wall')}, {_count(built.doorways, 'open doorway')}, "
        f"{_count(built.windows, 'window')} and {_count(built.props, 'prop')}."
    )
    yield (
        f"Proposed: {_count(map_.home_zones, 'home zone')} "
        f"({', '.join(zone.name for zone in map_.home_zones)}), "
        f"{_count(map_.hiding_places, 'hiding place')} "
        f"and {_count(map_.fallout_areas, 'fallout area')}."
    )


def on_terrain(
    built: BuiltTerrain, field: Battlefield, rules: Ruleset, scale_cm: float
) -> Iterator[str]:
    base_cm = rules.table.base_cm
    if not built.walls:
        yield "The file has no walls on this map. Trace the picture's in the editor."
    elif scale_cm < passage_cm(base_cm):
        yield f"At this scale a {base_cm:g} cm base may not fit a passage of one square."
    if built.widened_doorways:
        yield f"Doorways widened to let a {base_cm:g} cm base through: {built.widened_doorways}."
    if built.coarsened:
        yield f"To save corners, outlines were moved by up to {built.tolerance_cm:g} cm."
    if rooms := [room for room in field.sealed if room.area >= _SMALLEST_ROOM * base_cm**2]:
        points = (room.representative_point() for room in rooms[:_ROOMS_NAMED])
        where = ", ".join(f"({point.x:.0f}, {point.y:.0f})" for point in points)
        more = " and elsewhere" * (len(rooms) > _ROOMS_NAMED)
        yield f"No doorway leads to {_count(rooms, 'sealed area')}, left empty: at {where}{more}."


def on_portals(built: BuiltTerrain, *, chosen: bool) -> Iterator[str]:
    """Say what became of the open portals, which the importer has `chosen` unless told."""
    alike = "The file writes open doors and windows alike"
    if chosen and built.open_doors:
        yield (
            f"{alike}. Made doorways, to keep rooms reachable: {built.open_doors}. "
            f"Made windows: {len(built.panes)}. Import with --windows or --no-windows to choose."
        )
    elif built.panes:
        why = ", since no room needs another way in" * chosen
        yield f"{alike}. All were made windows{why}. Import with --no-windows for doorways."


def on_picture(map_: Map, picture: Image.Image | None, trouble: str | None) -> Iterator[str]:
    if trouble:
        yield f"The picture was left out, so the ground is painted: {trouble}."
    elif picture is None:
        yield "The file has no picture, so the ground is painted."
    elif (
        abs(picture.width / picture.height * map_.height_cm / map_.width_cm - 1) > _STRETCH_NOTICED
    ):
        yield "The picture is not the shape of the grid, and is stretched to fit it."


def _count(things: Sized, noun: str) -> str:
    return f"{len(things)} {noun}{'s' * (len(things) != 1)}"

"""Whether a battle can be fought on a map whose file has the right shape."""

from collections.abc import Iterator, Sequence

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from sim.content.access import can_search, grounds, hiding_places
from sim.content.fields import Problem
from sim.content.layout import Layout, home_zone, packed
from sim.content.maps import LOOKS, Map, Shape, Terrain, table_of
from sim.content.ruleset import Ruleset
from sim.geometry.shapes import polygons, prepared
from sim.geometry.table import Table

MOST_VERTICES = 8000
# It blocks nothing, and keeps the number of a piece that is left off.
_NOTHING = Terrain(kind="rough", at=(0, 0), size=(0.1, 0.1))


def map_problems(map_: Map, rules: Ruleset, misread: Sequence[Problem] = ()) -> Iterator[Problem]:
    """All that is wrong, after the numbers that were `misread`.

    A broken part is left off the table while the rest is measured, and so hides nothing.
    """
    yield from misread
    unknown = {problem.place.partition(".")[0] for problem in misread}
    if unknown & {"width_cm", "height_cm"}:
        return
    flaws = [problem for problem in shape_problems(map_) if problem.place not in unknown]
    yield from flaws
    broken = unknown | {problem.place for problem in flaws}
    zones = [n for n in range(len(map_.home_zones)) if f"home_zones[{n + 1}]" not in broken]
    if "terrain" in broken or not zones:
        return
    yield from look_problems(map_)
    if broken:
        pieces = enumerate(map_.terrain, 1)
        sound = tuple(_NOTHING if f"terrain[{n}]" in broken else piece for n, piece in pieces)
        map_ = replace(map_, terrain=sound)
    layout = Layout(map_, rules, zones)
    yield from _zone_problems(map_, rules, layout, zones)
    yield from (p for p in _hiding_place_problems(map_, rules, zones) if p.place not in broken)
    discs = 2 * rules.set_up.hotspot_die if rules.switches.radiation and not map_.rolling else 0
    room = len(packed(layout.disc_spots(in_fallout=False), discs, rules.set_up.disc_cm))
    if room < discs:
        cause = f"there is room for {room} radiation discs, and a battle may need {discs}"
        mend = "Open up more ground outside the home zones that can be walked to without a leap"
        yield Problem("terrain", cause, mend)


def look_problems(map_: Map) -> Iterator[Problem]:
    for number, terrain in enumerate(map_.terrain, 1):
        if terrain.appearance not in LOOKS[terrain.kind]:
            cause = f"a {terrain.kind} cannot look like {terrain.look!r}"
            mend = f"Use one of: {', '.join(LOOKS[terrain.kind])}"
            yield Problem(f"terrain[{number}].look", cause, mend)


def vertices(terrain: Sequence[Terrain]) -> int:
    return sum(len(piece.polygon) + 2 * len(piece.line) or 4 for piece in terrain)


def shape_problems(map_: Map) -> Iterator[Problem]:
    """Quick to find. A map that has none can be drawn."""
    if (corners := vertices(map_.terrain)) > MOST_VERTICES:
        yield Problem("terrain", f"it has {corners} corners", f"Use {MOST_VERTICES} at most")
        return
    table = shapely.box(0, 0, map_.width_cm, map_.height_cm)
    for field in ("home_zones", "terrain", "fallout_areas", "patches"):
        for number, shape in enumerate(getattr(map_, field), 1):
            if flaw := _flaw(shape, table):
                yield Problem(f"{field}[{number}]", *flaw)


def _flaw(shape: Shape, table: shapely.Polygon) -> tuple[str, str] | None:
    ways = bool(shape.polygon) + bool(shape.line) + bool(shape.at or shape.size)
    if ways != 1 or (shape.at is None) != (shape.size is None):
        return "its shape is unclear", "Give a polygon, or a line, or both at and size"
    if shape.polygon and len(set(shape.polygon)) < 3:
        return "the polygon has fewer than 3 corners", "Add corners"
    if shape.line and len(set(shape.line)) < 2:
        return "the line has fewer than 2 points", "Add a point"
    if shape.polygon and not shapely.Polygon(shape.polygon).is_valid:
        return "the polygon crosses itself", "List its corners in order round the edge"
    if shape.outline().intersection(table).area == 0:
        return "it is off the table", "Move it, or make the table larger"
    return None


def _zone_problems(
    map_: Map, rules: Ruleset, layout: Layout, zones: list[int]
) -> Iterator[Problem]:
    base_cm, most = rules.table.base_cm, rules.gangs.most_figures
    cut_off = _cut_off(grounds(map_, rules, base_cm, hopping=False), map_, zones)
    cut_off = cut_off and _cut_off(grounds(map_, rules, base_cm, hopping=True), map_, zones)
    for zone in zones:
        place, area = f"home_zones[{zone + 1}]", home_zone(map_, zone)
        room = len(packed(layout.home_spots(zone, base_cm / 2), most, base_cm))
        if room < most:
            yield Problem(place, f"it has room for {room} figures", f"Make room for {most}")
        elif zone in cut_off:
            yield Problem(place, *_why_cut_off(map_, rules, zone, set(zones) - set(cut_off)))
        for other in zones[: zones.index(zone)]:
            if area.intersection(home_zone(map_, other)).area > 0:
                yield Problem(place, f"it overlaps home_zones[{other + 1}]", "Move them apart")


def _cut_off(stretches: Sequence[BaseGeometry], map_: Map, zones: list[int]) -> list[int]:
    """The home zones that are not on the main stretch of ground."""
    homes = [home_zone(map_, zone) for zone in zones]
    # Not simply the largest: that may be the rock that a dungeon is cut into.
    field = max(
        stretches,
        key=lambda stretch: (sum(map(stretch.intersects, homes)), stretch.area),
        default=shapely.Polygon(),
    )
    return [zone for zone, home in zip(zones, homes, strict=True) if not home.intersects(field)]


def _why_cut_off(map_: Map, rules: Ruleset, zone: int, joined: set[int]) -> tuple[str, str]:
    table, base_cm = table_of(map_), rules.table.base_cm
    walls = [piece for piece in table.pieces.values() if piece.kind == "wall"]
    between_walls = Table(map_.width_cm, map_.height_cm, walls).floor(base_cm / 2).roomy
    way_out = f"Leave a way out wider than {base_cm:g} cm"
    own = [room for room in polygons(between_walls) if room.intersects(home_zone(map_, zone))]
    if not any(room.intersects(home_zone(map_, other)) for room in own for other in joined):
        return "it is sealed off", way_out
    jump = f"a place to jump {rules.movement.jump_cm:g} cm at most, with room to land"
    return "it is cut off by terrain that cannot be jumped or climbed", f"{way_out}, or {jump}"


def _hiding_place_problems(map_: Map, rules: Ruleset, zones: list[int]) -> Iterator[Problem]:
    base_cm, homes = rules.table.base_cm, [home_zone(map_, zone) for zone in zones]
    missed = hiding_places(map_)
    for hopping in (False, True):
        found = grounds(map_, rules, base_cm, hopping=hopping)
        ground = prepared(shapely.union_all([g for g in found if any(map(g.intersects, homes))]))
        missed = {
            k: p for k, p in missed.items() if not can_search(map_, rules, base_cm, ground, p)
        }
        if not missed:
            return
    for place in missed:
        yield Problem(place, "no figure can walk up to it", "Move it, or open a way to it")

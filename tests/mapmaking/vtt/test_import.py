"""What a VTT file becomes."""

import io
import math

import pytest
import shapely
from PIL import Image

from sim.content.layout import Layout, home_zone
from sim.content.library import load_ruleset
from sim.content.map_check import map_problems
from sim.content.maps import table_of
from sim.content.reader import ContentError
from sim.geometry.paths import Reach
from sim.mapmaking.vtt.importer import import_vtt
from tests.kit.vtt import export, hut, picture_bytes, portal, spots, two_halls, written

RULES = load_ruleset()
RADIUS = RULES.table.base_cm / 2


@pytest.fixture
def imported(tmp_path):
    def run(values, scale_cm=4, **options):
        result = import_vtt(written(tmp_path, values), scale_cm, **options)
        assert not list(map_problems(result.map, RULES))
        return result

    return run


def walk(map_, start, end):
    return Reach(table_of(map_).floor(RADIUS), start, (), 2).path_to(end)


def room(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def test_walls_doors_windows_and_props_become_terrain(imported):
    result = imported(two_halls())
    map_, table = result.map, table_of(result.map)
    assert (map_.name, map_.width_cm, map_.height_cm) == ("Two Halls", 96, 64)
    assert table.wall_between((44, 30), (52, 30))
    assert walk(map_, (44, 18), (52, 18)) == ((44, 18), (52, 18))
    assert not table.wall_between((44, 44), (52, 44))
    assert table.barricades.shape.bounds == (47.75, 40, 48.25, 48)
    assert table.walls.contains(shapely.Point(34, 30))
    assert result.summary[1] == "Terrain: 3 walls, 1 open doorway, 1 window and 1 prop."
    (note,) = result.notes
    assert "All were made windows" in note and "--no-windows" in note


def test_an_open_portal_can_be_read_as_a_doorway(imported):
    map_ = imported(two_halls(), windows=False).map
    assert walk(map_, (44, 44), (52, 44)) == ((44, 44), (52, 44))


def test_the_open_doors_of_a_room_within_a_room_are_ways_through(imported):
    walls, doors = zip(hut(8, 2, 12, closed=False), hut(12, 5, closed=False), strict=True)
    result = imported(export(walls=walls, portals=doors))
    assert walk(result.map, (10, 10), (60, 32))
    assert "reachable: 2. Made windows: 0" in result.notes[0]
    assert "--windows or --no-windows" in result.notes[0]


def on_black(*rooms):
    """A picture of 34 by 28 squares, in which only these boxes are drawn."""
    image, data = Image.new("RGB", (340, 280)), io.BytesIO()
    for box in rooms:
        image.paste((150, 120, 90), [10 * edge for edge in box])
    image.save(data, "PNG")
    return data.getvalue()


def test_a_window_on_the_void_round_a_dungeon_stays_a_window(imported):
    wall, window = hut(5, 2, 24, closed=False)
    picture = on_black((5, 2, 29, 26))
    result = imported(export((34, 28), walls=[wall], portals=[window], picture=picture))
    assert "0 open doorways, 1 window" in result.summary[1]


def test_open_doors_join_two_buildings_across_the_void(imported):
    walls, doors = zip(hut(3, 8, 12, closed=False), hut(19, 8, 12, closed=False), strict=True)
    picture = on_black((3, 8, 15, 20), (19, 8, 31, 20))
    result = imported(export((34, 28), walls=walls, portals=doors, picture=picture))
    assert walk(result.map, (36, 56), (100, 56))


@pytest.mark.parametrize(
    "line",
    [
        [(10, 4), (10, 9), (15, 9)],
        [(11, 7), (11, 9), (13, 9)],
        [(10, 4), (10, 9), (15, 9), (15, 4)],
        [(12 + 3 * math.cos(n / 3), 6 + 3 * math.sin(n / 3)) for n in range(11)],
    ],
    ids=["corner", "small corner", "three sides", "arc"],
)
def test_an_objects_open_line_stays_a_line(imported, line):
    table = table_of(imported(export(props=[line])).map)
    assert table.floor(RADIUS).fits_at((47, 32))
    assert table.wall_between((47, 32), (47, 40))


@pytest.mark.parametrize(
    "outline",
    [
        room(9, 5, 15, 11),
        room(11, 7, 13, 9)[:-1],
        [
            (12 + 3 * math.cos(n * math.pi / 6), 8 + 3 * math.sin(n * math.pi / 6))
            for n in range(12)
        ],
    ],
    ids=["closed", "small", "traced"],
)
def test_an_objects_outline_is_solid_with_or_without_its_last_side(imported, outline):
    assert table_of(imported(export(props=[outline])).map).walls.contains(shapely.Point(48, 32))


@pytest.mark.parametrize(("left", "top", "gangs"), [(3, 2, 2), (46, 14, 2), (46, 26, 4)])
def test_the_battle_is_laid_out_round_a_building_near_an_edge(imported, left, top, gangs):
    wall, door = hut(left, top, 8)
    map_ = imported(export((56, 36), walls=[wall], portals=[door]), gangs=gangs).map
    building = shapely.box(4 * left, 4 * top, 4 * left + 32, 4 * top + 32)
    assert sum(building.contains(shapely.Point(place.at)) for place in map_.hiding_places) >= 2
    assert all(home_zone(map_, zone).distance(building) < 50 for zone in (0, 1))


def test_a_narrow_door_in_an_unbroken_wall_lets_a_base_through(imported):
    result = imported(export(walls=[[(12, 0), (12, 16)]], portals=[portal((12, 4), (12, 4.5))]))
    assert walk(result.map, (44, 17), (52, 17)) == ((44, 17), (52, 17))
    assert any("widened" in note for note in result.notes)


def test_walls_that_almost_meet_leave_no_slit(imported):
    map_ = imported(export(walls=[[(12, 2), (12, 7.97)], [(12, 8.03), (12, 14)]])).map
    assert table_of(map_).wall_between((40, 32), (56, 32))


def test_a_cropped_export_is_moved_to_its_origin_and_clipped(imported):
    walls = [[(112, 0), (112, 58)], room(0, 0, 9, 9)]
    values = export(origin=(100, 50), walls=walls, portals=[portal((3, 0), (4, 0))])
    result = imported(values)
    assert table_of(result.map).union("wall").bounds == pytest.approx(
        (47.75, 0, 48.25, 32), abs=0.4
    )
    assert "1 wall, 0 open doorways" in result.summary[1]


def test_a_closed_loop_is_a_room_and_is_reported_if_sealed(imported):
    result = imported(export(walls=[room(10, 1, 14, 5)]))
    assert table_of(result.map).floor(RADIUS).fits_at((48, 12))
    assert "No doorway leads to 1 sealed area, left empty: at (48, 12)." in result.notes


def test_a_dungeon_is_played_inside_though_the_rock_round_it_is_larger(imported):
    walls = [room(5, 8, 29, 20), [(17, 8), (17, 20)]]
    map_ = imported(export((34, 28), walls=walls, portals=[portal((17, 13), (17, 14))])).map
    dungeon = shapely.box(20, 32, 116, 80)
    assert all(dungeon.contains(home_zone(map_, zone)) for zone in (0, 1))
    assert table_of(map_).wall_between(*(home_zone(map_, z).centroid.coords[0] for z in (0, 1)))


def test_loot_lies_under_fallout_and_away_from_the_homes(imported):
    map_ = imported(two_halls(), None).map
    fallout = shapely.union_all([area.outline() for area in map_.fallout_areas])
    assert len(map_.hiding_places) >= 6
    for place in map(shapely.Point, (marker.at for marker in map_.hiding_places)):
        assert fallout.contains(place)
        assert all(home_zone(map_, zone).distance(place) >= 15 for zone in (0, 1))
    assert len(Layout(map_, RULES, (0, 1)).disc_spots(in_fallout=True))


def test_a_bare_file_is_a_table_for_four_and_says_what_it_lacks(imported):
    result = imported({"resolution": {"map_size": spots((30, 22))[0]}}, gangs=4)
    assert len({zone.name for zone in result.map.home_zones}) == 4
    assert [note.split(",")[0].split(" on ")[0] for note in result.notes] == [
        "The file has no walls",
        "The file has no picture",
    ]


def test_a_small_map_is_enlarged_until_there_is_room(imported):
    result = imported(export((6, 6), picture=picture_bytes()), None)
    assert result.map.width_cm == 6 * result.scale_cm
    assert len(result.map.hiding_places) >= 6
    assert result.notes[0].startswith("The scale was changed from 4 to")
    assert "stretched" in result.notes[-1]


def test_a_large_map_is_shrunk_to_the_largest_table(imported):
    result = imported(export((100, 12)))
    assert (result.scale_cm, result.map.width_cm) == (3, 300)
    assert "to fit the largest table" in result.notes[0]


def test_a_map_of_nothing_but_cells_is_refused(imported):
    bars = [[(x, 0), (x, 4)] for x in range(1, 60)] + [[(0, y), (60, y)] for y in range(1, 4)]
    with pytest.raises(ContentError, match="no stretch of floor with room for 2 gangs"):
        imported(export((60, 4), walls=bars), 5)


@pytest.mark.parametrize("scale_cm", [0, -4, float("nan"), float("inf")])
def test_a_scale_must_be_a_length(imported, scale_cm):
    with pytest.raises(ContentError, match="centimetres of one square"):
        imported(two_halls(), scale_cm)

"""The map check."""

import pytest

from sim.content.library import load_ruleset
from sim.content.map_check import map_problems
from sim.content.maps import HomeZone, Map, Marker, Terrain
from tests.kit import barricade, gap, platform, wall

WEST = HomeZone(name="West", at=(5, 45), size=(10, 40))
EAST = HomeZone(name="East", at=(115, 45), size=(10, 40))


def problems(*terrain, zones=(WEST, EAST), **fields):
    map_ = Map(name="Map", home_zones=zones, terrain=terrain, **fields)
    return [f"{problem.place}: {problem.cause}" for problem in map_problems(map_, load_ruleset())]


def test_an_open_table_is_valid():
    assert problems() == []


@pytest.mark.parametrize(
    ("shape", "cause"),
    [
        ({"polygon": ((50, 50), (60, 60), (60, 50), (50, 60))}, "the polygon crosses itself"),
        ({"polygon": ((50, 50), (60, 60), (50, 50))}, "the polygon has fewer than 3 corners"),
        ({"line": ((50, 50), (50, 50))}, "the line has fewer than 2 points"),
        ({"at": (50, 50)}, "its shape is unclear"),
        ({}, "its shape is unclear"),
        ({"at": (500, 50), "size": (5, 5)}, "it is off the table"),
    ],
)
def test_a_broken_shape_is_named(shape, cause):
    assert problems(Terrain(kind="wall", **shape)) == [f"terrain[1]: {cause}"]


def test_a_polygon_may_be_closed_or_open_and_wound_either_way():
    corners = ((50, 50), (60, 50), (60, 60), (52, 58))
    ways = corners, (*corners, corners[0]), corners[::-1], corners[2:] + corners[:2]
    assert len({Terrain(kind="wall", polygon=way).outline().wkb for way in ways}) == 1


def test_a_sealed_home_zone_and_unreachable_hiding_places_are_listed_together():
    found = problems(
        wall(12, 0, 13, 90),
        wall(50, 40, 60, 50),
        wall(53, 43, 57, 47, hiding_place=True),
        hiding_places=(Marker((80, 45)), Marker((51, 41))),
    )
    assert found == [
        "home_zones[1]: it is sealed off",
        "hiding_places[2]: no figure can walk up to it",
        "terrain[3]: no figure can walk up to it",
    ]


@pytest.mark.parametrize(
    "divide",
    [gap(58, 0, 61, 90), barricade(58, 0, 62, 90), platform(55, 0, 65, 90)],
    ids=["jumped", "climbed over", "climbed on"],
)
def test_a_map_may_be_split_by_what_anyone_can_cross(divide):
    assert problems(divide) == []


@pytest.mark.parametrize("divide", [gap(70, 0, 73.2, 90), barricade(70, 0, 74.2, 90)])
def test_a_divide_that_is_too_wide_is_named_as_the_cause(divide):
    cause = "it is cut off by terrain that cannot be jumped or climbed"
    assert problems(divide) == [f"home_zones[2]: {cause}"]


def test_a_gap_with_no_room_to_land_is_no_way_across():
    (found,) = problems(gap(70, 0, 72, 90), gap(73, 0, 75, 90))
    assert "cannot be jumped" in found


def test_a_wall_is_named_as_the_cause_though_a_gap_lies_before_it():
    assert problems(gap(58, 0, 60, 90), wall(61, 0, 62, 90)) == ["home_zones[1]: it is sealed off"]


def test_a_hiding_place_may_be_a_jump_away():
    loot = {"hiding_places": (Marker((60, 5)),)}
    assert problems(*moat(2), **loot) == []
    assert problems(*moat(4), **loot) == ["hiding_places[1]: no figure can walk up to it"]


def moat(width_cm):
    left, right, bottom = 50 - width_cm, 70 + width_cm, 15 + width_cm
    return gap(left, 0, 50, 15), gap(70, 0, right, 15), gap(left, 15, right, bottom)


def test_a_hiding_place_may_be_on_a_platform():
    assert problems(platform(50, 40, 60, 50), hiding_places=(Marker((55, 45)),)) == []


def test_home_zones_need_room_and_must_not_overlap():
    small = HomeZone(name="Small", at=(9, 45), size=(6, 6))
    assert problems(zones=(WEST, small))[1] == "home_zones[2]: it overlaps home_zones[1]"
    assert problems(zones=(EAST, small))[0].startswith("home_zones[2]: it has room for")


def test_there_must_be_room_for_eight_discs():
    zones = WEST, HomeZone(name="East", at=(31, 45), size=(10, 40))
    (found,) = problems(wall(0, 0, 36, 25), zones=zones, width_cm=36, height_cm=65)
    assert "a battle may need 8" in found


def test_a_look_must_suit_its_kind():
    found = problems(barricade(50, 40, 51, 50, look="car"))
    assert found == ["terrain[1].look: a barricade cannot look like 'car'"]

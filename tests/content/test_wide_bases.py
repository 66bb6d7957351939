"""Bases that are too wide for a map's doors."""

import pytest

from sim.content.gangs import Gang, Profile
from sim.content.library import load_ruleset, shipped_maps
from sim.content.maps import HomeZone, Map, Marker
from sim.content.wide_bases import gang_warnings, kind_warnings
from tests.kit import barricade, wall

RULES = load_ruleset()
ZONES = (
    HomeZone(name="West", at=(11, 35), size=(20, 30)),
    HomeZone(name="East", at=(89, 35), size=(20, 30)),
)
SIZES = {"Ann": 2.5, "Bo": 3, "Cy": 3, "Di": 4}
GANG = Gang(
    name="Rats", figures=tuple(Profile(n, "average", base_cm=cm) for n, cm in SIZES.items())
)


def warnings(*terrain, loot=()):
    map_ = Map(name="Map", home_zones=ZONES, terrain=terrain, hiding_places=loot)
    return list(gang_warnings(map_, RULES, GANG, (0, 1), home=0))


def door(width_cm):
    return wall(24, 0, 25, 30), wall(24, 30 + width_cm, 25, 90)


@pytest.mark.parametrize(
    ("width_cm", "stuck"),
    [(2.8, ["3 cm (Bo, Cy)", "4 cm (Di)"]), (3.2, ["4 cm (Di)"]), (4.2, [])],
)
def test_each_size_of_base_that_cannot_pass_is_named(width_cm, stuck):
    assert warnings(*door(width_cm)) == [
        f"Rats has bases of {bases} that are too wide to get from home zone 'West' to 'East'."
        for bases in stuck
    ]


def test_a_window_beside_the_door_is_a_way_out():
    above, _ = door(2.8)
    below = wall(24, 32.8, 25, 50), barricade(24, 50, 25, 60), wall(24, 60, 25, 90)
    assert warnings(above, *below) == []


def test_loot_behind_a_narrow_door_is_counted():
    room = wall(40, 0, 41, 20), wall(60, 0, 61, 20), wall(40, 20, 50, 21), wall(53.5, 20, 61, 21)
    (warning,) = warnings(*room, loot=(Marker((50, 8)), Marker((50, 50))))
    assert "4 cm (Di)" in warning
    assert warning.endswith("from home zone 'West' to 1 of the hiding places.")


def test_every_kind_of_figure_gets_about_the_shipped_maps():
    assert [warning for map_ in shipped_maps(RULES) for warning in kind_warnings(map_, RULES)] == []

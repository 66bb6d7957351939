import pytest

from sim.battle.draw import Pool

CORNERED = {"magpie_yard", "reactor_yard"}
FOR_TWO = {"lantern_street", "motorway_nine", "shelter_twelve", "tanners_cut"}


@pytest.mark.parametrize(
    ("scenario", "gangs", "maps"),
    [
        ("scavenge", 2, FOR_TWO | CORNERED),
        ("raid", 2, FOR_TWO - {"shelter_twelve"}),
        ("scavenge", 3, {"three_wells"}),
        ("free_for_all", 4, CORNERED),
    ],
)
def test_only_fair_maps_are_drawn_by_lot(scenario, gangs, maps):
    assert {map_.id for map_ in Pool.load(gangs, scenario_name=scenario).maps} == maps


def test_a_map_that_is_left_out_plays_when_it_is_named():
    assert Pool.load(3, map_name="reactor_yard").setup(1, ["easy"] * 3).map.id == "reactor_yard"

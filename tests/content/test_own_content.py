"""The user's folder, and house rules."""

import pytest

from sim.content.catalogue import Catalogue, label
from sim.content.gangs import gang_cost
from sim.content.library import (
    installed,
    load_gang,
    load_map,
    load_ruleset,
    load_scenario,
    shipped,
    usable_personality,
)
from sim.content.reader import ContentError
from tests.content.own_files import LONGBOW_GANG, LONGBOW_RULES, put, put_bad_files


def problems(loader, *arguments):
    with pytest.raises(ContentError) as caught:
        loader(*arguments)
    return [f"{problem.place}: {problem.cause}" for problem in caught.value.problems]


@pytest.mark.parametrize(
    ("name", "id_"),
    [("Long Night.TOML", "long_night"), ("Ночь.toml", "ночь"), ("night.toml.txt", "night")],
)
def test_a_file_is_found_however_it_is_named(name, id_):
    put("scenario", name, 'name = "Night"\nturns = 12')
    assert list(installed("scenario")) == [*shipped("scenario"), id_]
    assert label("scenario", load_scenario(id_.upper())) == "Night (yours)"


def test_a_file_whose_id_is_taken_hides_nothing():
    for turns, name in enumerate(["scavenge.toml", "my scavenge.toml", "my-scavenge.toml"], 1):
        put("scenario", name, f'name = "Mine"\nturns = {turns}')
    found = Catalogue().scenarios
    assert label("scenario", found["scavenge"]) == "Scavenge"
    own = [id_ for id_ in found if id_ not in shipped("scenario")]
    assert sorted(load_scenario(id_).turns for id_ in own) == [1, 2, 3]
    assert [load_scenario(id_).id for id_ in own] == own


def test_bad_files_are_left_out_and_named():
    bad = put_bad_files()
    put("map", "._hidden.toml", "\0")
    put("map", "ground.png", "\0")
    found = Catalogue()
    assert sorted(fault.path for fault in found.faults) == sorted(bad)
    assert list(found.maps) == list(shipped("map"))
    assert usable_personality("broken") is None


def test_a_gang_that_needs_house_rules_says_which():
    put("ruleset", "bows.toml", LONGBOW_RULES)
    put("gang", "archers.toml", LONGBOW_GANG)
    with pytest.raises(ContentError, match="--rules bows"):
        load_gang("archers")
    rules = load_ruleset("bows")
    assert gang_cost(load_gang("archers", rules), rules) == 16 + 11


def house(text):
    return load_ruleset(put("ruleset", "house.toml", text))


@pytest.mark.parametrize("gang", shipped("gang"))
def test_the_games_own_gangs_are_fitted_to_house_rules(gang):
    written = load_gang(gang)
    dearer = house("[qualities.average]\ncost = 90\n[qualities.veteran]\ncost = 90")
    assert load_gang(gang, dearer).figures == written.figures
    for points in (100, 200):
        rules = house(f"[gangs]\npoints = {points}")
        assert points - 25 < gang_cost(load_gang(gang, rules), rules) <= points
    text = "[gangs]\nmost_figures = 2\ngrenades_bought = 0\nmedic_anti_rad_bought = 0\n"
    figures = load_gang(gang, house(text + "[switches]\nanti_rad_bought = 0")).figures
    assert len(figures) == 2
    assert not {"anti_rad", "frag_grenade"} & {kind for each in figures for kind in each.kit}


def test_allowing_larger_gangs_spoils_no_map():
    assert load_map("motorway_nine", house("[gangs]\nmost_figures = 100")).name == "Motorway Nine"


def test_one_row_of_loot_can_be_changed_alone():
    loot = house('[[scavenging.loot]]\nroll = 7\nitem = "Laser Rifle"').scavenging.loot
    assert [row.roll for row in loot] == list(range(2, 17))
    changed = [row for row in loot if row not in load_ruleset().scavenging.loot]
    assert [(row.roll, row.item, row.count) for row in changed] == [(7, "laser_rifle", None)]


def test_smaller_loot_dice_drop_the_rows_beyond_them():
    loot = house('[scavenging]\nloot_dice = "2D6"').scavenging.loot
    assert [row.roll for row in loot] == list(range(2, 13))


def test_a_row_of_loot_must_be_rollable_and_given_once():
    row = '[[scavenging.loot]]\nroll = {}\nitem = "axe"\n'
    assert problems(house, row.format(17) + row.format(3) * 2) == [
        "scavenging.loot: a roll of 3 has 2 entries",
        "scavenging.loot, roll 17: 2D8 cannot roll it",
    ]


def test_every_problem_of_a_map_is_listed_at_once():
    text = """
        name = "Mess"
        width_cm = 36
        height_cm = 65
        home_zones = [
            { name = "West", at = [5, 45], size = [10, 40] },
            { name = "East", at = [31, 45], size = [10, 40] },
            { name = "Lost", at = [inf, 5], size = [10, 10] },
        ]
        terrain = [
            { kind = "wall", polygon = [[15, 30], [20, 35], [20, 30], [15, 35]] },
            { kind = "wall", at = [nan, 40], size = [1, 1] },
            { kind = "wall", at = [18, 12], size = [36, 24] },
            { kind = "wall", line = [[11, 0], [11, 65]] },
        ]
        hiding_places = [{ at = [18, 10] }, { at = [20, -inf] }]
    """
    *found, discs = problems(load_map, put("map", "mess.toml", text))
    assert found == [
        "home_zones[3].at[1]: inf will not do here",
        "terrain[2].at[1]: nan will not do here",
        "hiding_places[2].at[2]: -inf will not do here",
        "terrain[1]: the polygon crosses itself",
        "home_zones[1]: it is sealed off",
        "hiding_places[1]: no figure can walk up to it",
    ]
    assert "a battle may need 8" in discs


def test_a_description_cannot_command_the_terminal():
    path = put("scenario", "loud.toml", 'name = "A"\ndescription = "\\u001b[2J\\u0000b\\nc"')
    assert load_scenario(path).description == "?[2J?b\nc"


def test_a_number_too_long_to_print_gets_a_message():
    path = put("scenario", "long.toml", f'name = "A"\nturns = 0x{"f" * 5000}')
    assert problems(load_scenario, path) == ["turns: so long a number will not do here"]

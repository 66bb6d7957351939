"""The map generator."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest
from msgspec import json, structs

from sim.battle.draw import Pool
from sim.content.library import load_ruleset
from sim.content.reader import ContentError
from sim.lab.series import Series
from sim.mapmaking.generate import SIZES, generate_map
from sim.mapmaking.seeded_random import SeededRandom
from sim.mapmaking.standards import hiding_places, unfairness_cm, walks_cm
from tests.mapmaking.quality import faults

RULES = load_ruleset()
RECIPES = [
    ("town", "medium", "dense", 2),
    ("industrial", "small", "normal", 3),
    ("highway", "large", "sparse", 2),
    ("camp", "medium", "normal", 4),
]


@cache
def generated(recipe):
    return generate_map(7, *recipe)


def shapes(map_, kind):
    return [piece.outline() for piece in map_.terrain if piece.kind == kind]


@pytest.mark.parametrize("recipe", RECIPES)
def test_a_table_is_as_asked_and_valid_connected_and_screened(recipe):
    map_, (_, size, _, gangs) = generated(recipe), recipe
    assert (map_.width_cm, map_.height_cm) == SIZES[size]
    assert len(map_.home_zones) == (2 if gangs == 2 else 4)
    assert faults(map_, RULES) == []


@pytest.mark.parametrize("recipe", RECIPES)
def test_the_mean_walk_to_the_loot_differs_by_less_than_a_move(recipe):
    map_ = generated(recipe)
    assert np.ptp(walks_cm(map_, RULES, hiding_places(map_)).mean(axis=1)) <= 5


def test_unfairness_compares_nearest_with_nearest():
    assert unfairness_cm(np.array([[20.0, 60.0], [60.0, 20.0]])) == 0
    assert unfairness_cm(np.array([[20.0, 60.0], [40.0, 40.0]])) == 10


def test_some_wrecks_are_a_leap_apart():
    wrecks = shapes(generated(RECIPES[2]), "platform")
    assert any(0 < a.distance(b) <= 3 for a, b in combinations(wrecks, 2))


def test_a_denser_table_has_more_on_it():
    assert len(generate_map(7, "town", density="sparse").terrain) < len(
        generated(RECIPES[0]).terrain
    )


def test_a_table_suits_house_rules():
    rules = structs.replace(
        RULES,
        table=structs.replace(RULES.table, base_cm=5),
        movement=structs.replace(RULES.movement, jump_cm=2),
    )
    map_ = generate_map(1, "town", rules=rules)
    assert faults(map_, rules) == []
    assert max(piece.width_cm for piece in map_.terrain if piece.kind == "gap") < 2


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"theme": "twon"}, "nearest valid word is 'town'"),
        ({"size": "vast"}, "there is no size 'vast'"),
        ({"density": ""}, "dense, normal, sparse"),
        ({"gangs": 5}, "Field 2 to 4"),
    ],
)
def test_a_bad_argument_is_named(arguments, words):
    with pytest.raises(ContentError, match=words):
        generate_map(1, **arguments)


def test_rules_that_no_table_can_suit_are_refused():
    rules = structs.replace(
        RULES,
        table=structs.replace(RULES.table, base_cm=10),
        gangs=structs.replace(RULES.gangs, most_figures=40),
    )
    with pytest.raises(ContentError, match="Try a larger size"):
        generate_map(1, size="small", gangs=4, rules=rules)


def test_lots_are_the_same_in_every_version_of_python():
    assert SeededRandom(1, "town").between(0, 1) == 0.9686717293376165


def test_each_battle_of_a_series_has_the_table_of_its_own_seed():
    series = Series(Pool.load(2, map_name="Generated: Highway"), ("normal", "normal"), 40)
    first, second = (series.seating(number)[0].map for number in range(2))
    assert first.terrain != second.terrain
    assert second == generate_map(41, "highway")


def test_a_battles_table_does_not_give_away_its_seed():
    seed = 7_654_321_987_654
    setup = Pool.load(2, map_name="generated:highway").setup(seed, ("normal", "normal"))
    assert str(seed).encode() not in json.encode(setup)

import math
from collections import Counter
from itertools import permutations

import pytest
from msgspec.structs import replace

from sim.battle.draw import Pool
from sim.content.library import shipped
from sim.lab.series import Series


@pytest.mark.parametrize("sides", [2, 3])
def test_bots_cycle_through_every_assignment_of_gang_and_home_zone(sides):
    names = ["ash_dogs", "tin_saints", "ash_dogs"][:sides]
    pool = Pool.load(sides, gang_names=names)
    # Gangs that can be told apart, even where two come from one file.
    gangs = tuple(replace(g, id=f"gang_{n}") for n, g in enumerate(pool.named_gangs))
    series = Series(pool._replace(named_gangs=gangs), ("normal",) * sides, first_seed=1)
    cycle, seen = math.factorial(sides) ** 2, set()
    for number in range(cycle):
        setup, seats = series.seating(number)
        seen.add(tuple(zip(seats, [(s.gang.id, s.zone) for s in setup.sides], strict=True)))
    assert len(seen) == cycle


def test_the_first_of_a_series_is_the_battle_with_that_seed():
    pool, bots = Pool.load(2), ("normal", "random")
    assert Series(pool, bots, first_seed=7).seating(0) == (pool.setup(7, bots), (0, 1))


def test_maps_that_are_not_named_are_drawn_from_all_that_are_shipped():
    series = Series(Pool.load(2), ("normal", "random"), first_seed=1)
    drawn = {series.seating(number)[0].map for number in range(0, 80, 4)}
    assert drawn == set(series.pool.maps)


def test_a_short_series_uses_maps_evenly_and_gives_each_every_seating():
    pool = Pool.load(2)
    pool = pool._replace(maps=pool.maps[:2], spare_gangs=pool.spare_gangs[:2])
    for seed in range(4):
        setups = [Series(pool, ("normal", "random"), seed).seating(n)[0] for n in range(8)]
        assert [setup.map for setup in setups[:4]].count(pool.maps[0]) == 2
        assert len({(s.map.id, s.sides[0].id, s.sides[0].player) for s in setups}) == 8


def test_every_pairing_of_the_shipped_gangs_takes_its_turn_from_both_sides():
    series = Series(Pool.load(2), ("normal", "normal"), first_seed=5)
    met = [tuple(side.id for side in series.seating(n)[0].sides) for n in range(60)]
    assert Counter(met) == dict.fromkeys(permutations(shipped("gang"), 2), 2)
    assert Counter(gang for pair in met[:12] for gang in pair) == dict.fromkeys(shipped("gang"), 4)

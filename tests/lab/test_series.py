import math
from collections import Counter
from itertools import permutations

import pytest
from msgspec.structs import replace

from sim.battle.draw import Pool
from sim.content.library import shipped
from sim.lab import series as series_module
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
    met = [tuple(side.id for side in series.seating(n)[0].sides) for n in range(112)]
    assert Counter(met) == dict.fromkeys(permutations(shipped("gang"), 2), 2)
    assert Counter(gang for pair in met[:16] for gang in pair) == dict.fromkeys(shipped("gang"), 4)


def spread(counts, kinds):
    return max(counts.values()) - (min(counts.values()) if len(counts) == kinds else 0)


@pytest.mark.parametrize(("sides", "named"), [(3, 0), (4, 0), (4, 4)])
def test_gangs_seats_and_maps_are_even_wherever_a_series_stops(monkeypatch, sides, named):
    # Seating the gangs for real is slow.
    monkeypatch.setattr(series_module, "make_setup", lambda _, map_, __, *rest: (map_, *rest))
    pool = Pool.load(sides, gang_names=list(shipped("gang"))[:named])
    series, gangs = Series(pool, tuple("abcd"[:sides]), first_seed=3), named or 8
    maps, by_gang, gang_seats, bot_seats, bot_gangs = (Counter() for _ in range(5))
    for number in range(400):
        (map_, seated, bots), _ = series.seating(number)
        ids = [gang.id for gang in seated]
        maps[map_.id] += 1
        by_gang.update(ids)
        gang_seats.update(enumerate(ids))
        bot_seats.update(enumerate(bots))
        bot_gangs.update(zip(bots, ids, strict=True))
        assert spread(maps, len(pool.maps)) <= sides
        assert spread(by_gang, gangs) <= 2 * sides
        assert spread(bot_seats, sides**2) <= 1
        assert max(spread(gang_seats, gangs * sides), spread(bot_gangs, gangs * sides)) <= 2


def test_seeds_count_up_and_stay_such_as_can_be_typed():
    series = Series(Pool.load(2), ("normal", "normal"), first_seed=2**53 - 2)
    assert [series.seed(number) for number in range(3)] == [2**53 - 2, 2**53 - 1, 0]

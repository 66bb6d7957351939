"""On the shipped maps, sight and shelter are what shapely finds line by line."""

import numpy as np
import pytest
import shapely

from sim.battle.draw import Pool
from sim.content.maps import table_of
from sim.geometry import sight, strips
from sim.geometry.lattice import lattice_of
from sim.geometry.shapes import normals, unit
from sim.geometry.sight import Bases, cut_lines, shelter
from tests.geometry import plain_sight
from tests.geometry.tables import RADIUS, cluttered, table_with

NEAR_CM, LEAN_CM = 5, 3
PAIRS = 600


def lattice_spots(table, rng, _):
    return rng.choice(lattice_of(table, RADIUS).points, (2, PAIRS))


def anywhere(table, rng, _):
    """Close together, and even inside walls and each other."""
    at = rng.uniform(0, (table.width_cm, table.height_cm), (PAIRS, 2))
    return np.array([at, at + rng.normal(0, 6, at.shape)]).round(2)


def pressed_to_terrain(table, rng, _):
    """Often both against the same wall, so that a side line runs along just inside it."""
    rim = shapely.get_coordinates(shapely.segmentize(table.floor(RADIUS).free, 1))
    first = rng.integers(len(rim) - 30, size=PAIRS)
    return rim[[first, first + rng.integers(1, 30, PAIRS)]].round(2)


def grazing_corners(table, rng, other_radius):
    corners = rng.choice(shapely.get_coordinates(table.union("wall")), PAIRS)
    along = unit(rng.normal(size=(PAIRS, 2)))
    aside = normals(along) * rng.choice([0, 1, -1], (PAIRS, 1))
    back, on = along * rng.uniform(2, 15, (2, PAIRS, 1))
    return np.round([corners - back + aside * RADIUS, corners + on + aside * other_radius], 2)


def standing(table, points, radius):
    return Bases(points, radius, np.array([table.level_at(at) for at in points], dtype=object))


@pytest.mark.parametrize("places", [lattice_spots, anywhere, pressed_to_terrain, grazing_corners])
@pytest.mark.parametrize(("seed", "map_"), list(enumerate(Pool.load(2).maps)))
def test_shelter_is_what_shapely_finds(seed, map_, places):
    table, other_radius = table_of(map_), (RADIUS, 1.5, 0.0)[seed % 3]
    here, there = places(table, np.random.default_rng(seed), other_radius)
    a, b = standing(table, here, RADIUS), standing(table, there, other_radius)
    found = np.array(shelter(table, a, b, NEAR_CM, LEAN_CM))
    assert np.array_equal(cut_lines(table, a, b), plain_sight.cut_lines(table, a, b))
    assert np.array_equal(found[:, 0], plain_sight.shelter(table, a, b, NEAR_CM, LEAN_CM))
    assert np.array_equal(found[:, 1], plain_sight.shelter(table, b, a, NEAR_CM, LEAN_CM))
    assert np.array_equal(found[:, ::-1], shelter(table, b, a, NEAR_CM, LEAN_CM))


def test_one_base_serves_every_pair_however_the_work_is_parted(monkeypatch):
    table = cluttered(1)
    one = Bases.one((30, 20), RADIUS)
    many = standing(table, anywhere(table, np.random.default_rng(1), RADIUS)[0], 1.5)
    whole = shelter(table, one.only(np.ones(PAIRS, dtype=bool)), many, NEAR_CM, LEAN_CM)
    monkeypatch.setattr(sight, "_PAIRS_AT_ONCE", 70)
    monkeypatch.setattr(strips, "_TESTS_AT_ONCE", 200)
    assert np.array_equal(shelter(table, one, many, NEAR_CM, LEAN_CM), whole)


@pytest.mark.parametrize("count", [0, 1])
def test_a_bare_table_shelters_nobody(count):
    others = Bases.on_level(np.full((count, 2), 20.0), RADIUS, None)
    found = np.array(shelter(table_with(), Bases.one((9, 9), RADIUS), others, NEAR_CM, LEAN_CM))
    assert found.shape[1:] == (2, count)
    assert not found.any()

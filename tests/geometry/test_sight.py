"""Sight is mutual, and agrees with a plain reading of the three lines."""

import numpy as np
import pytest
import shapely

from sim.geometry.shapes import normals, unit
from sim.geometry.sight import Bases, cut_lines, in_sight
from tests.geometry.tables import RADIUS, cluttered, legal_points


def bases(points, radius):
    return Bases.on_level(points, radius, None)


@pytest.mark.parametrize("other_radius", [RADIUS, 2.0, 0.0])
@pytest.mark.parametrize("seed", range(4))
def test_sight_is_mutual_on_lines_that_graze_corners(seed, other_radius):
    table, rng, count = cluttered(seed), np.random.default_rng(seed), 1500
    # The corners as drawn and as sight has them, a hair further in.
    corners = shapely.get_coordinates([table.union("wall"), table.walls])
    through, along = rng.choice(corners, count), unit(rng.normal(size=(count, 2)))
    sideways = normals(along) * rng.choice([0, 1, -1], (count, 1))
    a = bases(through - along * rng.uniform(2, 15, (count, 1)) + sideways * RADIUS, RADIUS)
    b = through + along * rng.uniform(2, 15, (count, 1)) + sideways * other_radius
    b = bases(b, other_radius)
    seen = in_sight(table, a, b)
    assert 0.1 < seen.mean() < 0.9
    assert (seen == in_sight(table, b, a)).all()
    assert (cut_lines(table, a, b) == cut_lines(table, b, a)[[0, 2, 1]]).all()


@pytest.mark.parametrize("seed", range(4))
def test_a_line_is_cut_when_some_length_of_it_is_inside_a_wall(seed):
    table = cluttered(seed)
    points = legal_points(table.floor(RADIUS + 0.1), seed, 200)
    a, b = points, np.roll(points, 7, axis=0)
    cut = cut_lines(table, bases(a, RADIUS), bases(b, RADIUS))
    for row, side in enumerate((0, 1, -1)):
        shift = side * RADIUS * normals(unit(b - a))
        lines = shapely.linestrings(np.stack([a + shift, b + shift], axis=1))
        inside_cm = shapely.length(shapely.intersection(lines, table.union("wall")))
        assert cut[row][inside_cm > 0.1].all()
        assert not cut[row][inside_cm == 0].any()
    assert 0.1 < cut.mean() < 0.9

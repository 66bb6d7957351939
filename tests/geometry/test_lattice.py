"""Hops, and the net that plans long ways with hops in them."""

import math

import numpy as np
import pytest

from sim.geometry.hops import measure_hop
from sim.geometry.lattice import ANCHORS, Lattice
from sim.geometry.shapes import lengths
from tests.geometry.tables import RADIUS, cluttered, table_with


def test_a_hop_measures_what_lies_under_its_centre_line():
    table = table_with(("barricade", 20, 0, 21, 40), ("gap", 21, 0, 23, 40))
    hop = measure_hop(table, RADIUS, (18, 20), None, (26, 26))
    assert (hop.barricade_cm, hop.gap_cm, hop.length_cm) == pytest.approx((1.25, 2.5, 10))


@pytest.mark.parametrize(
    ("box", "blocked"),
    [
        (("wall", 20, 0, 21, 18.75), False),
        (("wall", 20, 0, 21, 18.85), True),
        (("platform", 20, 0, 21, 40), True),
        (("platform", 22, 0, 30, 40), False),
    ],
)
def test_a_hop_is_blocked_by_walls_and_by_platforms_that_it_does_not_land_on(box, blocked):
    assert measure_hop(table_with(box), RADIUS, (18, 20), None, (24, 20)).blocked == blocked


@pytest.mark.parametrize("seed", range(3))
def test_a_base_fits_on_every_spot(seed):
    table = cluttered(seed)
    lattice = Lattice(table, RADIUS)
    assert lattice.hops
    for level in set(lattice.levels):
        assert table.floor(RADIUS, level).fits(lattice.points[lattice.on_level(level)]).all()


@pytest.mark.parametrize(
    ("length", "hop_cm", "hops"), [(40, 20, True), (24, 20, False), (40, math.inf, False)]
)
def test_the_cheapest_way_hops_only_when_that_is_open_and_pays(length, hop_cm, hops):
    lattice = Lattice(table_with(("barricade", 29, 0, 30, length)), RADIUS)
    weights = lattice.weights(2, [hop_cm] * len(lattice.hops))
    arrived = np.where(lattice.points[:, 0] > 50, 0, np.inf)
    hop = lattice.first_hop(lattice.steps_from((10, 20), None), arrived, weights)
    assert (hop is not None and hop.start[0] < 29 < 30 < hop.end[0]) == hops


def test_hops_measured_together_are_those_measured_singly():
    table = cluttered(0)
    for hop in Lattice(table, RADIUS).hops[::2]:
        assert measure_hop(table, RADIUS, hop.start, hop.start_level, hop.end) == hop


def test_anchors_are_the_nearest_spots_on_the_level():
    lattice = Lattice(cluttered(0), RADIUS)
    points = np.random.default_rng(0).uniform((0, 0), (60, 40), (400, 2))
    crow_cm = np.where(lattice.on_level(None), lengths(points[:, None] - lattice.points), np.inf)
    nearest = crow_cm.argsort(axis=1, kind="stable")[:, :ANCHORS]
    assert np.array_equal(lattice.anchors(points, None).spots, nearest)

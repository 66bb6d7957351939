"""The short cuts for floors with thousands of corners give what the plain way does."""

import numpy as np
import shapely

from sim.geometry import floor, shapes
from sim.geometry.paths import Reach
from sim.geometry.table import Piece, Table


def costs_cm():
    pieces = [
        Piece(f"{x} {y}", "rough" if x == y else "wall", shapely.Point(x, y).buffer(3, quad_segs=2))
        for x in range(10, 60, 12)
        for y in range(10, 60, 12)
    ]
    goals = np.random.default_rng(1).uniform(0, 40, (200, 2))
    return Reach(Table(70, 70, pieces).floor(1.25), (16, 4), (), 2, 30).costs_cm(goals)


def test_a_local_graph_built_in_slices_gives_the_same_walks(monkeypatch):
    plain = costs_cm()
    monkeypatch.setattr(floor, "_INTRICATE_CORNERS", 0)
    monkeypatch.setattr(floor, "_PAIRS_AT_ONCE", 100)
    monkeypatch.setattr(shapes, "_CROSSINGS_AT_ONCE", 100)
    assert np.isfinite(plain).sum() > 40
    assert np.array_equal(costs_cm(), plain)

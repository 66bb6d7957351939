"""Planned walks can be walked, are the cheapest, and start from any legal position."""

import math

import numpy as np
import pytest
import shapely

from sim.geometry.paths import Reach, cut_short, is_walkable, path_cost_cm, route
from sim.geometry.shapes import Circle, holds, polygons, rounded
from tests.geometry.tables import RADIUS, cluttered, legal_points, table_with

START, GOAL = (10, 20), (50, 20)


def cheapest(*boxes, obstacles=(), radius=RADIUS):
    floor = table_with(*boxes).floor(radius)
    path = route(floor, START, np.array([GOAL]), obstacles, 2)
    if path is None:
        return math.inf
    assert (path[0], path[-1]) == (START, GOAL)
    assert is_walkable(floor, path, obstacles)
    return path_cost_cm(floor, path, 2)


def taut(run, rise, radius):
    """A string from a point, over a circle that is `run` along and `rise` up, until it is level."""
    crow = math.hypot(run, rise)
    turn = math.atan2(rise, run) + math.asin(radius / crow)
    return math.sqrt(crow**2 - radius**2) + radius * turn


def test_open_ground_is_crossed_in_a_straight_line():
    assert cheapest() == 40


@pytest.mark.parametrize("kind", ["wall", "barricade", "platform", "gap"])
def test_a_walk_goes_round_the_nearer_end(kind):
    best = 2 * taut(19, 6, RADIUS) + 2
    assert best - 0.02 <= cheapest((kind, 29, 14, 31, 35)) <= best + 0.3


def test_a_walk_goes_round_another_base():
    best = 2 * taut(20, 0, 2.5)
    assert best <= cheapest(obstacles=[Circle((30, 20), 2.5)]) <= best + 0.1


def test_rough_is_crossed_or_skirted_whichever_is_cheaper():
    assert cheapest(("rough", 29, 2, 31, 38)) == pytest.approx(42)
    assert cheapest(("rough", 20, 18, 40, 38)) == pytest.approx(
        20 + 2 * math.hypot(10, 2), abs=0.05
    )


@pytest.mark.parametrize(("radius", "passes"), [(1.25, True), (1.5, False)])
def test_a_door_lets_through_only_the_bases_that_fit(radius, passes):
    door = ("wall", 29, 0, 31, 5), ("wall", 29, 7.7, 31, 40)
    assert math.isfinite(cheapest(*door, radius=radius)) == passes


def test_a_base_in_the_doorway_shuts_it():
    door = ("wall", 29, 0, 31, 18), ("wall", 29, 22, 31, 40)
    assert cheapest(*door, obstacles=[Circle((30, 20), 2.5)]) == math.inf


def test_a_limit_includes_its_end():
    reach = Reach(table_with().floor(RADIUS), START, [], 2, limit_cm=10)
    assert reach.costs_cm(np.array([(20, 20), (20.01, 20)])).tolist() == [10, math.inf]


def test_a_walk_is_cut_short_where_its_limit_runs_out():
    floor = table_with(("rough", 15, 0, 30, 40)).floor(RADIUS)
    assert cut_short(floor, (START, GOAL), [], 2, 15) == (START, (20, 20))
    assert cut_short(floor, (START, GOAL), [], 2, 55) == (START, GOAL)
    assert cut_short(floor, (START, GOAL), [], 2, 0) == (START,)


@pytest.mark.parametrize("seed", range(5))
def test_planned_walks_are_walkable_and_cost_what_was_said(seed):
    table = cluttered(seed)
    floor, solid = table.floor(RADIUS), table.union("wall", "barricade", "platform", "gap")
    points = legal_points(floor, seed, 40)
    others = [Circle(rounded(at), 2.5) for at in points[-6:]]
    points = points[floor.fits(points, others)]
    bends = 0
    for start in map(rounded, points[::8]):
        reach = Reach(floor, start, others, 2, limit_cm=35)
        for goal, cost in zip(points, reach.costs_cm(points), strict=True):
            path = reach.path_to(goal)
            assert (path is None) == math.isinf(cost)
            if path and len(path) > 1:
                line = shapely.LineString(path)
                assert is_walkable(floor, path, others)
                assert solid.distance(line) > RADIUS - 0.03
                assert all(shapely.Point(other.at).distance(line) > 2.499 for other in others)
                assert path_cost_cm(floor, path, 2) == pytest.approx(cost, abs=1e-4)
                bends += len(path) > 2
    assert bends


@pytest.mark.parametrize("radius", [0.5, RADIUS, 2.5, 5])
@pytest.mark.parametrize("seed", range(5))
def test_no_legal_position_is_stuck(seed, radius):
    floor = cluttered(seed).floor(radius)
    field = max(polygons(floor.roomy), key=lambda region: region.area)
    points = legal_points(floor, seed, 40)
    # Pockets that terrain seals off are left out: nothing could walk into one.
    points = points[holds(field.buffer(0.1 + 0.25 * radius), points)]
    points = points[holds(next(p for p in polygons(floor.free) if p.intersects(field)), points)]
    goals = points[holds(field, points)]
    for start in map(rounded, points[:20]):
        assert np.isfinite(Reach(floor, start, [], 2).costs_cm(goals)).all(), start


@pytest.mark.parametrize(("width", "start"), [(2.47, (29.9, 1.24)), (2.5, (40, 1.25))])
def test_a_base_wedged_between_a_wall_and_the_edge_can_walk_out(width, start):
    floor = table_with(("wall", 30, width, 50, 20)).floor(RADIUS)
    path = route(floor, start, np.array([(20, 30)]), [], 2)
    assert path is not None
    assert is_walkable(floor, path, [])


@pytest.mark.parametrize("radius", [RADIUS, 5])
def test_every_point_against_a_corner_can_be_walked_to_and_from(radius):
    floor = table_with(("wall", 25, 15, 35, 25)).floor(radius)
    ring = shapely.box(25, 15, 35, 25).buffer(radius, quad_segs=12).exterior
    points = shapely.get_coordinates(ring).round(2)
    assert np.isfinite(Reach(floor, START, [], 2).costs_cm(points)).all()
    for start in map(rounded, points[:14]):
        assert np.isfinite(Reach(floor, start, [], 2).costs_cm(np.array([START, GOAL]))).all()

"""The hand-written measures agree with shapely's."""

import numpy as np
import pytest
import shapely

from sim.geometry.shapes import Area, Circle, Trace, entered, enters, rounded, segments, within
from tests.geometry.tables import cluttered


def random_segments(seed):
    return np.random.default_rng(seed).uniform((0, 0), (60, 40), (2, 300, 2))


@pytest.mark.parametrize("seed", range(4))
def test_the_length_inside_an_area_with_holes(seed):
    shape = shapely.box(5, 5, 55, 35).difference(cluttered(seed).union("wall"))
    starts, ends = random_segments(seed)
    expected = shapely.length(shapely.intersection(segments(starts, ends), shape))
    assert Area(shape).length_inside(starts, ends) == pytest.approx(expected, abs=1e-6)


def test_a_line_through_corners_is_measured_once():
    area = Area(shapely.box(10, 10, 20, 20))
    starts, ends = (
        np.array([[5.0, 5], [5, 15], [12, 12]]),
        np.array([[25.0, 25], [15, 5], [12, 12]]),
    )
    assert area.length_inside(starts, ends) == pytest.approx([200**0.5, 0, 0])


def test_which_segments_enter_a_circle():
    starts, ends = random_segments(1)
    expected = shapely.distance(segments(starts, ends), shapely.Point(30, 20)) < 6
    assert (enters([Circle((30, 20), 6)], starts, ends)[:, 0] == expected).all()


def test_within_includes_the_limit_despite_floating_point():
    assert within(0.1 + 0.2, 0.3)
    assert not within(0.301, 0.3)


def test_a_rounded_point_has_no_negative_zero():
    assert repr(rounded((-0.001, 1.2349))) == "(0.0, 1.23)"


def test_part_of_a_trace_keeps_the_corners_that_it_has_passed():
    trace = Trace(((0, 0), (1, 0), (1, 1)))
    assert trace.up_to(29) == ((0, 0), (1, 0), (1, 0.5))
    assert trace.up_to(19) == ((0, 0), (1, 0))


def test_the_circles_that_a_path_or_a_point_enters():
    circles = [Circle((50, 50), 2), Circle((10, 9), 2), Circle((5, 2), 2), Circle((0, 1), 2)]
    assert entered(circles, ((0, 0), (10, 0), (10, 8))) == [1, 3]
    assert entered(circles, ((0, 0),)) == [3]
    assert entered(circles, ((30, 30),)) == []

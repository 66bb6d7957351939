"""No line passes through the point where walls touch, and lines still graze them."""

import pytest
import shapely
from shapely import affinity

from sim.geometry.table import Piece, Table

NORTH_EAST = shapely.box(50, 25, 60, 35)
SOUTH_WEST = shapely.box(40, 35, 50, 45)
#: Shapes that meet at (50, 35), and leave the line from (46, 31) to (54, 39) no other obstacle.
MEETINGS = {
    "corners": [NORTH_EAST, SOUTH_WEST],
    "a hair apart": [NORTH_EAST, affinity.translate(SOUTH_WEST, -0.005, 0.005)],
    "a hair over": [NORTH_EAST, affinity.translate(SOUTH_WEST, 0.0005, -0.0005)],
    "a corner on a side": [NORTH_EAST, shapely.Polygon([(40, 25), (60, 45), (40, 45)])],
    "spikes": [
        shapely.Polygon([(50, 35), (60, 25), (61, 26)]),
        shapely.Polygon([(50, 35), (40, 45), (39, 44)]),
    ],
    "pillars": [
        affinity.rotate(shapely.Point(x, 35).buffer(3), -45, origin=(50, 35)) for x in (47, 53)
    ],
    "a ring": [
        NORTH_EAST,
        SOUTH_WEST,
        shapely.LineString([(55, 26), (55, 20), (35, 20), (35, 40), (41, 40)]).buffer(0.5),
    ],
}


def table_with(shapes):
    return Table(100, 70, [Piece(f"wall_{n}", "wall", shape) for n, shape in enumerate(shapes)])


@pytest.mark.parametrize("angle", [0, 17, 45, 133.3])
@pytest.mark.parametrize("meeting", MEETINGS)
def test_walls_that_touch_stop_a_line_between_them(meeting, angle):
    line, *shapes = (
        affinity.rotate(shape, angle, origin=(50, 35))
        for shape in (shapely.LineString([(46, 31), (54, 39)]), *MEETINGS[meeting])
    )
    table = table_with(shapes)
    assert table.wall_between(*line.coords)
    assert table.open_run_cm(*line.coords) == pytest.approx(line.length / 2, abs=0.1)


def test_a_line_passes_a_real_chink():
    table = table_with([NORTH_EAST, affinity.translate(SOUTH_WEST, -0.1, 0.1)])
    assert not table.wall_between((46, 31.1), (54, 39.1))


def test_a_line_may_graze_a_point_where_walls_touch_on_one_side_of_it():
    teeth = [shapely.Polygon([(50, 35), (x, 45), (x + 5, 45)]) for x in (40, 55)]
    assert not table_with(teeth).wall_between((40, 35), (60, 35))

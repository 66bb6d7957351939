"""Close the points where shapes only touch, through which a line could otherwise pass."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from sim.geometry.shapes import SLACK_CM, Floats, rings, segments

_WELD_CM = 0.05


def welded(shape: BaseGeometry) -> BaseGeometry:
    """Fill a shape in a little wherever its outline meets itself, or all but does."""
    pinches = map(shapely.Point, _pinches(shape))
    # A hull joins the two sides, and yet juts into no line that only grazes them both.
    welds = [shape.intersection(at.buffer(_WELD_CM, quad_segs=2)).convex_hull for at in pinches]
    return shapely.union_all([shape, *welds]) if welds else shape


def _pinches(shape: BaseGeometry) -> Floats:
    """Return the (n, 2) corners that lie against some side other than their own two."""
    outlines = rings(shape) or [np.empty((0, 2))]
    corners = np.concatenate(outlines)
    sides = segments(corners, np.concatenate([np.roll(ring, -1, axis=0) for ring in outlines]))
    points = np.asarray(shapely.points(corners))
    near, _ = shapely.STRtree(sides).query(points, predicate="dwithin", distance=SLACK_CM)
    return np.unique(corners[np.bincount(near, minlength=len(corners)) > 2], axis=0)

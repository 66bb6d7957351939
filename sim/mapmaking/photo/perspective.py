"""Square up a rectangle that was photographed at a slant."""

import numpy as np
import shapely
from PIL import Image

from sim.geometry.shapes import Point

#: Clockwise from the top left, as shares of a picture's width and height.
Corners = tuple[Point, ...]

_UNIT_SQUARE = (0, 0), (1, 0), (1, 1), (0, 1)
# Each corner must stand this far, as a share of the picture, off the line between its neighbours.
_LEAST_STANDING = 0.02


def flaw(corners: Corners) -> str | None:
    """Say why no rectangle could look like this, if none could."""
    points = np.array(corners)
    if any(_standing(*np.roll(points, turn, axis=0)[:3]) < _LEAST_STANDING for turn in range(4)):
        return "The corners are too close together, or three are in a line. Spread them out."
    outline = shapely.LinearRing(corners)
    if not outline.is_simple:
        return "Two edges cross. Put the corners in order round the table."
    if not shapely.Polygon(outline).equals(outline.convex_hull):
        return "One corner is inside the other three. Drag it out to the table's corner."
    # With y downwards, what shapely calls anticlockwise is clockwise.
    if not outline.is_ccw:
        return "The map would be a mirror image. Put the corners in order, clockwise from 1."
    return None


def squared(
    image: Image.Image, corners: Corners, size_px: tuple[int, int], fill: tuple[int, int, int]
) -> Image.Image:
    """Stretch what is within the corners to a rectangle. What the image lacks is filled in."""
    rows, sums = [], []
    targets, sources = np.multiply(_UNIT_SQUARE, size_px), np.multiply(corners, image.size)
    for (x, y), (u, v) in zip(targets, sources, strict=True):
        # Pillow takes each pixel from u = (ax + by + c) / (gx + hy + 1), and v likewise.
        rows += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
        sums += [u, v]
    coefficients = np.linalg.solve(rows, sums).tolist()
    method, resample = Image.Transform.PERSPECTIVE, Image.Resampling.BICUBIC
    return image.transform(size_px, method, coefficients, resample, fillcolor=fill)


def _standing(before: Point, corner: Point, after: Point) -> float:
    return shapely.LineString([before, after]).distance(shapely.Point(corner))

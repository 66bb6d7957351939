"""Tables for the tests of geometry."""

import numpy as np
import shapely
from shapely import affinity

from sim.geometry.table import Piece, Table

RADIUS = 1.25


def table_with(*boxes):
    """60 by 40, with rectangles such as `("wall", left, top, right, bottom)`."""
    pieces = [Piece(f"{k}_{n}", k, shapely.box(*box)) for n, (k, *box) in enumerate(boxes, 1)]
    return Table(60, 40, pieces)


def cluttered(seed):
    """Turned rectangles of every kind, some overlapping each other and the table's edge."""
    rng, pieces = np.random.default_rng(seed), []
    for number, kind in enumerate(["wall"] * 6 + ["barricade", "platform", "gap", "rough"], 1):
        box = shapely.box(0, 0, rng.uniform(0.5, 4), rng.uniform(3, 12))
        turned = affinity.rotate(box, rng.choice([0, 90, rng.uniform(0, 180)]))
        shape = affinity.translate(turned, rng.uniform(0, 58), rng.uniform(-3, 35))
        pieces.append(Piece(f"{kind}_{number}", kind, shape))
    return Table(60, 40, pieces)


def legal_points(floor, seed, count):
    """Half of them anywhere, and half pressed up against something."""
    rng = np.random.default_rng(seed)
    rim = shapely.get_coordinates(shapely.segmentize(floor.free, 0.5))
    pressed = rng.permutation(rim + rng.normal(0, 0.01, rim.shape)).round(2)
    anywhere = rng.uniform((0, 0), (60, 40), (20 * count, 2)).round(2)
    return np.concatenate([p[floor.fits(p)][: count // 2] for p in (pressed, anywhere)])

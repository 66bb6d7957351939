"""Sight and shelter by asking shapely about every line: slow, plain, and a check on the game's."""

import numpy as np

from sim.geometry.shapes import EPSILON, SLACK_CM, cuts, holds, lengths, normals, segments, unit
from sim.geometry.sight import Shelter, gaps


def cut_lines(table, a, b):
    return _cut(table, *_three_lines(a, b))


def shelter(table, viewer, target, near_cm, lean_cm):
    """Looks one way only, so each field is (n,)."""
    cut = cut_lines(table, viewer, target)
    seen = ~cut.all(axis=0)
    wall = cut.any(axis=0) & _behind_wall(table, viewer, target, lean_cm)
    low = _behind_low_pieces(table, viewer, target, near_cm)
    rough = holds(table.rough.shape, target.at) & ~target.raised
    return Shelter(~seen, *(seen & found for found in (wall, *low, rough)))


def _three_lines(a, b):
    sideways = np.array([0.0, 1.0, -1.0])[:, None, None] * normals(unit(b.at - a.at))
    return a.at + sideways * a.radius, b.at + sideways * b.radius


def _cut(table, starts, ends):
    return cuts(table.walls, starts.reshape(-1, 2), ends.reshape(-1, 2)).reshape(3, -1)


def _behind_wall(table, viewer, target, lean_cm):
    reach = viewer.radius + lean_cm + EPSILON
    viewer, target = (b._replace(radius=b.radius - SLACK_CM) for b in (viewer, target))
    starts, ends = _three_lines(viewer, target)
    side_reach = np.sqrt(reach**2 - viewer.radius**2)
    skipped = np.array([reach, side_reach, side_reach])[:, None]
    beyond = starts + unit(ends - starts) * skipped[..., None]
    return (_cut(table, beyond, ends) & (lengths(ends - starts) > skipped)).any(axis=0)


def _behind_low_pieces(table, viewer, target, near_cm):
    reach = target.radius + np.clip(gaps(viewer, target) / 2 - EPSILON, 0, near_cm + EPSILON)
    stubs = segments(target.at, target.at + unit(viewer.at - target.at) * reach[:, None])
    behind = np.zeros((3, len(stubs)), dtype=bool)
    for pair, index in table.low_tree.query(stubs, predicate="intersects").T.tolist():
        piece = table.low_pieces[index]
        if piece.id not in (viewer.levels[pair], target.levels[pair]):
            behind[0 if piece.kind == "platform" else 1 if piece.heavy else 2, pair] = True
    return behind

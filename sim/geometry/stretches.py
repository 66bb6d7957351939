"""Find the connected stretches of ground that a base can get about in."""

from collections.abc import Iterable

import shapely
from shapely.geometry.base import BaseGeometry

from sim.geometry.hops import Hop
from sim.geometry.shapes import Point, polygons, prepared
from sim.geometry.table import Level, Table


def stretches(table: Table, radius: float, hops: Iterable[Hop] = ()) -> list[BaseGeometry]:
    """Return the parts of the ground that a base's centre can get about in, given these hops."""
    levels = (None, *(piece.id for piece in table.platforms)) if (hops := list(hops)) else (None,)
    regions = {level: polygons(table.floor(radius, level).roomy) for level in levels}
    trees = {level: shapely.STRtree(found) for level, found in regions.items()}
    groups = {(level, n): {(level, n)} for level in levels for n in range(len(regions[level]))}

    def under(at: Point, level: Level) -> list[tuple[Level, int]]:
        # A hop may start a little nearer to a corner than any path goes.
        found = trees[level].query_nearest(shapely.Point(at), max_distance=radius / 2)
        return [(level, n) for n in found.tolist()]

    for hop in hops:
        ends = under(hop.start, hop.start_level) + under(hop.end, hop.end_level)
        joined = set[tuple[Level, int]]().union(*(groups[end] for end in ends))
        groups.update(dict.fromkeys(joined, joined))
    grounds = {tuple(sorted(n for level, n in group if level is None)) for group in groups.values()}
    return [
        prepared(shapely.MultiPolygon([regions[None][n] for n in ground]))
        for ground in sorted(grounds)
        if ground
    ]

"""Tell open doors from windows, which the format writes alike."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from sim.geometry.shapes import Flags, holds, polygons
from sim.geometry.table import Table

_VOID_SHARE = 0.9


def needed_as_doors(
    table: Table,
    base_cm: float,
    panes: Sequence[shapely.LineString],
    doorways: Sequence[BaseGeometry],
    blank: Flags,
) -> list[shapely.LineString]:
    """Return the windows that part two places with no other way between them."""
    regions = polygons(table.floor(base_cm / 2).roomy)
    tree = shapely.STRtree(regions)
    sides = [
        set(tree.query(pane.buffer(base_cm, cap_style="flat"), predicate="intersects").tolist())
        for pane in panes
    ]
    neighbours = defaultdict[int, set[int]](set)
    for joined in sides:
        for region in joined:
            neighbours[region] |= joined - {region}
    void = {n for n in neighbours if _is_void(regions[n], table, doorways, blank)}
    # The void round a building is worth a door only as the way to another building.
    dead_ends = {n for n in void if len(neighbours[n]) == 1 and not neighbours[n] <= void}
    return [pane for pane, joined in zip(panes, sides, strict=True) if len(joined - dead_ends) > 1]


def _is_void(
    region: shapely.Polygon, table: Table, doorways: Sequence[BaseGeometry], blank: Flags
) -> bool:
    rows, columns = np.indices(blank.shape).reshape(2, -1)
    shares = (np.column_stack([columns, rows]) + 0.5) / blank.shape[::-1]
    cells = blank.ravel()[holds(region, shares * (table.width_cm, table.height_cm))]
    return bool(cells.sum() > _VOID_SHARE * len(cells)) and not any(
        map(region.intersects, doorways)
    )

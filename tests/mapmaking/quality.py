"""What every generated table must be, measured apart from the generator's own standards."""

from itertools import permutations

import numpy as np
import shapely

from sim.content.layout import Layout, packed
from sim.content.map_check import map_problems
from sim.content.maps import table_of
from sim.geometry.shapes import holds, polygons
from sim.geometry.sight import Bases, in_sight

BIG_BASE_CM = 4


def faults(map_, rules):
    found = [str(problem) for problem in map_problems(map_, rules)]
    table, zones = table_of(map_), range(len(map_.home_zones))
    layout, most = Layout(map_, rules, zones), rules.gangs.most_figures
    big_spots = [layout.home_spots(zone, BIG_BASE_CM / 2) for zone in zones]
    field = max(polygons(table.floor(BIG_BASE_CM / 2).roomy), key=lambda region: region.area)
    for zone, spots in enumerate(big_spots):
        if len(packed(spots[holds(field, spots)], most, BIG_BASE_CM)) < most:
            found.append(f"a gang on big bases cannot get out of zone {zone}")
    radius = rules.table.base_cm / 2
    spots = [layout.home_spots(zone, radius)[::7] for zone in zones]
    for ours, theirs in permutations(zones, 2):
        a, b = spots[ours], spots[theirs]
        pairs = np.repeat(a, len(b), axis=0), np.tile(b, (len(a), 1))
        seen = in_sight(table, *(Bases.on_level(at, radius, None) for at in pairs))
        if seen.reshape(len(a), -1).any(axis=1).mean() >= 0.5:
            found.append(f"zone {ours} is in sight of zone {theirs}")
    fallout = shapely.union_all([area.outline() for area in map_.fallout_areas])
    loot = [shapely.Point(marker.at) for marker in map_.hiding_places]
    loot += [piece.outline() for piece in map_.terrain if piece.hiding_place]
    if not shapely.intersects(fallout, loot).all():
        found.append("some loot is outside the fallout")
    return found

"""Choosing where the loot lies, and laying the fallout over it."""

from collections.abc import Sequence
from itertools import count

import numpy as np
import shapely
from msgspec import structs
from shapely.geometry.base import BaseGeometry

from sim.content.layout import home_zone
from sim.content.maps import Map, Shape
from sim.geometry.shapes import Flags, Floats, Point, polygons
from sim.mapmaking.site import Site, big_base_cm, tidy
from sim.mapmaking.standards import MOST_UNFAIR_CM, hiding_places, unfairness_cm, walks_cm

_CM2_A_PLACE = 1080
_FEWEST_PLACES = 8
_APART_CM = 7
_FROM_EDGE_CM = 2
# No loot is nearer to a home zone, as the crow flies, than this share of the table's width.
_FROM_HOME = 0.15
# Evening out stops here, since it would otherwise draw all the loot to the half-way line.
_FAIR_ENOUGH_CM = 2.0
_FALLOUT_CM = 9.0


def hide_loot(draft: Map, site: Site, common_ground: BaseGeometry) -> Map | None:
    """The draft with only a fair choice of its hiding places, if it offers one."""
    places = np.array(hiding_places(draft))
    wanted = max(_FEWEST_PLACES, round(site.outline.area / _CM2_A_PLACE))
    if len(places) < wanted:
        return None
    walks = walks_cm(draft, site.rules)
    homes = shapely.union_all([home_zone(draft, zone) for zone in range(len(walks))])
    reach_cm = big_base_cm(site.rules) / 2 + site.rules.table.contact_cm
    usable = np.isfinite(walks).all(axis=0) & shapely.dwithin(places, common_ground, reach_cm)
    usable &= ~shapely.dwithin(places, homes, _FROM_HOME * site.width_cm)
    usable &= shapely.within(places, site.outline.buffer(-_FROM_EDGE_CM))
    # Markers come first, or the many wrecks would leave the buildings bare.
    markers, offered = len(draft.hiding_places), np.flatnonzero(usable).tolist()
    order = sorted(offered, key=lambda index: site.chance.between(0, 1) + 0.2 * (index >= markers))
    chosen = _fair_choice(order, wanted, walks, shapely.dwithin(places[:, None], places, _APART_CM))
    if len(chosen) < wanted or unfairness_cm(walks[:, chosen]) > MOST_UNFAIR_CM:
        return None
    numbers = count(markers)
    return structs.replace(
        draft,
        hiding_places=tuple(m for index, m in enumerate(draft.hiding_places) if index in chosen),
        terrain=tuple(
            structs.replace(piece, hiding_place=piece.hiding_place and next(numbers) in chosen)
            for piece in draft.terrain
        ),
        fallout_areas=_fallout(places[chosen].tolist(), site.chokepoints),
    )


def _fair_choice(order: list[int], wanted: int, walks: Floats, crowded: Flags) -> list[int]:
    """The first that are apart; and then the best swap, for as long as one is needed and helps."""
    chosen: list[int] = []
    for index in order:
        if len(chosen) < wanted and not crowded[index, chosen].any():
            chosen.append(index)

    def unfairness(choice: list[int]) -> float:
        return unfairness_cm(walks[:, choice])

    while len(chosen) == wanted and unfairness(chosen) > _FAIR_ENOUGH_CM:
        rests = [[index for index in chosen if index != dropped] for dropped in chosen]
        swaps = [[*rest, new] for rest in rests for new in order if not crowded[new, rest].any()]
        best = min(swaps, key=unfairness)
        if unfairness(best) >= unfairness(chosen):
            break
        chosen = best
    return chosen


def _fallout(loot: Sequence[BaseGeometry], chokepoints: Sequence[Point]) -> tuple[Shape, ...]:
    centres = [*(place.centroid for place in loot), *map(shapely.Point, chokepoints)]
    # Swollen and shrunk again, so that neighbours run together into a few plumes.
    plumes = shapely.union_all(shapely.buffer(centres, 2 * _FALLOUT_CM, quad_segs=4)).buffer(
        -_FALLOUT_CM, quad_segs=2
    )
    rims = (plume.exterior.simplify(1.5).coords[:-1] for plume in polygons(plumes.normalize()))
    return tuple(Shape(polygon=tuple((tidy(x), tidy(y)) for x, y in rim)) for rim in rims)

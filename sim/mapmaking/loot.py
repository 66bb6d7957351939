"""Choose where the loot lies, and lay the fallout over it."""

from collections.abc import Sequence
from itertools import count

import numpy as np
import shapely
from msgspec import structs
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from sim.content.layout import home_zone
from sim.content.maps import Map, Shape
from sim.geometry.shapes import Flags, Floats, Point, polygons, prepared
from sim.mapmaking.draft import MapDraft, big_base_cm, to_mm
from sim.mapmaking.standards import MOST_UNFAIR_CM, hiding_places, unfairness_cm, walks_cm

_CM2_PER_PLACE = 1080
_FEWEST_PLACES = 8
_APART_CM = 7
_FROM_EDGE_CM = 2
# By the number of home zones: no loot is nearer to one than this share of the table's width.
_FROM_HOME = {2: 0.15, 4: 0.12}
# Evening out stops here, since it would otherwise draw all the loot to the half-way line.
_FAIR_ENOUGH_CM = 1.5
_FALLOUT_CM = 9.0


def hide_loot(candidate: Map, draft: MapDraft, region: BaseGeometry) -> Map | None:
    """Return the map with only a fair choice of its hiding places, if it offers one."""
    wanted = max(_FEWEST_PLACES, round(draft.outline.area / _CM2_PER_PLACE))
    everywhere = np.array(hiding_places(candidate))
    markers = len(candidate.hiding_places)
    # Those built first tend to be kept, or verges and wrecks would leave the buildings bare.
    offered = sorted(
        np.flatnonzero(_suitable(everywhere, candidate, draft, region)).tolist(),
        key=lambda index: draft.rng.between(0, 1) + 0.4 * index / len(everywhere),
    )
    if len(offered) < wanted:
        return None
    places = everywhere[offered]
    walks = walks_cm(candidate, draft.rules, places.tolist())
    crowded = shapely.dwithin(places[:, None], places, _APART_CM)
    reachable = np.flatnonzero(np.isfinite(walks).all(axis=0)).tolist()
    choice = _fair_choice(reachable, wanted, walks, crowded)
    if len(choice) < wanted or unfairness_cm(walks[:, choice]) > MOST_UNFAIR_CM:
        return None
    chosen = [offered[index] for index in choice]
    numbers = count(markers)
    return structs.replace(
        candidate,
        hiding_places=tuple(
            m for index, m in enumerate(candidate.hiding_places) if index in chosen
        ),
        terrain=tuple(
            structs.replace(piece, hiding_place=piece.hiding_place and next(numbers) in chosen)
            for piece in candidate.terrain
        ),
        fallout_areas=_fallout(places[choice].tolist(), draft.chokepoints),
    )


def _suitable(
    places: NDArray[np.object_], candidate: Map, draft: MapDraft, region: BaseGeometry
) -> Flags:
    """Flag the (n,) places that a big base can reach, well on the table and far from homes."""
    homes = [home_zone(candidate, zone) for zone in range(len(candidate.home_zones))]
    reach_cm = big_base_cm(draft.rules) / 2 + draft.rules.table.contact_cm
    from_home_cm = _FROM_HOME[len(homes)] * draft.width_cm
    return np.asarray(
        shapely.dwithin(prepared(region), places, reach_cm)
        & shapely.within(places, draft.outline.buffer(-_FROM_EDGE_CM))
        & ~shapely.dwithin(places, shapely.union_all(homes), from_home_cm)
    )


def _fair_choice(order: list[int], wanted: int, walks: Floats, crowded: Flags) -> list[int]:
    """Take the first places that are apart, then swap while that makes the choice fairer.

    `walks` is (homes, places) in cm, and `crowded` is (places, places).
    """
    chosen: list[int] = []
    for index in order:
        if len(chosen) < wanted and not crowded[index, chosen].any():
            chosen.append(index)

    while len(chosen) == wanted and (worst := unfairness_cm(walks[:, chosen])) > _FAIR_ENOUGH_CM:
        rests = [[index for index in chosen if index != dropped] for dropped in chosen]
        free = [np.asarray(~crowded[:, rest].any(axis=1)) for rest in rests]
        swaps = [
            [*rest, new] for rest, ok in zip(rests, free, strict=True) for new in order if ok[new]
        ]
        results = unfairness_cm(walks[:, swaps])
        if results.min() >= worst:
            break
        chosen = swaps[results.argmin()]
    return chosen


def _fallout(loot: Sequence[BaseGeometry], chokepoints: Sequence[Point]) -> tuple[Shape, ...]:
    centres = [*(place.centroid for place in loot), *map(shapely.Point, chokepoints)]
    # Swollen and shrunk again, so that neighbours run together into a few plumes.
    plumes = shapely.union_all(shapely.buffer(centres, 2 * _FALLOUT_CM, quad_segs=4)).buffer(
        -_FALLOUT_CM, quad_segs=2
    )
    rims = (plume.exterior.simplify(1.5).coords[:-1] for plume in polygons(plumes.normalize()))
    return tuple(Shape(polygon=tuple((to_mm(x), to_mm(y)) for x, y in rim)) for rim in rims)

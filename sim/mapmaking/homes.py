"""Place home zones, each behind a wall with more than one way out."""

import math
from collections.abc import Sequence
from itertools import cycle

from sim.content.maps import GroundLook, HomeZone, TerrainLook
from sim.geometry.shapes import Point, bearing_deg, between
from sim.mapmaking.draft import BIG_BASE_CM, Frame, MapDraft, corners, to_mm
from sim.mapmaking.plot import Plot

_STRIP_CM = 12.0, 28.0
_CORNER_CM = 17.0
# From the edge of a zone to the middle of its wall.
_SET_BACK_CM = 2.0
_HEAP_CM = 2.0
_HEAPS: tuple[TerrainLook, ...] = ("rock", "scrap")
_FLOORS: dict[TerrainLook, GroundLook] = {"brick": "boards", "steel": "plating"}
_ENDS = ("West", 0), ("East", 180)
_CORNERS = (
    ("North-west", -1, -1),
    ("South-east", 1, 1),
    ("North-east", 1, -1),
    ("South-west", -1, 1),
)


def place_homes(draft: MapDraft, zones: int, walls: Sequence[TerrainLook]) -> None:
    """Place the home zones, opposite ones first, since two gangs take the first two."""
    # Room for a full gang in ranks, and for one on big bases if they huddle.
    figures, rank_cm = draft.rules.gangs.most_figures, draft.rules.table.base_cm + 1
    huddle_cm2 = 1.25 * figures * BIG_BASE_CM**2
    if zones == 2:
        growth = max(1, math.sqrt(huddle_cm2 / math.prod(_STRIP_CM)))
        depth_cm = max(_STRIP_CM[0] * growth, 2 * rank_cm)
        ranks = math.ceil(figures / (depth_cm // rank_cm))
        _ends(draft, walls, depth_cm, max(_STRIP_CM[1] * growth, ranks * rank_cm))
    else:
        ranks = math.ceil(math.sqrt(figures))
        _corners(draft, walls, max(_CORNER_CM, math.sqrt(huddle_cm2), ranks * rank_cm))


def _ends(draft: MapDraft, walls: Sequence[TerrainLook], depth_cm: float, length_cm: float) -> None:
    rng = draft.rng
    shift_cm = rng.sign() * rng.between(0.45, 0.9) * (draft.height_cm - length_cm) / 2
    for (name, turn), wall in zip(_ENDS, cycle(rng.shuffled(walls))):
        frame = Frame(draft.centre, turn).moved((depth_cm - draft.width_cm) / 2, shift_cm)
        plot = _home(Plot(draft, frame, depth_cm, length_cm), name, wall)
        x, y = depth_cm / 2 + _SET_BACK_CM, length_cm / 2 + _SET_BACK_CM
        gate = rng.about(y / 3)
        for side in (-1, 1):
            jamb = x, gate + side * (draft.passage_cm / 2 + 0.5)
            _build_screen(plot, wall, [(x - rng.between(3, 6), side * y), (x, side * y), jamb])


def _corners(draft: MapDraft, walls: Sequence[TerrainLook], side_cm: float) -> None:
    """Place four homes, each with one gate to the middle and a masked one by the table's edge."""
    rng = draft.rng
    edge, front = -side_cm / 2, side_cm / 2 + _SET_BACK_CM
    gate_cm, cut_cm = draft.passage_cm, (draft.passage_cm + 1) / math.sqrt(2)
    mask = front + draft.passage_cm + 2
    for (name, east, south), wall in zip(_CORNERS, cycle(rng.shuffled(walls))):
        at = east * (draft.width_cm - side_cm) / 2, south * (draft.height_cm - side_cm) / 2
        plot = _home(Plot(draft, Frame(draft.centre).moved(*at), side_cm, side_cm), name, wall)
        mask_cm = gate_cm + rng.between(6.5, 8)
        screens = (
            (wall, [(edge - 1, front), (front - cut_cm, front)]),
            (wall, [(front, edge + gate_cm), (front, front - cut_cm)]),
            (rng.one_of((wall, *_HEAPS)), [(mask, edge - 3), (mask, edge + mask_cm)]),
        )
        for look, run in screens:
            _build_screen(plot, look, [(-east * x, -south * y) for x, y in run])
        draft.claim(plot.frame.moved(-east * mask, -south * edge).box(2, 2 * mask_cm))


def _home(plot: Plot, name: str, wall: TerrainLook) -> Plot:
    size = to_mm(plot.width_cm), to_mm(plot.depth_cm)
    plot.draft.home_zones.append(HomeZone(name=name, at=plot.frame.origin, size=size))
    walled = [cm + 2 * _SET_BACK_CM for cm in size]
    plot.draft.claim(plot.frame.box(*walled))
    if wall not in _HEAPS:
        plot.floor(_FLOORS.get(wall, "tiles"), corners(*walled))
    return plot


def _build_screen(plot: Plot, look: TerrainLook, run: Sequence[Point]) -> None:
    """Build a wall along the run, or a long heap along its last leg."""
    if look not in _HEAPS:
        plot.line(look, run)
        return
    start, end = run[-2:]
    heap = plot.part(between(start, end, 0.5), 0, 0, bearing_deg(start, end))
    half_cm, rng = math.dist(start, end) / 2, plot.rng
    left, right = (
        [
            (side * share * half_cm, side * _HEAP_CM * rng.between(0.5, 1))
            for share in (-0.9, -0.5, 0, 0.4, 0.9)
        ]
        for side in (-1, 1)
    )
    heap.mass(look, [(half_cm, 0), *left, (-half_cm, 0), *right])

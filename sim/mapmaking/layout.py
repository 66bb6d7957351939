"""Lay a table out as a place would grow: roads first, then what fronts them, then the rest."""

from collections.abc import Iterator
from itertools import product

import shapely

from sim.mapmaking.draft import Frame, MapDraft
from sim.mapmaking.homes import place_homes
from sim.mapmaking.plot import Feature, Plot
from sim.mapmaking.roads import VERGE_CM, dig_drains, lay_roads, offer_verge_loot, place_wrecks
from sim.mapmaking.themes import Theme

_STEP_CM = 2.0
_LEAST_ON_TABLE = 0.75
_CM2_PER_TRY = 40
_CM2_PER_DRIFT = 2000
# How far towards its fullest size a feature is tried, in turn.
_SHRINKING = 1.0, 0.5, 0.0


def lay_out(draft: MapDraft, theme: Theme, zones: int, crowding: float) -> bool:
    """Fill the table, and say whether that worked. A `crowding` of 1 is the usual amount."""
    rng = draft.rng
    for frame in _random_frames(draft, _CM2_PER_DRIFT):
        drift = Plot(draft, frame)
        outline = drift.blob((0, 0), rng.between(7, 13), stretch=1.5, ragged=0.4)
        drift.floor(rng.one_of(theme.drifts), outline)
    place_homes(draft, zones, theme.home_walls)
    if not lay_roads(draft, theme):
        return False
    # The corners of a table would otherwise see each other across it.
    if zones > 2 or rng.happens(theme.landmark_share):
        frame = Frame(draft.centre, draft.roads[0].frame.angle)
        plot = Plot(draft, frame, *_size(theme.landmark, rng.between(0, 1)))
        draft.claim(shapely.Point(draft.centre).buffer(plot.width_cm / 2, quad_segs=3))
        theme.landmark.build(plot)
    alley_cm = draft.passage_cm + 1 + 12 * max(0, 1 - crowding)
    first, *others = theme.plots
    for kerb in _kerbs(draft, alley_cm):
        if _build_by_road(draft, kerb, [first], theme.askew_deg, alley_cm):
            break
    dig_drains(draft, theme)
    queue = rng.shuffled(others)
    for kerb in _kerbs(draft, alley_cm):
        _build_by_road(draft, kerb, queue, theme.askew_deg, alley_cm)
    place_wrecks(draft, theme, crowding)
    _fill(draft, queue, theme.askew_deg, draft.passage_cm / min(crowding, 1) ** 2)
    fillers_apart_cm = max(draft.passage_cm - 1, draft.passage_cm / crowding)
    _fill(draft, rng.shuffled(theme.fillers), theme.askew_deg + 8, fillers_apart_cm)
    if zones > 2 or crowding < 1:
        offer_verge_loot(draft)
    return True


def _kerbs(draft: MapDraft, alley_cm: float) -> Iterator[Frame]:
    """Yield spots beside each road that have room behind them, from the middle outwards."""
    for road in draft.roads:
        stops = range(round(road.start_cm / _STEP_CM), round(road.end_cm / _STEP_CM))
        for side in draft.rng.shuffled((0, 180)):
            for stop in sorted(stops, key=abs):
                middle = road.frame.moved(stop * _STEP_CM, 0, side)
                kerb = middle.moved(0, road.width_cm / 2 + VERGE_CM)
                if draft.has_room_at(kerb.point(0, 5), alley_cm + 3):
                    yield kerb


def _build_by_road(
    draft: MapDraft, kerb: Frame, queue: list[Feature], askew_deg: float, alley_cm: float
) -> bool:
    """Build the first or second of the queue facing the road, as large as will fit."""
    rng = draft.rng
    for feature, most in product(queue[:2], _SHRINKING):
        width_cm, depth_cm = _size(feature, most * rng.between(0.6, 1))
        frame = kerb.moved(0, depth_cm / 2 + askew_deg / 8, rng.about(askew_deg))
        if _build_if_fits(Plot(draft, frame, width_cm, depth_cm), feature, queue, alley_cm):
            return True
    return False


def _fill(draft: MapDraft, queue: list[Feature], askew_deg: float, apart_cm: float) -> None:
    rng = draft.rng
    for spot in _random_frames(draft, _CM2_PER_TRY):
        if not draft.has_room_at(spot.origin, apart_cm + 2):
            continue
        angle = draft.roads[0].frame.angle + rng.one_of((0, 90, 180, 270)) + rng.about(askew_deg)
        for feature in queue[:3]:
            plot = Plot(draft, Frame(spot.origin, angle), *_size(feature, rng.between(0, 1)))
            if _build_if_fits(plot, feature, queue, apart_cm):
                break


def _random_frames(draft: MapDraft, cm2_each: float) -> Iterator[Frame]:
    rng = draft.rng
    for _ in range(round(draft.outline.area / cm2_each)):
        at = rng.between(0, draft.width_cm), rng.between(0, draft.height_cm)
        yield Frame(at, rng.between(0, 360))


def _size(feature: Feature, share: float) -> tuple[float, float]:
    (least_x, most_x), (least_y, most_y) = feature.width_cm, feature.depth_cm
    return least_x + share * (most_x - least_x), least_y + share * (most_y - least_y)


def _build_if_fits(plot: Plot, feature: Feature, queue: list[Feature], apart_cm: float) -> bool:
    """Build a feature if it fits, and send it to the back of the queue for variety."""
    draft, footprint = plot.draft, plot.frame.box(plot.width_cm, plot.depth_cm)
    fits = (
        draft.is_clear(footprint, apart_cm)
        and draft.is_off_road(footprint, VERGE_CM - 0.5)
        and draft.share_on_table(footprint) >= _LEAST_ON_TABLE
    )
    if fits:
        queue.remove(feature)
        queue.append(feature)
        draft.claim(footprint)
        feature.build(plot)
    return fits

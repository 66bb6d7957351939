"""Lay roads, the drains that run to them, and the wrecks that stand on them."""

import math

import shapely

from sim.mapmaking.draft import Frame, MapDraft, Road
from sim.mapmaking.plot import WRECKS_CM, Plot
from sim.mapmaking.themes import Theme

VERGE_CM = 2.5
_TRIES = 40
_SIDE_STREET_CM = 9.0
_BEND_EVERY_CM = 14
_CARGO_EVERY_CM = 16


def lay_roads(draft: MapDraft, theme: Theme) -> bool:
    """Lay a main road and streets off it. Return False if the homes leave it no way through."""
    rng, reach_cm = draft.rng, math.hypot(draft.width_cm, draft.height_cm) / 2 + 8
    for _ in range(_TRIES):
        angle = rng.one_of((0, 0, 0, 90)) + round(rng.about(24))
        frame = Frame(draft.centre, angle)
        if draft.is_clear((main := Road(frame, -reach_cm, reach_cm, theme.road_cm)).outline, 1):
            break
    else:
        return False
    draft.roads.append(main)
    draft.chokepoints.append(main.frame.origin)
    # Streets may make a staggered crossing, or only a fork. Tracks meet in the middle.
    turns = rng.shuffled((90, -90))[: rng.one_of((1, 2, 2))] if theme.side_streets else []
    for turn in turns:
        for _ in range(_TRIES):
            junction = main.frame.moved(rng.about(22) if theme.road == "road" else 0, 0, turn)
            street = Road(junction, 0, reach_cm, min(theme.road_cm, _SIDE_STREET_CM))
            if draft.is_clear(street.outline, 1):
                draft.roads.append(street)
                break
    _paint_roads(draft, theme)
    return True


def _paint_roads(draft: MapDraft, theme: Theme) -> None:
    for road in draft.roads:
        if theme.verge:
            ends = [(road.start_cm, 0), (road.end_cm, 0)]
            Plot(draft, road.frame).track(theme.verge, ends, road.width_cm + 2 * VERGE_CM)
    for road in reversed(draft.roads):
        plot = Plot(draft, road.frame)
        if theme.divided:
            for y in (-road.width_cm / 4, road.width_cm / 4):
                lanes = [(road.start_cm, y), (road.end_cm, y)]
                plot.track(theme.road, lanes, road.width_cm / 2 - 1)
        elif theme.road == "road":
            plot.track(theme.road, [(road.start_cm, 0), (road.end_cm, 0)], road.width_cm)
        else:
            steps = range(round(road.start_cm), round(road.end_cm), _BEND_EVERY_CM)
            plot.track(theme.road, [(x, draft.rng.about(2.2)) for x in steps], road.width_cm)


def dig_drains(draft: MapDraft, theme: Theme) -> None:
    """Dig drains in from the edges, across the short cuts from one home to the next."""
    rng, main = draft.rng, draft.roads[0]
    skew = (main.frame.angle + 45) % 90 - 45
    for inwards in (90, 270):
        for tries in range(_TRIES):
            edge = Frame(draft.centre, inwards).moved(-draft.height_cm / 2, 0)
            # As long as there is room for, since a short drain is no reason to jump.
            mouth = edge.moved(0, rng.about(draft.width_cm / 5), skew)
            length_cm = draft.height_cm * (0.4 - 0.24 * tries / _TRIES)
            bed = mouth.moved(length_cm / 2, 0).box(length_cm, draft.leap_cm + 1)
            if draft.is_off_road(bed, 1) and draft.is_clear(bed, draft.passage_cm):
                plot = Plot(draft, mouth)
                course = [(-2, 0), (length_cm / 2, rng.about(1.2)), (length_cm, 0)]
                plot.track("mud", course, draft.leap_cm + 4)
                plot.line(theme.drain, course, draft.leap_cm)
                bank_cm = rng.sign() * (draft.leap_cm / 2 + 2.6)
                plot.loot((rng.between(0.3, 0.9) * length_cm, bank_cm), "pipe")
                draft.chokepoints.append(mouth.point(length_cm + draft.passage_cm / 2, 0))
                draft.claim(bed)
                break


def place_wrecks(draft: MapDraft, theme: Theme, crowding: float) -> None:
    for road in draft.roads:
        length_cm = road.outline.intersection(draft.outline).area / road.width_cm
        rows = round(crowding * length_cm / theme.road_per_wreck_row_cm)
        for row in range(max(rows, road is draft.roads[0])):
            any(_place_wreck_row(draft, theme, road, 2 if row == 0 else 1) for _ in range(_TRIES))
        if theme.divided:
            _lay_central_barrier(draft, road)
        else:
            any(_roadblock(draft, road) for _ in range(_TRIES))


def offer_verge_loot(draft: MapDraft) -> None:
    """Offer loot along the verges, so that there is enough to choose a fair set from."""
    for road in draft.roads:
        for x in range(round(road.start_cm), round(road.end_cm), _CARGO_EVERY_CM):
            at = x + draft.rng.about(4), draft.rng.sign() * road.width_cm / 2
            if draft.has_room_at(road.frame.point(*at), 2):
                Plot(draft, road.frame).loot(at, "crate", "drum")


def _place_wreck_row(draft: MapDraft, theme: Theme, road: Road, fewest: int) -> bool:
    """Place wrecks nose to tail, each a leap from the next. Return False if there is no room."""
    rng = draft.rng
    looks = [rng.one_of(theme.wrecks) for _ in range(rng.one_of((fewest, fewest, 2, 3)))]
    length_cm = math.fsum(WRECKS_CM[look][0] + draft.leap_cm for look in looks) - draft.leap_cm
    lane = rng.sign()
    y = lane * road.width_cm * (rng.between(0.2, 0.36) if theme.divided else 0.22)
    slew = rng.about(35 if len(looks) == 1 else 7)
    frame = road.frame.moved(rng.between(road.start_cm, road.end_cm), y, slew + 90 - 90 * lane)
    footprint = frame.box(length_cm, 5.4)
    if not (draft.outline.contains(footprint) and draft.is_clear(footprint, 3.2)):
        return False
    draft.claim(footprint)
    x = -length_cm / 2
    for look in looks:
        wreck_cm = WRECKS_CM[look][0]
        Plot(draft, frame).wreck(look, (x + wreck_cm / 2, rng.about(0.6)), rng.about(7))
        x += wreck_cm + draft.leap_cm
    return True


def _roadblock(draft: MapDraft, road: Road) -> bool:
    rng = draft.rng
    at = rng.between(road.start_cm, road.end_cm), rng.about(road.width_cm / 4)
    plot = Plot(draft, road.frame.moved(*at, rng.sign() * 90 + rng.about(12)))
    footprint = plot.frame.box(8, 2.5)
    if not (draft.outline.contains(footprint) and draft.is_clear(footprint, draft.passage_cm)):
        return False
    draft.claim(footprint)
    plot.line(rng.one_of(("sandbags", "barrier")), [(-4, 0.5), (0, -0.5), (4, 0.5)])
    plot.loot((0, 2.6), "crate")
    return True


def _lay_central_barrier(draft: MapDraft, road: Road) -> None:
    """Lay a central barrier, with breaks in it and wherever a wreck stands."""
    x = road.start_cm
    while x < road.end_cm:
        end = x + draft.rng.between(9, 17)
        stretch = shapely.LineString([road.frame.point(x, 0), road.frame.point(end, 0)])
        if draft.is_clear(stretch, 1):
            Plot(draft, road.frame).line("barrier", [(x, 0), (end, 0)])
            draft.claim(stretch)
        x = end + draft.passage_cm + draft.rng.between(0, 4)

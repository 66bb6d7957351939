"""Lay roads, the drains that run to them, and the wrecks that stand on them."""

import math

import shapely

from sim.mapmaking.plot import WRECKS_CM, Plot
from sim.mapmaking.site import Frame, Road, Site
from sim.mapmaking.themes import Theme

VERGE_CM = 2.5
_TRIES = 40
_SIDE_STREET_CM = 9.0
_BEND_EVERY_CM = 14
_CARGO_EVERY_CM = 16


def lay_roads(site: Site, theme: Theme) -> bool:
    """Lay a main road and streets off it. Return False if the homes leave it no way through."""
    chance, reach_cm = site.chance, math.hypot(site.width_cm, site.height_cm) / 2 + 8
    for _ in range(_TRIES):
        angle = chance.one_of((0, 0, 0, 90)) + round(chance.about(24))
        frame = Frame(site.centre, angle)
        if site.is_clear((main := Road(frame, -reach_cm, reach_cm, theme.road_cm)).outline, 1):
            break
    else:
        return False
    site.roads.append(main)
    site.chokepoints.append(main.frame.origin)
    # Streets may make a staggered crossing, or only a fork. Tracks meet in the middle.
    turns = chance.shuffled((90, -90))[: chance.one_of((1, 2, 2))] if theme.side_streets else []
    for turn in turns:
        for _ in range(_TRIES):
            junction = main.frame.moved(chance.about(22) if theme.road == "road" else 0, 0, turn)
            street = Road(junction, 0, reach_cm, min(theme.road_cm, _SIDE_STREET_CM))
            if site.is_clear(street.outline, 1):
                site.roads.append(street)
                break
    _surface(site, theme)
    return True


def _surface(site: Site, theme: Theme) -> None:
    for road in site.roads:
        if theme.verge:
            ends = [(road.start_cm, 0), (road.end_cm, 0)]
            Plot(site, road.frame).track(theme.verge, ends, road.width_cm + 2 * VERGE_CM)
    for road in reversed(site.roads):
        plot = Plot(site, road.frame)
        if theme.divided:
            for y in (-road.width_cm / 4, road.width_cm / 4):
                lanes = [(road.start_cm, y), (road.end_cm, y)]
                plot.track(theme.road, lanes, road.width_cm / 2 - 1)
        elif theme.road == "road":
            plot.track(theme.road, [(road.start_cm, 0), (road.end_cm, 0)], road.width_cm)
        else:
            steps = range(round(road.start_cm), round(road.end_cm), _BEND_EVERY_CM)
            plot.track(theme.road, [(x, site.chance.about(2.2)) for x in steps], road.width_cm)


def dig_drains(site: Site, theme: Theme) -> None:
    """Dig drains in from the edges, across the short cuts from one home to the next."""
    chance, main = site.chance, site.roads[0]
    skew = (main.frame.angle + 45) % 90 - 45
    for inwards in (90, 270):
        for tries in range(_TRIES):
            edge = Frame(site.centre, inwards).moved(-site.height_cm / 2, 0)
            # As long as there is room for, since a short drain is no reason to jump.
            mouth, length_cm = (
                edge.moved(0, chance.about(site.width_cm / 5), skew),
                site.height_cm * (0.4 - 0.24 * tries / _TRIES),
            )
            bed = mouth.moved(length_cm / 2, 0).box(length_cm, site.leap_cm + 1)
            if site.is_off_road(bed, 1) and site.is_clear(bed, site.passage_cm):
                plot = Plot(site, mouth)
                course = [(-2, 0), (length_cm / 2, chance.about(1.2)), (length_cm, 0)]
                plot.track("mud", course, site.leap_cm + 4)
                plot.line(theme.drain, course, site.leap_cm)
                bank_cm = chance.sign() * (site.leap_cm / 2 + 2.6)
                plot.loot((chance.between(0.3, 0.9) * length_cm, bank_cm), "pipe")
                site.chokepoints.append(mouth.point(length_cm + site.passage_cm / 2, 0))
                site.claim(bed)
                break


def jam_roads(site: Site, theme: Theme, crowding: float) -> None:
    for road in site.roads:
        length_cm = road.outline.intersection(site.outline).area / road.width_cm
        knots = round(crowding * length_cm / theme.road_a_knot_cm)
        for knot in range(max(knots, road is site.roads[0])):
            any(_knot(site, theme, road, 2 if knot == 0 else 1) for _ in range(_TRIES))
        if theme.divided:
            _part_carriageways(site, road)
        else:
            any(_roadblock(site, road) for _ in range(_TRIES))


def spill_cargo(site: Site) -> None:
    """Offer loot along the verges, so that there is enough to choose a fair set from."""
    for road in site.roads:
        for x in range(round(road.start_cm), round(road.end_cm), _CARGO_EVERY_CM):
            at = x + site.chance.about(4), site.chance.sign() * road.width_cm / 2
            if site.has_room_at(road.frame.point(*at), 2):
                Plot(site, road.frame).loot(at, "crate", "drum")


def _knot(site: Site, theme: Theme, road: Road, fewest: int) -> bool:
    """Place wrecks nose to tail, each a leap from the next. Return False if there is no room."""
    chance = site.chance
    looks = [chance.one_of(theme.wrecks) for _ in range(chance.one_of((fewest, fewest, 2, 3)))]
    length_cm = math.fsum(WRECKS_CM[look][0] + site.leap_cm for look in looks) - site.leap_cm
    lane = chance.sign()
    y = lane * road.width_cm * (chance.between(0.2, 0.36) if theme.divided else 0.22)
    slew = chance.about(35 if len(looks) == 1 else 7)
    frame = road.frame.moved(chance.between(road.start_cm, road.end_cm), y, slew + 90 - 90 * lane)
    footprint = frame.box(length_cm, 5.4)
    if not (site.outline.contains(footprint) and site.is_clear(footprint, 3.2)):
        return False
    site.claim(footprint)
    x = -length_cm / 2
    for look in looks:
        wreck_cm = WRECKS_CM[look][0]
        Plot(site, frame).wreck(look, (x + wreck_cm / 2, chance.about(0.6)), chance.about(7))
        x += wreck_cm + site.leap_cm
    return True


def _roadblock(site: Site, road: Road) -> bool:
    chance = site.chance
    at = chance.between(road.start_cm, road.end_cm), chance.about(road.width_cm / 4)
    plot = Plot(site, road.frame.moved(*at, chance.sign() * 90 + chance.about(12)))
    footprint = plot.frame.box(8, 2.5)
    if not (site.outline.contains(footprint) and site.is_clear(footprint, site.passage_cm)):
        return False
    site.claim(footprint)
    plot.line(chance.one_of(("sandbags", "barrier")), [(-4, 0.5), (0, -0.5), (4, 0.5)])
    plot.loot((0, 2.6), "crate")
    return True


def _part_carriageways(site: Site, road: Road) -> None:
    """Lay a central barrier, with breaks in it and wherever a wreck stands."""
    x = road.start_cm
    while x < road.end_cm:
        end = x + site.chance.between(9, 17)
        stretch = shapely.LineString([road.frame.point(x, 0), road.frame.point(end, 0)])
        if site.is_clear(stretch, 1):
            Plot(site, road.frame).line("barrier", [(x, 0), (end, 0)])
            site.claim(stretch)
        x = end + site.passage_cm + site.chance.between(0, 4)

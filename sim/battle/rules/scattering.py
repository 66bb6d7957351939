"""Where the discs fall: at random, but fairly between the home zones."""

import numpy as np

from sim.battle.dice import Fate
from sim.battle.state import State
from sim.content.layout import Layout, packed, scatter
from sim.geometry.shapes import Circle, Floats, Point, as_array, inside

_TRIES = 10
_WIDENINGS = (1, 1.25, 1.5)


def disc_centres(state: State, fate: Fate, roll: int) -> list[Point]:
    """Return two for each hotspot, with as many of a scenario's extra ones as will fit."""
    areas = _areas(state)
    for extra in range(state.setup.scenario.fallout.extra_hotspots, -1, -1):
        for spots in areas:
            if layouts := _layouts(state, fate, spots, 2 * (roll + extra)):
                return _fairest(state.setup.layout, layouts)
    # Chance has failed on a cramped table. The map check made sure that this packing fits.
    every_zone = Layout(state.setup.map, state.rules, range(len(state.setup.map.home_zones)))
    return packed(every_zone.disc_spots(in_fallout=False), 2 * roll, state.rules.set_up.disc_cm)


def _layouts(state: State, fate: Fate, spots: Floats, count: int) -> list[list[Point]]:
    rules, layouts, failures = state.rules.set_up, list[list[Point]](), 0
    while len(layouts) < rules.disc_layouts and failures < _TRIES:
        if len(centres := scatter(spots, count, rules.disc_cm, fate.pick)) == count:
            layouts.append(centres)
        else:
            failures += 1
    return layouts


def _fairest(layout: Layout, layouts: list[list[Point]]) -> list[Point]:
    """Return the one in which the gangs' walks to all the discs add up most nearly the same."""
    return min(layouts, key=lambda centres: np.ptp(layout.walks_cm(as_array(centres)).sum(axis=1)))


def _areas(state: State) -> list[Floats]:
    """Return where to try in turn: round the objectives, between the homes, and anywhere.

    Each of the last two is tried first within the map's fallout areas.
    """
    layout = state.setup.layout
    fallout, anywhere = (layout.disc_spots(in_fallout=each) for each in (True, False))
    between = [spots[layout.between_homes(spots)] for spots in (fallout, anywhere)]
    areas = [*between, fallout, anywhere]
    if within_cm := state.setup.scenario.fallout.within_cm:
        sites = [o.at for o in state.prizes.values()] + [o.at for o in state.grounds.values()]
        rings = ([Circle(at, within_cm * wider) for at in sites] for wider in _WIDENINGS)
        areas = [anywhere[inside(ring, anywhere).any(axis=1)] for ring in rings] + areas
    # What lies at a disc's centre must not hide a prize or a marker.
    things = [*state.prizes.values(), *(p for p in state.places.values() if p.terrain is None)]
    taken = [Circle(thing.at, state.rules.set_up.marker_cm) for thing in things]
    return [spots[~inside(taken, spots).any(axis=1)] for spots in areas]

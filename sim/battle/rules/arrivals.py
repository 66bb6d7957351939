"""The alarm, and where and when creatures come."""

import math
from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from sim.battle import events as ev
from sim.battle.commands import Deploy
from sim.battle.rules import caches, set_up
from sim.battle.rules.contact import blockers
from sim.battle.setup import WILDS
from sim.battle.state import State
from sim.content.layout import home_zone
from sim.content.scenarios import Wave
from sim.geometry.shapes import Circle, Floats, Point, as_array, inside, lengths, rounded

_BURROWS = 3
# A burrow has room round it for a large base.
_BURROW_RADIUS_CM = 3.0
_RING_POINTS = 36
_NEAR_CM = 25


def begin(state: State) -> ev.Events:
    """Mark the burrows, and set down the creatures that are there from the start."""
    if not state.setup.waves:
        return
    yield from map(ev.BurrowMarked, _burrows(state))
    yield from _mark(state)
    yield from arrive(state)


def raise_alarm(state: State) -> ev.Events:
    """At the end of a turn. A wave that it reaches is marked, and comes a turn later."""
    if state.setup.waves:
        yield ev.AlarmRose(state.alarm + state.rules.noise.alarm_a_turn)
        yield from _mark(state)


def waiting(state: State) -> list[tuple[Wave, list[str]]]:
    """Return the waves that have neither come nor been marked, with the ids of their figures."""
    known, ids, found = {*state.figures, *dict(state.arrivals)}, iter(state.setup.waves), []
    for wave in state.setup.scenario.waves:
        figures = [next(ids) for _ in range(state.setup.creatures[wave.creature].count)]
        if known.isdisjoint(figures):
            found.append((wave, figures))
    return found


def arrive(state: State) -> ev.Events:
    """Each comes as near to its mark as it can. One that finds no room waits."""
    for figure, mark in state.arrivals:
        if at := _room_near(state, figure, mark):
            wave, event = (
                state.setup.waves[figure],
                set_up.deployment(state, WILDS, Deploy(figure, at)),
            )
            yield replace(event, wounds=min(event.wounds, wave.wounds or event.wounds))
            if wave.ring_cm:
                yield ev.CreatureTurned(figure, None, _middle_of_the_gang(state))


def _mark(state: State) -> Iterator[ev.ArrivalsMarked]:
    for wave, figures in waiting(state):
        if wave.alarm <= state.alarm and (places := _places(state, wave, len(figures))):
            yield ev.ArrivalsMarked(tuple(figures), tuple(places))


def _places(state: State, wave: Wave, count: int) -> list[Point]:
    if wave.ring_cm:
        return _ring(state, wave.ring_cm, count)
    lairs = {
        "burrow": state.burrows,
        "hotspot": [disc.at for disc in state.discs.values() if disc.hot],
        "cache": [cache.at for cache in caches.lying(state)] or state.burrows,
    }[state.setup.creatures[wave.creature].lair]
    drawn_to = state.last_noise or (state.table.width_cm / 2, state.table.height_cm / 2)
    return [min(lairs, key=lambda at: math.dist(at, drawn_to))] * count if lairs else []


def _ring(state: State, radius_cm: float, count: int) -> list[Point]:
    """Spread them evenly over the part of it that is on the table, and off any that came before."""
    ring = Circle(_middle_of_the_gang(state), radius_cm).rim(_RING_POINTS).round(2)
    taken = [figure.base.grown(_BURROW_RADIUS_CM) for figure in state.members(WILDS)]
    ring = ring[state.table.floor(_BURROW_RADIUS_CM).fits(ring, taken)]
    if not len(ring):
        return []
    exit_ = state.setup.way_out(state.setup.sides[0].id).centroid
    return _spread(ring, int(lengths(ring - (exit_.x, exit_.y)).argmin()), count)


def _burrows(state: State) -> list[Point]:
    """Far apart, as far from one gang as from the next, and clear of the discs."""
    layout = state.setup.layout
    spots = layout.marker_spots()[::7]
    spots = spots[state.table.floor(_BURROW_RADIUS_CM).fits(spots)]
    if not len(spots):
        return []
    nearest_cm, next_cm = np.sort(layout.walks_cm(spots), axis=0)[:2]
    discs = [disc.circle.grown(_BURROW_RADIUS_CM) for disc in state.discs.values()]
    costs_cm = next_cm - nearest_cm + _NEAR_CM * inside(discs, spots).any(axis=1)
    spots = spots[costs_cm <= np.quantile(costs_cm, 0.1)]
    middle = state.table.width_cm / 2, state.table.height_cm / 2
    return list(dict.fromkeys(_spread(spots, int(lengths(spots - middle).argmin()), _BURROWS)))


def _spread(spots: Floats, first: int, count: int) -> list[Point]:
    chosen = [rounded(spots[first])]
    while len(chosen) < count:
        apart_cm = lengths(spots[:, None] - as_array(chosen)).min(axis=1)
        chosen.append(rounded(spots[apart_cm.argmax()]))
    return chosen


def _middle_of_the_gang(state: State) -> Point:
    side = state.setup.sides[0]
    home = home_zone(state.setup.map, side.zone).centroid
    standing = [figure.at for figure in state.members(side.id) if figure.standing]
    return rounded(as_array(standing or [(home.x, home.y)]).mean(axis=0))


def _room_near(state: State, figure: str, mark: Point) -> Point | None:
    """Never on top of a cache, which nobody could then reach."""
    radius = state.setup.base_cm(state.setup.side(WILDS).profiles[figure]) / 2
    others = [Circle(cache.at, 2 * radius) for cache in caches.lying(state)]
    spots = state.table.floor(radius).spots_near(
        mark, others + blockers(state, radius, None), _NEAR_CM
    )
    return rounded(spots[0]) if len(spots) else None

"""The next step on a long way, found quickly rather than perfectly."""

import math

import numpy as np

from sim.battle import commands as cmd
from sim.battle.rules import flying, leaping, movement, radiation
from sim.battle.rules.contact import floor_of, in_the_way
from sim.battle.state import Figure, State
from sim.geometry.floor import Floor
from sim.geometry.hops import Hop
from sim.geometry.lattice import Lattice, lattice_of
from sim.geometry.paths import cut_short, route
from sim.geometry.shapes import EPSILON, Circle, Floats, Path, enters, inside, lengths, rounded

# Of the places that would do, only this many of the nearest are tried.
_MOST_GOALS = 24


def next_step(state: State, figure: Figure, goals: Floats, limit_cm: float) -> cmd.Command | None:
    """Towards one of some points on the ground. It has yet to be checked."""
    if state.flies(figure):
        safe = goals[~inside(_discs_to_avoid(state, figure), goals).any(axis=1)]
        flight = flying.towards(state, figure, safe if len(safe) else goals, limit_cm)
        return cmd.Move(figure.id, flight) if flight else None
    path = _walk(state, figure, goals)
    if path is None and (hop := _first_hop(state, figure, goals)):
        if hop.start == figure.at:
            return _over(state, figure, hop)
        path = _walk(state, figure, np.array([hop.start]))
    if path is None:
        return None
    floor, rough_factor = floor_of(state, figure), state.rules.table.rough_factor
    path = cut_short(floor, path, in_the_way(state, figure), rough_factor, limit_cm)
    return cmd.Move(figure.id, path)


def _walk(state: State, figure: Figure, goals: Floats) -> Path | None:
    """Round every disc that could do harm, unless the way ends on it or there is no other."""
    floor, rough_factor = floor_of(state, figure), state.rules.table.rough_factor
    others, discs = in_the_way(state, figure), _discs_to_avoid(state, figure)
    goals = goals[floor.fits(goals, others)]
    if not len(goals):
        return None
    safe = ~inside(discs, goals).any(axis=1)
    if safe.any():
        goals = goals[safe]
    else:
        discs = [disc for disc in discs if not inside([disc], goals).any()]
    goals = goals[lengths(goals - figure.at).argsort(kind="stable")[:_MOST_GOALS]]
    here, obstacles = np.array([figure.at]), others + discs
    straight_cm = _legs_cm(floor, here, goals, obstacles, rough_factor)
    if straight_cm.min() <= math.dist(figure.at, goals[0]) + figure.radius:
        return figure.at, rounded(goals[straight_cm.argmin()])
    for avoided in (obstacles, others):
        if (points := _by_lattice(state, figure, goals, avoided)) is not None:
            return _pulled_taut(floor, points, avoided, rough_factor)
    # The exact search is several times slower, but finds gaps that the lattice has no link through.
    return route(floor, figure.at, goals, others, rough_factor)


def _discs_to_avoid(state: State, figure: Figure) -> list[Circle]:
    if radiation.protection(state, figure) in radiation.LASTING:
        return []
    risky = (disc for disc in state.discs.values() if radiation.hot_chance(state, disc))
    footprints = (radiation.footprint(disc, figure) for disc in risky)
    return [disc for disc in footprints if math.dist(disc.at, figure.at) >= disc.radius]


def _by_lattice(
    state: State, figure: Figure, goals: Floats, obstacles: list[Circle]
) -> Floats | None:
    """The points of a walk from the figure to a goal, through the lattice's spots."""
    lattice, here = lattice_of(state.table, figure.radius), np.array([figure.at])
    # No link is free, so the descent below cannot circle.
    weights = lattice.weights_on_foot(state.rules.table.rough_factor) + EPSILON
    for obstacle in obstacles:
        weights[lattice.links_entering(obstacle)] = np.inf
    first_cm, last_cm = (_ties_cm(lattice, figure, ends, obstacles) for ends in (here, goals))
    final_cm = last_cm.min(axis=0)
    left_cm = lattice.costs_to(final_cm, weights)
    spots = [int((first_cm[0] + left_cm).argmin())]
    if not math.isfinite(first_cm[0, spots[0]] + left_cm[spots[0]]):
        return None
    while left_cm[spots[-1]] < final_cm[spots[-1]]:
        links = np.flatnonzero(lattice.sources == spots[-1])
        onward = lattice.targets[links]
        spots.append(int(onward[(weights[links] + left_cm[onward]).argmin()]))
    return np.concatenate([here, lattice.points[spots], goals[[last_cm[:, spots[-1]].argmin()]]])


def _ties_cm(lattice: Lattice, figure: Figure, points: Floats, obstacles: list[Circle]) -> Floats:
    """From each point (rows) to each spot (columns): infinite, but for a few short, open steps."""
    spots, steps_cm = lattice.anchors(points, figure.level)
    rows = np.repeat(np.arange(len(points)), spots.shape[1])
    shut = enters(obstacles, points[rows], lattice.points[spots.ravel()]).any(axis=1)
    ties_cm = np.full((len(points), len(lattice.points)), np.inf)
    np.minimum.at(ties_cm, (rows, spots.ravel()), np.where(shut, np.inf, steps_cm.ravel()))
    return ties_cm


def _pulled_taut(
    floor: Floor, points: Floats, obstacles: list[Circle], rough_factor: float
) -> Path:
    along_cm = np.r_[0, floor.cost_cm(points[:-1], points[1:], rough_factor).cumsum()]
    kept = [0]
    while (last := kept[-1]) < len(points) - 1:
        direct_cm = _legs_cm(floor, points[[last]], points[last + 1 :], obstacles, rough_factor)
        no_worse = direct_cm <= along_cm[last + 1 :] - along_cm[last] + EPSILON
        kept.append(last + 1 + int(np.flatnonzero(no_worse).max(initial=0)))
    return tuple(dict.fromkeys(map(rounded, points[kept])))


def _legs_cm(
    floor: Floor, start: Floats, ends: Floats, obstacles: list[Circle], rough_factor: float
) -> Floats:
    starts = np.repeat(start, len(ends), axis=0)
    clear = floor.clear(starts, ends) & ~enters(obstacles, starts, ends).any(axis=1)
    return np.where(clear, floor.cost_cm(starts, ends, rough_factor), np.inf)


def _over(state: State, figure: Figure, hop: Hop) -> cmd.Climb | cmd.Leap | None:
    if not leaping.check_climb_over(state, figure, hop):
        return cmd.Climb(figure.id, hop.end)
    return None if leaping.check_leap_over(state, figure, hop) else cmd.Leap(figure.id, hop.end)


def _first_hop(state: State, figure: Figure, spots: Floats) -> Hop | None:
    """On the way to some spots on the ground. Each hop is reckoned as a turn's walk."""
    lattice = lattice_of(state.table, figure.radius)
    turn_cm = figure.allowance * movement.cm_per_ap(state, figure)
    hops_cm = [turn_cm if _over(state, figure, hop) else math.inf for hop in lattice.hops]
    weights = lattice.weights(state.rules.table.rough_factor, hops_cm)
    anchors, arrived = lattice.anchors(spots, None), np.full(len(lattice.points), np.inf)
    np.minimum.at(arrived, anchors.spots.ravel(), anchors.steps_cm.ravel())
    return lattice.first_hop(lattice.steps_from(figure.at, figure.level), arrived, weights)

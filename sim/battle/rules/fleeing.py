"""Running for home, in panic or because the gang has withdrawn."""

import math

import numpy as np
import shapely

from sim.battle.commands import Climb, Leave, Move
from sim.battle.dice import Fate
from sim.battle.events import ActivationEnded, ActivationStarted, Events, StatusChanged
from sim.battle.rules import flying, leaping, movement, radiation
from sim.battle.rules.contact import at_home, blockers, enemies_in_contact, floor_of, in_the_way
from sim.battle.state import Figure, State
from sim.geometry.hops import Hop
from sim.geometry.lattice import lattice_of
from sim.geometry.paths import cut_short, route
from sim.geometry.shapes import SLACK_CM, Circle, Flags, Floats, holds, inside

_INSIDE_HOME_CM = 0.1
_ALONG_HOME_CM = 0.5


def flee(state: State, fate: Fate, figure: Figure) -> Events:
    """A whole activation spent running; or, for a figure that is already home, leaving."""
    yield ActivationStarted(figure.id, figure.ap)
    if at_home(state, figure):
        yield StatusChanged(figure.id, "gone", "fled")
    while figure.ready and not at_home(state, figure):
        before = figure.at, figure.level
        yield from _take_step(state, fate, figure)
        if (figure.at, figure.level) == before:
            break
    if figure.ready and state.gangs[figure.gang].withdrawn and at_home(state, figure):
        leave = Leave(figure.id)
        if (ap := movement.leave_cost(state, figure, leave)) <= figure.ap:
            yield from movement.resolve_leave(state, fate, figure, leave, ap)
    yield ActivationEnded(figure.id)


def _take_step(state: State, fate: Fate, figure: Figure) -> Events:
    """As much of the next walk or climb as the figure can pay for."""
    if state.flies(figure):
        goals, limit_cm = _doorstep(state, figure), movement.range_cm(state, figure)
        path = flying.towards(state, figure, goals, limit_cm)
        yield from _run(state, fate, figure, Move(figure.id, path or ()))
        return
    hotspots = [radiation.footprint(d, figure) for d in state.discs.values() if d.hot]
    ahead = [spot for spot in hotspots if not inside([spot], np.array([figure.at])).any()]
    step = _next_step(state, figure, ahead) or _next_step(state, figure, [])
    if isinstance(step, Climb):
        ap = leaping.climb_cost(state, figure, step)
        if ap <= figure.ap and not leaping.check_climb(state, figure, step):
            yield from leaping.resolve_climb(state, fate, figure, step, ap)
    elif step:
        floor, rough_factor = floor_of(state, figure), state.rules.table.rough_factor
        others, limit_cm = in_the_way(state, figure), movement.range_cm(state, figure)
        step = Move(figure.id, cut_short(floor, step.path, others, rough_factor, limit_cm))
        yield from _run(state, fate, figure, step)


def _run(state: State, fate: Fate, figure: Figure, step: Move) -> Events:
    if not movement.check_move(state, figure, step):
        ap = movement.move_cost(state, figure, step)
        yield from movement.resolve_move(state, fate, figure, step, ap, "flee")


def _home(state: State, figure: Figure) -> shapely.Polygon:
    return state.setup.way_out(figure.gang).buffer(-_INSIDE_HOME_CM)


def _doorstep(state: State, figure: Figure) -> Floats:
    points = shapely.get_coordinates(shapely.segmentize(_home(state, figure), _ALONG_HOME_CM))
    return np.asarray(points.round(2)[~_still_held(state, figure, points.round(2))])


def _next_step(state: State, figure: Figure, hotspots: list[Circle]) -> Move | Climb | None:
    home, goals = _home(state, figure), [_doorstep(state, figure)]
    if climb := _first_climb(state, figure, home, hotspots):
        if (climb.start, climb.start_level) == (figure.at, figure.level):
            return Climb(figure.id, climb.end)
        goals.insert(0, np.array([climb.start]))
    floor, obstacles = floor_of(state, figure), in_the_way(state, figure) + hotspots
    for goal in goals:
        if path := route(floor, figure.at, goal, obstacles, state.rules.table.rough_factor):
            return Move(figure.id, path)
    return None


def _first_climb(
    state: State, figure: Figure, home: shapely.Polygon, hotspots: list[Circle]
) -> Hop | None:
    """The first climb on the way home that costs the fewest AP, if it has one."""
    lattice, step_cm = lattice_of(state.table, figure.radius), movement.cm_per_ap(state, figure)
    climbs_cm = [
        math.inf
        if leaping.check_climb_over(state, figure, hop)
        else leaping.climb_ap(state, hop) * step_cm
        for hop in lattice.hops
    ]
    starts = lattice.points[lattice.hop_starts]
    # It cannot shuffle along to the start of a climb while an enemy holds it.
    held = _still_held(state, figure, starts) & (starts != figure.at).any(axis=1)
    weights = lattice.weights(
        state.rules.table.rough_factor, np.where(held, np.inf, climbs_cm).tolist()
    )
    for hotspot in hotspots:
        weights[lattice.links_entering(hotspot)] = np.inf
    for level in dict.fromkeys(other.level for other in state.figures.values()):
        on_level = lattice.on_level(level)
        for base in blockers(state, figure.radius, level, figure.id):
            links = lattice.links_entering(base)
            touching = on_level[lattice.sources[links]] | on_level[lattice.targets[links]]
            weights[links[touching]] = np.inf
    arrived = np.where(holds(home, lattice.points), 0.0, np.inf)
    return lattice.first_hop(lattice.steps_from(figure.at, figure.level), arrived, weights)


def _still_held(state: State, figure: Figure, points: Floats) -> Flags:
    """Where a walk could not end, since it would not have broken away."""
    contact_cm = figure.radius + state.rules.table.contact_cm + SLACK_CM
    grips = [enemy.base.grown(contact_cm) for enemy in enemies_in_contact(state, figure)]
    return np.asarray(inside(grips, points).any(axis=1))

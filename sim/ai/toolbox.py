"""What every bot has to work out, for those who would rather write tactics than geometry."""

import math

import numpy as np
import shapely

from sim.battle import commands as cmd
from sim.battle.options import actions, spots_beside
from sim.battle.rules import close_combat, leaping, movement, radiation, set_up, shooting
from sim.battle.rules.contact import at_home, floor_of, in_contact, in_the_way, touches_place
from sim.battle.state import Figure, Place, State
from sim.battle.view import View
from sim.content.layout import home_zone
from sim.geometry.hops import Hop
from sim.geometry.lattice import lattice_of
from sim.geometry.paths import Reach, cut_short, route
from sim.geometry.shapes import Circle, Floats, Path, Point, inside, lengths, rounded

Goal = Figure | Place | Point

_INSIDE_HOME_CM = 0.1
_ALONG_HOME_CM = 2.0
_NEAR_POINT_CM = 8.0


def set_up_choices(view: View) -> list[cmd.AddHidingPlace] | list[cmd.Deploy]:
    """A grid of legal hiding places, or of places for the next figure. Empty after the set-up."""
    state = view.state
    if state.phase == "hiding":
        return [cmd.AddHidingPlace(at) for at in set_up.marker_spots(state).tolist()]
    for figure in state.reserves(view.gang) if state.phase == "deployment" else ():
        if spots := set_up.deployment_spots(state, view.gang, figure).tolist():
            return [cmd.Deploy(figure, at) for at in spots]
    return []


def ready_figures(view: View) -> list[Figure]:
    """Those that may be given the next command: only the active one, if there is one."""
    members = view.state.members(view.gang)
    return [f for f in members if f.ready and view.state.active in (None, f.id)]


def legal_actions(view: View, figure: Figure, *kinds: type[cmd.Action]) -> list[cmd.Command]:
    """Each action that the figure may take now and that names no point; of some kinds, if given."""
    wanted = (c for c in actions(view.state, figure) if isinstance(c, kinds or cmd.Action))
    return [c for c in wanted if view.cost_ap(c) <= figure.ap and not view.check(c)]


def chance_to_fell(view: View, attack: cmd.Shoot | cmd.Fight) -> float:
    """The exact chance that a legal shot or fight leaves its target down or dead."""
    state = view.state
    figure, target = state.figures[attack.figure], state.figures[attack.target]
    if isinstance(attack, cmd.Shoot):
        return shooting.shot_odds(state, figure, target, shooting.burst_of(state, attack)).fell
    fighters = close_combat.fighters(state, figure, target, attack.weapon)
    return close_combat.fight_odds(state, *fighters).fell


def step_towards(view: View, figure: Figure, *goals: Goal, keep_ap: int = 0) -> cmd.Command | None:
    """A legal move towards whichever goal is the shortest walk away, leaving some AP unspent.

    It goes round discs if it can, and climbs or leaps only where no walk leads there.
    None if the figure is there already, or can get no nearer.
    """
    state = view.state
    if not goals or any(_is_at(state, figure, goal) for goal in goals):
        return None
    spots = np.concatenate([_spots_at(state, figure, goal) for goal in goals])
    return _step(view, figure, spots, keep_ap)


def step_home(view: View, figure: Figure, *, keep_ap: int = 0) -> cmd.Command | None:
    """As `step_towards`, for the figure's home zone."""
    setup = view.state.setup
    if at_home(view.state, figure):
        return None
    home = home_zone(setup.map, setup.side(figure.gang).zone).buffer(-_INSIDE_HOME_CM)
    doorstep = shapely.get_coordinates(shapely.segmentize(home, _ALONG_HOME_CM)).round(2)
    return _step(view, figure, doorstep, keep_ap)


def _is_at(state: State, figure: Figure, goal: Goal) -> bool:
    if isinstance(goal, Figure):
        return in_contact(state, figure, goal)
    if isinstance(goal, Place):
        return touches_place(state, figure, goal)
    return figure.at == rounded(goal)


def _spots_at(state: State, figure: Figure, goal: Goal) -> Floats:
    if isinstance(goal, Figure | Place):
        if goal.level == figure.level:
            return spots_beside(state, figure, goal)
        return np.array([goal.at]) if goal.level is None else _room_near(state, figure, goal.at)
    return _room_near(state, figure, rounded(goal))


def _room_near(state: State, figure: Figure, point: Point) -> Floats:
    """The point itself, or else the nearest ground where the figure would fit."""
    ground, others = state.table.floor(figure.radius), in_the_way(state, figure)
    if ground.fits_at(point, others):
        return np.array([point])
    return ground.spots_near(point, others, _NEAR_POINT_CM)[:1].round(2)


def _step(view: View, figure: Figure, spots: Floats, keep_ap: int) -> cmd.Command | None:
    state, step = view.state, None
    limit_cm = movement.range_cm(state, figure) - keep_ap * movement.cm_per_ap(state, figure)
    if limit_cm <= 0 or not len(spots):
        return None
    path = _way(state, figure, spots)
    if path is None and (hop := _first_hop(state, figure, spots)):
        if hop.start == figure.at:
            step = _over(state, figure, hop)
        else:
            path = _way(state, figure, np.array([hop.start]))
    if path:
        floor, rough_factor = floor_of(state, figure), state.rules.table.rough_factor
        path = cut_short(floor, path, in_the_way(state, figure), rough_factor, limit_cm)
        step = cmd.Move(figure.id, path)
    if step is None or view.check(step) or view.cost_ap(step) > figure.ap - keep_ap:
        return None
    return step


def _way(state: State, figure: Figure, spots: Floats) -> Path | None:
    """Round every disc that could do harm, unless the way ends on it or there is no other."""
    floor, rough_factor = floor_of(state, figure), state.rules.table.rough_factor
    others = in_the_way(state, figure)
    spots = spots[floor.fits(spots, others)]
    if not len(spots):
        return None
    discs = _discs_to_avoid(state, figure)
    if inside(discs, spots).any(axis=1).all():
        discs = [disc for disc in discs if not inside([disc], spots).any()]
    # A search of the near ground is far quicker than one of the whole table.
    near_cm = movement.range_cm(state, figure)
    if lengths(spots - figure.at).min() < near_cm:
        reach = Reach(floor, figure.at, others + discs, rough_factor, near_cm)
        if path := reach.path_to_any(spots):
            return path
    path = route(floor, figure.at, spots, others + discs, rough_factor)
    return route(floor, figure.at, spots, others, rough_factor) if discs and not path else path


def _discs_to_avoid(state: State, figure: Figure) -> list[Circle]:
    if radiation.protection(state, figure) == "suit":
        return []
    risky = (disc for disc in state.discs.values() if radiation.hot_chance(state, disc))
    footprints = (radiation.footprint(disc, figure) for disc in risky)
    return [disc for disc in footprints if math.dist(disc.at, figure.at) >= disc.radius]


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

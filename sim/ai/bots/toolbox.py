"""What every bot has to work out, for those who would rather write tactics than geometry."""

from collections.abc import Iterable

import numpy as np
import shapely

from sim.ai.navigation.footsteps import would_pace
from sim.ai.navigation.wayfinding import next_step
from sim.battle import commands as cmd
from sim.battle.options import actions, spots_beside
from sim.battle.rules import close_combat, movement, set_up, shooting
from sim.battle.rules.contact import at_home, in_contact, in_the_way, touches_place
from sim.battle.state import Figure, Place, State
from sim.battle.view import View
from sim.geometry.shapes import Floats, Point, rounded

Goal = Figure | Place | Point

_INSIDE_HOME_CM = 0.1
_ALONG_HOME_CM = 2.0
_NEAR_POINT_CM = 8.0
# The crumb that is left of the last AP is not worth a search.
_LEAST_STEP_CM = 0.25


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
    """A legal move towards the nearest of the goals, leaving some AP unspent.

    It goes round discs if it can, and climbs or leaps only where no walk leads there.
    None if the figure is there already, or can get no nearer, or would only pace to and fro, as
    when someone keeps stepping in and out of a doorway.
    """
    state = view.state
    if not goals or any(_is_at(state, figure, goal) for goal in goals):
        return None
    return _step(view, figure, (_spots_at(state, figure, goal) for goal in goals), keep_ap)


def step_home(view: View, figure: Figure, *, keep_ap: int = 0) -> cmd.Command | None:
    """As `step_towards`, for the figure's home zone."""
    setup = view.state.setup
    if at_home(view.state, figure):
        return None
    home = setup.way_out(figure.gang).buffer(-_INSIDE_HOME_CM)
    doorstep = shapely.get_coordinates(shapely.segmentize(home, _ALONG_HOME_CM)).round(2)
    return _step(view, figure, [doorstep], keep_ap)


def _is_at(state: State, figure: Figure, goal: Goal) -> bool:
    if isinstance(goal, Figure):
        return in_contact(state, figure, goal)
    if isinstance(goal, Place):
        return touches_place(state, figure, goal)
    return figure.at == rounded(goal)


def _spots_at(state: State, figure: Figure, goal: Goal) -> Floats:
    if isinstance(goal, Figure | Place):
        if goal.level == figure.level or state.flies(figure):
            return spots_beside(state, figure, goal)
        return np.array([goal.at]) if goal.level is None else _room_near(state, figure, goal.at)
    return _room_near(state, figure, rounded(goal))


def _room_near(state: State, figure: Figure, point: Point) -> Floats:
    """The point itself, or else the nearest ground where the figure would fit."""
    ground, others = state.table.floor(figure.radius), in_the_way(state, figure)
    if ground.fits_at(point, others):
        return np.array([point])
    return ground.spots_near(point, others, _NEAR_POINT_CM)[:1].round(2)


def _step(view: View, figure: Figure, spots: Iterable[Floats], keep_ap: int) -> cmd.Command | None:
    state = view.state
    limit_cm = movement.range_cm(state, figure) - keep_ap * movement.cm_per_ap(state, figure)
    if limit_cm < _LEAST_STEP_CM or not len(goals := np.concatenate([*spots])):
        return None
    step = next_step(state, figure, goals, limit_cm)
    if step is None or view.check(step) or view.cost_ap(step) > figure.ap - keep_ap:
        return None
    pacing = isinstance(step, cmd.Move) and would_pace(view.history, figure, step.path[-1])
    return None if pacing else step

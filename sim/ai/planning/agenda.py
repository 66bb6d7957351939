"""Carrying on with a plan for as long as nothing surprises it, which saves planning again."""

import math

import msgspec
import numpy as np

from sim.ai.bot import Decision
from sim.ai.navigation.spots import Spots
from sim.ai.navigation.wayfinding import next_step
from sim.ai.planning.plans import Plan
from sim.battle import commands as cmd
from sim.battle.reasons import Reason
from sim.battle.rules import caches, movement
from sim.battle.state import Figure, State
from sim.battle.view import View
from sim.geometry.shapes import Point

#: A point stands for a walk to it, whose path is found when its turn comes.
Item = cmd.Command | Point

# Any other command may fail, or makes something possible that the plan did not know of.
_FORESEEABLE = cmd.Move, cmd.Shoot, cmd.Search, cmd.Dig, cmd.Overwatch


class Agenda(msgspec.Struct):
    """What a bot remembers: the rest of its plan, and how it expects things to stand."""

    items: list[Item]
    at: Point
    ap: int
    signs: tuple[int, ...]


def items_of(plan: Plan, figure: Figure, spots: Spots) -> list[Item]:
    """Return all that is known of what a plan has the figure do."""
    last = plan.steps[-1] if plan.steps else None
    if last and not (isinstance(last, cmd.Move) and last.path[-1] == spots.point(plan.spot)):
        return [*plan.steps]
    here = [deed.command for deed in plan.deeds if deed.spot == plan.spot]
    there = [deed.command for deed in plan.deeds if deed.spot != plan.spot]
    onward = [spots.point(plan.end)] if plan.end != plan.spot else []
    return [*plan.steps, *here, *onward, *there, cmd.EndActivation(figure.id)]


def begin(view: View, figure: Figure, command: cmd.Command, rest: list[Item]) -> Agenda | None:
    """Return what to remember with one command of a plan."""
    if not rest or not isinstance(command, _FORESEEABLE) or getattr(command, "drag", None):
        return None
    at = command.path[-1] if isinstance(command, cmd.Move) else figure.at
    return Agenda(rest, at, figure.ap - view.cost_ap(command), _signs(view.state, figure))


def next_item(view: View) -> Decision | None:
    """Return the active figure's next command, if that needs no thought."""
    if not view.state.active:
        return None
    figure = view.state.figures[view.state.active]
    try:
        agenda = msgspec.convert(view.memory, Agenda)
    except msgspec.ValidationError:  # There is none, or another player gave the last command.
        return spent(view.state)
    if (agenda.at, agenda.ap, agenda.signs) != (figure.at, figure.ap, _signs(view.state, figure)):
        return spent(view.state)
    item, *rest = agenda.items
    command = _walk_to(view.state, figure, item) if isinstance(item, tuple) else item
    if not command or view.check(command):
        return None
    aim = "done" if isinstance(command, cmd.EndActivation) else "carry_on"
    return Decision(command, Reason(aim), begin(view, figure, command, rest))


def spent(state: State) -> Decision | None:
    """End an activation that has no AP left, unless a cache is there to be picked up."""
    if not state.active or (figure := state.figures[state.active]).ap:
        return None
    reach_cm = figure.spare_cm + figure.radius + state.rules.set_up.marker_cm
    near = (cache for cache in caches.lying(state) if math.dist(cache.at, figure.at) < reach_cm)
    if any(not caches.dig_ap(state, figure.gang, cache) for cache in near):
        return None
    return Decision(cmd.EndActivation(figure.id), Reason("done"))


def _signs(state: State, figure: Figure) -> tuple[int, ...]:
    """Count the things that would call for a new plan if they changed."""
    return (
        sum(other.standing and not other.pinned_ap for other in state.figures.values()),
        sum(other.standing for other in state.figures.values()),
        sum(disc.face_down for disc in state.discs.values()),
        sum(item.fault is not None for item in figure.items),
    )


def _walk_to(state: State, figure: Figure, point: Point) -> cmd.Move | None:
    step = next_step(state, figure, np.array([point]), movement.range_cm(state, figure))
    return step if isinstance(step, cmd.Move) and step.path[-1] == point else None

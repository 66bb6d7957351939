"""Dragging a down friend out of a hotspot, or off the table."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from sim.ai.evaluation.leaving import leaving
from sim.ai.evaluation.outlook import Outlook
from sim.ai.evaluation.tasks import Task
from sim.ai.navigation.chart import Chart, home_of
from sim.ai.navigation.wayfinding import next_step
from sim.battle import commands as cmd
from sim.battle.rules import radiation, scoring
from sim.battle.rules.contact import at_home, in_contact
from sim.battle.state import Figure
from sim.geometry.shapes import Floats, lengths

_RIM_POINTS = 24
_CLEAR_CM = 0.5
# Beyond the turn after next, somebody may have helped it, or it may have bled to death.
_MOST_DOSES = 2


def dragging(outlook: Outlook, figure: Figure, *, with_the_gang: bool) -> Iterator[Task]:
    """A task's command has a path only once the figure is beside its friend."""
    if outlook.state.flies(figure):
        return
    stride_cm = outlook.valuation.profiles[figure.id].stride_cm
    for friend in outlook.state.members(figure.gang):
        if friend.status == "down" and math.dist(friend.at, figure.at) <= stride_cm:
            yield from _out_of_a_hotspot(outlook, figure, friend)
            going = leaving(outlook, figure, with_the_gang=with_the_gang)
            if going and not figure.prize:
                yield from _off_the_table(outlook, figure, friend, going)


def _out_of_a_hotspot(outlook: Outlook, figure: Figure, friend: Figure) -> Iterator[Task]:
    state, doses = outlook.state, min(_MOST_DOSES, outlook.valuation.turns_left)
    for disc in radiation.discs_touched(state, friend, (friend.at,)):
        if disc.hot and radiation.protection(state, friend) not in radiation.LASTING:
            worse = scoring.sickness_points(state, friend, doses * state.rules.radiation.dose_ap)
            spared = worse - scoring.sickness_points(state, friend)
            # The body trails behind whoever drags it.
            clear_cm = 2 * friend.radius + figure.radius + _CLEAR_CM
            goals = disc.circle.grown(clear_cm).rim(_RIM_POINTS).round(2)
            for task in _drag(outlook, figure, friend, goals):
                yield task._replace(points=outlook.weights.care * spared, facts={"spared": spared})


def _off_the_table(outlook: Outlook, figure: Figure, friend: Figure, going: Task) -> Iterator[Task]:
    state, weights = outlook.state, outlook.weights
    saved = scoring.felling_points(state, friend)
    gain = weights.care * (saved + weights.spoils * outlook.valuation.spoils(friend))
    task = going._replace(aim="drag", target=friend, later=0, facts={"saved": saved})
    task = task._replace(points=going.points + gain)
    if at_home(state, figure) and in_contact(state, figure, friend):
        yield task._replace(command=cmd.Leave(figure.id, friend.id))
    else:
        home = Chart.of(state, figure).approach(home_of(state, figure.gang)).points
        for walk in _drag(outlook, figure, friend, home):
            yield task._replace(command=walk.command, ap=walk.ap + going.ap)


def _drag(outlook: Outlook, figure: Figure, friend: Figure, goals: Floats) -> Iterator[Task]:
    """Yield the task of dragging it to the nearest goal, if there is a way. It has no points."""
    state, step_cm = outlook.state, outlook.valuation.profiles[figure.id].step_cm
    if not len(goals):
        return
    factor, beside = state.rules.movement.drag_factor, in_contact(state, figure, friend)
    way_cm = lengths(goals - (figure if beside else friend).at).min()
    ap = math.ceil((way_cm * factor - figure.spare_cm * beside) / step_cm)
    command = cmd.Move(figure.id, (), friend.id)
    if beside:
        limit_cm = (figure.ap * step_cm + figure.spare_cm) / factor
        step = next_step(state, figure, goals, limit_cm) if ap <= figure.ap else None
        if not isinstance(step, cmd.Move):
            return
        command = replace(step, drag=friend.id)
    yield Task("drag", command, friend, 0, ap, final=True)

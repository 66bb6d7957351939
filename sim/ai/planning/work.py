"""The task that a figure would do at each spot, and the AP that it would then have left."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from sim.ai.evaluation.tasks import Task
from sim.ai.navigation.chart import Target
from sim.ai.navigation.spots import BY_NODES_CM, NONE
from sim.ai.planning.noise import luring
from sim.ai.planning.situation import Situation
from sim.geometry.shapes import Flags, Floats, Indices, lengths


class Work(NamedTuple):
    """Each field has a row for each spot."""

    #: An index into the situation's tasks, or `NONE`.
    task: Indices
    points: Floats
    ap: Indices
    #: Once it has got there and done the task.
    left_ap: Indices
    load: Floats
    final: Flags
    #: In contact with a standing enemy, where it can only fight.
    engaged: Flags
    #: Off the table.
    gone: Flags


def work_at(situation: Situation, arriving_ap: Indices) -> Work:
    """A task is done at each spot beside it at which the figure arrives with the AP for it."""
    spots, tasks = situation.spots, situation.tasks

    def column(value: Callable[[Task], float]) -> Floats:
        """The last row is for `NONE`."""
        return np.array([*map(value, tasks), 0], dtype=float)

    fights = column(lambda each: each.aim == "fight") > 0
    task = np.where(spots.beside < len(tasks), spots.beside, NONE)
    ap = column(lambda each: each.ap)[task]
    for number, each in enumerate(tasks):
        if each.then:
            there = task == number
            ap[there] += np.ceil(
                _walks_on_cm(situation, there, each.then) / situation.profile.step_cm
            )
    engaged = fights[task] | (spots.stays & spots.held)
    task[(ap > arriving_ap) | (engaged & ~fights[task])] = NONE
    spent_ap = np.where(task == NONE, 0, ap).astype(np.intp)
    left_ap = arriving_ap - spent_ap
    short = left_ap < column(lambda each: each.spare_ap)[task]
    points = column(lambda each: each.points)[task]
    points -= column(lambda each: each.if_short)[task] * short
    if (
        situation.state.setup.waves
        and (searches := column(lambda t: t.aim == "search")[task] > 0).any()
    ):
        carries_cm = situation.state.rules.noise.search_cm
        points[searches] += luring(situation, spots.at[searches], carries_cm, own=True)
    return Work(
        task,
        points,
        spent_ap,
        left_ap,
        load=column(lambda each: each.load)[task],
        final=column(lambda each: each.final)[task] > 0,
        engaged=engaged,
        gone=column(lambda each: each.gone)[task] > 0,
    )


def _walks_on_cm(situation: Situation, rows: Flags, marker: Target) -> Floats:
    """A scan goes through walls, and the walk to the cache does not."""
    spots, rules = situation.spots, situation.state.rules
    touch_cm = situation.figure.radius + rules.set_up.marker_cm / 2
    walks_cm = spots.anchors.only(rows.nonzero()[0]).read(situation.distances.field(marker))
    crow_cm = np.maximum(0, lengths(spots.at[rows] - marker.at) - touch_cm)
    return np.where(walks_cm < crow_cm + BY_NODES_CM, crow_cm, walks_cm)

"""The task that a figure would do at each spot, and the AP that it would then have left."""

from typing import NamedTuple

import numpy as np

from sim.ai.navigation.chart import Target
from sim.ai.navigation.spots import BY_NODES_CM, NONE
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
    rows = [
        (
            t.points,
            t.ap,
            t.spare_ap,
            t.if_short,
            t.load,
            t.final,
            t.aim == "fight",
            t.gone,
        )
        for t in tasks
    ]
    table = np.array([*rows, (0,) * 8], dtype=float).T
    task = np.where(spots.beside < len(tasks), spots.beside, NONE)
    ap = table[1, task]
    for number, each in enumerate(tasks):
        if each.then:
            there = task == number
            ap[there] += np.ceil(
                _walks_on_cm(situation, there, each.then) / situation.profile.step_cm
            )
    engaged = (table[6, task] > 0) | (spots.stays & spots.held)
    task[(ap > arriving_ap) | (engaged & (table[6, task] == 0))] = NONE
    points, _, spare_ap, if_short, load, final, _, gone = table[:, task]
    ap = np.where(task == NONE, 0, ap).astype(np.intp)
    left_ap = arriving_ap - ap
    points = points - if_short * (left_ap < spare_ap)
    return Work(task, points, ap, left_ap, load, final > 0, engaged, gone > 0)


def _walks_on_cm(situation: Situation, rows: Flags, marker: Target) -> Floats:
    """A scan goes through walls, and the walk to the cache does not."""
    spots, rules = situation.spots, situation.state.rules
    touch_cm = situation.figure.radius + rules.set_up.marker_cm / 2
    walks_cm = spots.anchors.only(rows.nonzero()[0]).read(situation.distances.field(marker))
    crow_cm = np.maximum(0, lengths(spots.at[rows] - marker.at) - touch_cm)
    return np.where(walks_cm < crow_cm + BY_NODES_CM, crow_cm, walks_cm)

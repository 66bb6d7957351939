"""The leaps and climbs that a figure could make, each with the walk to its take-off."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from sim.battle.commands import Climb, Leap
from sim.battle.pipeline import check, cost_ap
from sim.battle.refusals import Refusal
from sim.battle.rules import leaping
from sim.geometry.lattice import lattice_of
from sim.geometry.shapes import Path, as_array
from sim.ui.orders.walks import Walker

HopKind = type[Leap] | type[Climb]

_CROSSES = {Leap: leaping.check_leap_over, Climb: leaping.check_climb_over}
# A landing this near may be reached from where the figure stands, with no walk to pay for.
_WITHOUT_WALK_CM = 10


class Landing(NamedTuple):
    #: To the take-off. A single point, if the figure need not walk.
    path: Path
    command: Leap | Climb
    cost_ap: int
    refusal: Refusal | None


def landings(walker: Walker, kind: HopKind) -> Iterator[Landing]:
    """Every hop whose take-off is in walking range, allowed or not, nearest first."""
    state, figure = walker.state, walker.figure
    hops = [
        hop
        for hop in lattice_of(state.table, figure.radius).hops
        if hop.start_level == figure.level
        and math.dist(figure.at, hop.start) <= max(walker.range_cm, figure.base_cm)
        and _CROSSES[kind](state, figure, hop) is None
    ]
    hops.sort(key=lambda hop: math.dist(figure.at, hop.start))
    for hop, near in zip(hops, walker.in_range(as_array(hop.start for hop in hops)), strict=True):
        command = kind(figure.id, hop.end)
        if math.dist(figure.at, hop.end) < _WITHOUT_WALK_CM and not check(state, command):
            yield Landing((figure.at,), command, cost_ap(state, command), None)
        elif near and (path := walker.path_to(np.array([hop.start]))):
            there = walker.after(path)
            refusal = check(state, walker.move(path)) if len(path) > 1 else None
            ap = figure.ap - there.figures[figure.id].ap + cost_ap(there, command)
            yield Landing(path, command, ap, refusal or check(there, command))

"""Where a flier can come down. In the air nothing is in its way."""

import numpy as np

from sim.battle.rules.contact import blockers
from sim.battle.state import Figure, State
from sim.geometry.shapes import Flags, Floats, Path, Point, Trace, lengths, path_length, rounded
from sim.geometry.table import Level

# Of the points of a trace, only every so many are tried as a landing.
_TRY_EVERY = 4


def level_after(state: State, figure: Figure, to: Point) -> Level:
    """Return the level that a move ends on."""
    return state.table.level_at(to) if state.flies(figure) else figure.level


def can_land(state: State, figure: Figure, points: Floats) -> Flags:
    """Return where its base fits, on the ground or on a platform."""
    fits, levels = np.zeros(len(points), dtype=bool), np.array(state.table.levels_at(points))
    for level in dict.fromkeys(levels.tolist()):
        rows, others = levels == level, blockers(state, figure.radius, level, figure.id)
        fits[rows] = state.table.floor(figure.radius, level).fits(points[rows], others)
    return fits


def cut_short(state: State, figure: Figure, path: Path, limit_cm: float) -> Path:
    """Return as much of a flight as ends where it can land, within a limit."""
    if path_length(path) <= limit_cm:
        return path
    trace = Trace(path)
    tried = np.arange(0, len(trace.points), _TRY_EVERY)[:0:-1]
    tried = tried[can_land(state, figure, trace.points[tried])]
    parts = (trace.up_to(index) for index in tried.tolist())
    return next((part for part in parts if path_length(part) <= limit_cm), path[:1])


def towards(state: State, figure: Figure, goals: Floats, limit_cm: float) -> Path | None:
    """Return a flight straight at the nearest of some points that it could land on."""
    if not len(goals := goals[can_land(state, figure, goals)]):
        return None
    goal = rounded(goals[lengths(goals - figure.at).argmin()])
    return cut_short(state, figure, (figure.at, goal), limit_cm)

"""Walking, flying, dragging, and leaving the table."""

from itertools import groupby
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from sim.battle.commands import Leave, Move
from sim.battle.dice import Fate
from sim.battle.events import Events, How, LeftTable, Moved, StatusChanged
from sim.battle.refusals import Refusal
from sim.battle.rules import overwatch, radiation
from sim.battle.rules.contact import (
    at_home,
    check_down_friend_in_contact,
    enemies_in_contact,
    engaged,
    floor_of,
    gap_cm,
    in_contact,
    in_the_way,
)
from sim.battle.rules.flying import can_land, level_after
from sim.battle.state import Figure, State
from sim.geometry.paths import is_walkable, path_cost_cm
from sim.geometry.shapes import (
    EPSILON,
    SLACK_CM,
    Flags,
    Floats,
    Path,
    Point,
    Trace,
    entered,
    inside,
    lengths,
    path_length,
    rounded,
)
from sim.geometry.table import Level

# Watchers are asked at the first point of a trace and at every fifth: each quarter centimetre.
_WATCH_EVERY = 5


class Price(NamedTuple):
    ap: int
    spare_cm: float


def cm_per_ap(state: State, figure: Figure) -> float:
    if figure.prize:
        return carriers_cm_per_ap(state, figure)
    return state.rules.cm_per_ap(figure.kind, figure.skills)


def carriers_cm_per_ap(state: State, figure: Figure) -> float:
    """Its pace with a prize in hand."""
    step_cm = state.rules.cm_per_ap(figure.kind, figure.skills)
    if (prizes := state.setup.scenario.prizes) and prizes.cm_per_ap:
        return min(step_cm, prizes.cm_per_ap)
    return step_cm


def range_cm(state: State, figure: Figure, *, dragging: bool = False) -> float:
    """How far over open ground the figure's AP would take it."""
    ap = figure.ap - state.rules.ap.break_away * engaged(state, figure)
    if ap < 0:
        return 0.0
    return (ap * cm_per_ap(state, figure) + figure.spare_cm) / _drag_factor(state, dragging)


def whole_path(figure: Figure, command: Move) -> Path:
    """From where the figure stands, whether or not the command says so."""
    return tuple(point for point, _ in groupby((figure.at, *command.path)))


def walk_ap(state: State, figure: Figure, costs_cm: Floats) -> Floats:
    """The AP to buy for walks of each cost, after what is left of the last one."""
    owed_cm = costs_cm - figure.spare_cm - 10 * EPSILON
    return np.maximum(0, np.ceil(owed_cm / cm_per_ap(state, figure)))


def way_cm(state: State, figure: Figure, path: Path) -> float:
    """Return what a path counts as, which on foot is more over rough ground."""
    if state.flies(figure):
        return path_length(path)
    return path_cost_cm(floor_of(state, figure), path, state.rules.table.rough_factor)


def price(state: State, figure: Figure, path: Path, *, dragging: bool = False) -> Price:
    cost_cm = way_cm(state, figure, path) * _drag_factor(state, dragging)
    ap = int(walk_ap(state, figure, np.array(cost_cm)))
    spare_cm = max(0.0, round(ap * cm_per_ap(state, figure) + figure.spare_cm - cost_cm, 6))
    level = level_after(state, figure, path[-1])
    return Price(ap + break_away_ap(state, figure, path[-1], level), spare_cm)


def break_away_ap(state: State, figure: Figure, to: Point, level: Level) -> int:
    there = replace(figure, at=to, level=level)
    leaves = any(not in_contact(state, there, e) for e in enemies_in_contact(state, figure))
    return state.rules.ap.break_away * leaves


def check_breaks_away(state: State, figure: Figure, to: Point, level: Level) -> Refusal | None:
    there = replace(figure, at=to, level=level)
    stays = any(in_contact(state, there, e) for e in enemies_in_contact(state, figure))
    return Refusal.MUST_BREAK_AWAY if stays else None


def covered(state: State, figure: Figure, path: Path, drag: str | None = None) -> Path:
    """The path as far as the first disc that turns over, dose, or overwatch shot."""
    if state.flies(figure) or (drag is None and not _may_stop(state, figure, path)):
        return path
    trace = Trace(path)
    stops = _on_a_stopping_disc(state, figure, trace.points)
    if drag is not None:
        body = state.figures[drag]
        for index in np.flatnonzero(_on_a_stopping_disc(state, body, trace.points))[:1]:
            # The body gets there once whoever drags it is a little further on.
            ahead_cm = lengths(trace.points[index:] - trace.points[index])
            stops[index:] |= ahead_cm > figure.radius + body.radius
    asked = slice(None, None, _WATCH_EVERY)
    for watcher in overwatch.watchers(state, figure):
        stops[asked] |= overwatch.watched(state, watcher, figure, trace.points[asked])
    floor, others = floor_of(state, figure), in_the_way(state, figure)
    # Rounding a point on a line that grazes something can put it inside; the next will do.
    parts = (trace.up_to(index) for index in np.flatnonzero(stops).tolist())
    return next((part for part in parts if is_walkable(floor, part[-2:], others)), path)


def check_move(state: State, figure: Figure, command: Move) -> Refusal | None:
    path = whole_path(figure, command)
    if command.drag is not None and (
        refusal := check_down_friend_in_contact(state, figure, command.drag)
    ):
        return refusal
    if len(path) < 2:
        return Refusal.GOES_NOWHERE
    if not all(map(state.table.contains, path)):
        return Refusal.OFF_TABLE
    if state.flies(figure):
        return Refusal.FLIES if command.drag else _check_landing(state, figure, path[-1])
    floor, others = floor_of(state, figure), in_the_way(state, figure)
    if not floor.fits_at(path[-1], others):
        return Refusal.NO_ROOM
    if not is_walkable(floor, path, others):
        return Refusal.WAY_BLOCKED
    body = None if command.drag is None else state.figures[command.drag]
    if body and body.radius > figure.radius and not _fits_behind(state, body, path):
        return Refusal.WAY_BLOCKED
    return check_breaks_away(state, figure, path[-1], figure.level)


def move_cost(state: State, figure: Figure, command: Move) -> int:
    return price(state, figure, whole_path(figure, command), dragging=command.drag is not None).ap


def resolve_move(
    state: State, fate: Fate, figure: Figure, command: Move, ap: int, how: How = "walk"
) -> Events:
    path = covered(state, figure, whole_path(figure, command), command.drag)
    paid = price(state, figure, path, dragging=command.drag is not None)
    if state.flies(figure):
        level, how = level_after(state, figure, path[-1]), "fly" if how == "walk" else how
        yield from land(state, fate, figure, path, level, paid, how)
        return
    move = moved(state, figure, path, min(paid.ap, ap), how, figure.level)
    yield replace(move, spare_cm=paid.spare_cm)
    body = None if command.drag is None else state.figures[command.drag]
    trail = _trail(state, figure, body, path) if body else None
    if body and trail:
        yield Moved(body.id, trail, 0, "dragged", body.level)
    yield from radiation.expose(state, fate, figure, radiation.discs_touched(state, figure, path))
    if body and trail:
        yield from radiation.expose(state, fate, body, radiation.discs_touched(state, body, trail))
    yield from draw_fire(state, fate, figure)


def land(
    state: State, fate: Fate, figure: Figure, path: Path, level: Level, paid: Price, how: How
) -> Events:
    """A move through the air, which cannot be stopped part way and touches only where it ends."""
    if how != "fall":
        yield from overwatch.fire_at_take_off(state, fate, figure, path[-1], level)
    if not figure.standing:
        return
    # A hit as it took off may have pinned it, and left it fewer AP than the move costs.
    move = moved(state, figure, path, min(paid.ap, figure.ap), how, level)
    yield replace(move, spare_cm=paid.spare_cm)
    discs = radiation.discs_touched(state, figure, path[-1:])
    yield from radiation.expose(state, fate, figure, discs)
    yield from draw_fire(state, fate, figure)


def moved(state: State, figure: Figure, path: Path, ap: int, how: How, level: Level) -> Moved:
    """The event of a move that is about to be made."""
    there = replace(figure, at=path[-1], level=level)
    met = (e.id for e in enemies_in_contact(state, there) if not in_contact(state, figure, e))
    return Moved(figure.id, path, ap, how, level, charged=tuple(met))


def draw_fire(state: State, fate: Fate, figure: Figure) -> Events:
    """What enemies on overwatch make of a figure that has just moved."""
    if figure.standing:
        yield from overwatch.end_on_contact(state, figure)
        yield from overwatch.open_fire(state, fate, figure)


def check_leave(state: State, figure: Figure, command: Leave) -> Refusal | None:
    if not at_home(state, figure):
        return Refusal.OUTSIDE_HOME
    if command.drag is None:
        return None
    return check_down_friend_in_contact(state, figure, command.drag)


def leave_cost(state: State, figure: Figure, _: Leave) -> int:
    return state.rules.ap.leave + state.rules.ap.break_away * engaged(state, figure)


def resolve_leave(state: State, _: Fate, figure: Figure, command: Leave, ap: int) -> Events:
    yield LeftTable(figure.id, ap)
    yield StatusChanged(figure.id, "gone", "left")
    if command.drag is not None:
        yield StatusChanged(command.drag, "gone", "dragged_off", figure.id)


def _check_landing(state: State, figure: Figure, to: Point) -> Refusal | None:
    if not can_land(state, figure, np.array([to]))[0]:
        return Refusal.NO_ROOM
    return check_breaks_away(state, figure, to, state.table.level_at(to))


def _drag_factor(state: State, dragging: bool) -> float:
    return state.rules.movement.drag_factor if dragging else 1.0


def _may_stop(state: State, figure: Figure, path: Path) -> bool:
    """A quick look, which spares most moves a slow one."""
    length_cm = path_length(path)
    for watcher in overwatch.watchers(state, figure):
        if gap_cm(watcher, figure) - length_cm <= overwatch.range_cm(state, watcher) + SLACK_CM:
            return True
    discs = radiation.discs_that_stop(state, figure)
    return bool(entered([radiation.footprint(d, figure).grown(SLACK_CM) for d in discs], path))


def _on_a_stopping_disc(state: State, figure: Figure, points: Floats) -> Flags:
    discs = [radiation.footprint(d, figure) for d in radiation.discs_that_stop(state, figure)]
    return np.asarray(inside(discs, points).any(axis=1))


def _fits_behind(state: State, body: Figure, path: Path) -> bool:
    """Whether a body that is bigger than whoever drags it can join the path and follow it."""
    points = Trace(path).points
    # A hair smaller, since the points of a trace are rounded.
    floor = state.table.floor(body.radius - Trace.STEP_CM, body.level)
    too_tight = np.flatnonzero(~floor.fits(points))
    roomy = points[too_tight.max(initial=-1) + 1 :]
    return len(roomy) > 0 and bool(floor.clear(np.array([body.at]), roomy).any())


def _trail(state: State, figure: Figure, body: Figure, path: Path) -> Path | None:
    """How a dragged body follows along the path, to end in contact; None if it need not stir."""
    if in_contact(state, figure, body):
        return None
    trace = Trace(path)
    fits = floor_of(state, body).fits(trace.points)
    behind = fits & (lengths(trace.points - figure.at) <= figure.radius + body.radius)
    for index in np.flatnonzero(behind).tolist():
        if in_contact(state, figure, replace(body, at=rounded(trace.points[index]))):
            return (body.at, *trace.up_to(index))
    return None

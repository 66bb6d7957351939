"""Where each figure is drawn, and which way it faces, as the current beat moves it."""

import math
from itertools import pairwise
from typing import NamedTuple

from sim.battle import events as ev
from sim.battle.state import Figure, State
from sim.geometry.shapes import Path, Point, bearing_deg, between, path_length
from sim.ui.art.pen import polar
from sim.ui.playback.event_timing import GLIDE_S, EventTiming

_HOP_HEIGHT_CM = 1.8
_FLIGHT_CM = 3.5
_LUNGE_CM = 0.9
_RECOIL_CM = 0.35
_FLINCH_CM = 0.3
_SET_DOWN_CM = 2.5
_STEP_CM, _BOB_CM = 3.0, 0.45


class Pose(NamedTuple):
    at: Point
    facing_deg: float
    #: How far it is above its shadow.
    lift_cm: float = 0.0

    @property
    def left(self) -> bool:
        return math.cos(math.radians(self.facing_deg)) < 0


class Poses:
    """Which way a figure faces is no part of the rules, so it is remembered here."""

    def __init__(self) -> None:
        self._facings_deg: dict[str, float] = {}
        # By figure: a walk that the battle has not waited for, and how much of it has been shown.
        self._glides: dict[str, tuple[Path, float]] = {}

    @property
    def gliding(self) -> bool:
        return bool(self._glides)

    def glide(self, move: ev.Moved) -> None:
        before, share = self._glides.get(move.figure, ((), 0.0))
        path = before + move.path
        self._glides[move.figure] = path, share * path_length(before or path) / path_length(path)

    def update(self, dt_s: float) -> None:
        onward = (
            (key, path, share + dt_s / GLIDE_S) for key, (path, share) in self._glides.items()
        )
        self._glides = {key: (path, share) for key, path, share in onward if share < 1}

    def on_event(self, state: State, event: ev.Event) -> None:
        match event:
            case ev.Moved():
                self._facings_deg[event.figure] = bearing_deg(*event.path[-2:])
            case ev.Shot() | ev.Fought() | ev.Finished():
                at, target = state.figures[event.figure].at, state.figures[event.target].at
                self._facings_deg[event.figure] = bearing_deg(at, target)
                if isinstance(event, ev.Fought):
                    self._facings_deg[event.target] = bearing_deg(target, at)
            case ev.GrenadeThrown():
                at = state.figures[event.figure].at
                self._facings_deg[event.figure] = bearing_deg(at, event.to)

    def of(self, state: State, figure: Figure, timing: EventTiming | None) -> Pose:
        if (facing_deg := self._facings_deg.get(figure.id)) is None:
            middle = state.table.width_cm / 2, state.table.height_cm / 2
            facing_deg = bearing_deg(figure.at, middle)
        going = _flying if state.flies(figure) else _walking
        if glide := self._glides.get(figure.id):
            return going(*glide)
        if timing is None or getattr(timing.event, "figure", None) != figure.id:
            return Pose(figure.at, facing_deg)
        share, arc = timing.progress, math.sin(timing.progress * math.pi)
        match timing.event:
            case ev.Moved(how=how, path=path):
                if how in ("leap", "jump", "climb", "fall"):
                    return Pose(*_along(path, share), _HOP_HEIGHT_CM * arc)
                return going(path, share)
            case ev.FigureDeployed():
                return Pose(figure.at, facing_deg, _SET_DOWN_CM * (1 - share) ** 2)
            case ev.Fought() | ev.Finished():
                return Pose(polar(_LUNGE_CM * arc**2, facing_deg, figure.at), facing_deg)
            case ev.HitRolled():
                kick_cm = _RECOIL_CM * max(0.0, 1 - 3 * share)
                return Pose(polar(-kick_cm, facing_deg, figure.at), facing_deg)
            case ev.WoundRolled() | ev.Panicked() | ev.Stumbled() | ev.Irradiated():
                sway_cm = _FLINCH_CM * (1 - share) * math.sin(3 * math.tau * share)
                return Pose(polar(sway_cm, facing_deg + 90, figure.at), facing_deg)
        return Pose(figure.at, facing_deg)


def _walking(path: Path, share: float) -> Pose:
    steps = share * max(1, round(path_length(path) / _STEP_CM))
    return Pose(*_along(path, share), _BOB_CM * abs(math.sin(math.pi * steps)))


def _flying(path: Path, share: float) -> Pose:
    return Pose(*_along(path, share), _FLIGHT_CM * math.sin(math.pi * share) ** 0.5)


def _along(path: Path, share: float) -> tuple[Point, float]:
    """A point part of the way along a path, and the heading there."""
    left_cm = share * path_length(path)
    for start, end in pairwise(path):
        if left_cm < (leg_cm := math.dist(start, end)):
            return between(start, end, left_cm / leg_cm), bearing_deg(start, end)
        left_cm -= leg_cm
    return path[-1], bearing_deg(*path[-2:])

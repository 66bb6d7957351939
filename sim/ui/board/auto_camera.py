"""Pointing the camera at the action."""

import math

from sim.battle import events as ev
from sim.geometry.shapes import Point, between
from sim.ui.board.camera import Camera
from sim.ui.playback.session import Session

# The close view takes in at least this much each way, which is room for most shots.
_LEAST_VIEW_CM = 56
# The room that a figure needs round it for its dice and tags.
_CLEAR_CM = 5
# The aim trails the action, and the camera the aim, so that it starts as gently as it stops.
_TRAIL_S = 0.35
_NEAR_ENOUGH_CM = 0.05


class AutoCamera:
    """It glides at one scale, since each needs its own painted table and sprites.

    It cuts to the whole table only for a shot too long for that, until the activation ends.
    """

    def __init__(self, session: Session, camera: Camera) -> None:
        self._session = session
        self._camera = camera
        self._subjects: tuple[Point, ...] = ()
        self._focus: Point | None = None
        self._wide = False

    @property
    def following(self) -> bool:
        """False from when the watcher pans or zooms, until the camera is handed back."""
        return not self._camera.moved_by_user

    def toggle(self) -> None:
        self._camera.moved_by_user, self._focus = self.following, None

    def on_jump(self) -> None:
        """After a jump to another moment."""
        state = self._session.state
        self._subjects = (state.figures[state.active].at,) if state.active else ()
        self._wide = False

    def on_event(self, event: ev.Event) -> None:
        """An event that has just come on show."""
        state = self._session.state
        match event:
            case ev.Shot() | ev.Fought() | ev.Finished():
                self._subjects = state.figures[event.figure].at, state.figures[event.target].at
            case ev.GrenadeThrown() | ev.GrenadeScattered():
                self._subjects = state.figures[event.figure].at, event.to
            case ev.Scanned():
                self._subjects = state.figures[event.figure].at, state.discs[event.disc].at
            case ev.Moved() if not self._camera.shows_well(event.path[-1]):
                self._subjects = (event.path[-1],)
            case ev.DiscTurned():
                self._subjects, self._wide = (state.discs[event.disc].at,), False
            case ev.GroundHeld():
                self._subjects = (state.grounds[event.ground].at,)
            case ev.ActivationStarted():
                # A walk is not worth moving the camera for, if it can be seen as it is.
                at, self._wide = state.figures[event.figure].at, False
                if not (self._subjects[:1] and self._camera.shows_well(at)) or self._subjects[1:]:
                    self._subjects = (at,)
            case ev.BleedingRolled() | ev.Irradiated() | ev.CacheTaken():
                self._subjects = (state.figures[event.figure].at,)

    def update(self, dt_s: float, *, reduced_motion: bool = False) -> None:
        """A camera that must be `reduced_motion` shows the whole table."""
        camera, subjects = self._camera, self._subjects
        if not self.following:
            return
        if reduced_motion or not subjects or self._session.state.phase != "action":
            self._focus = None
            camera.look_at((camera.size_cm[0] / 2, camera.size_cm[1] / 2), 0)
            return
        (left, right), (top, bottom) = ((min(a), max(a)) for a in zip(*subjects, strict=True))
        steps = camera.steps_showing(_LEAST_VIEW_CM, _LEAST_VIEW_CM)
        needed = camera.steps_showing(right - left + 2 * _CLEAR_CM, bottom - top + 2 * _CLEAR_CM)
        self._wide |= needed < steps
        self._focus = self._trail(((left + right) / 2, (top + bottom) / 2), dt_s)
        camera.look_at(self._focus, 0 if self._wide else steps)

    def _trail(self, goal: Point, dt_s: float) -> Point:
        if self._focus is None or math.dist(self._focus, goal) < _NEAR_ENOUGH_CM:
            return goal
        left = math.exp(-dt_s / _TRAIL_S)
        return between(goal, self._focus, left)

"""Panning and zooming the table with the keys and the mouse."""

import math

import pygame

from sim.ui.board.camera import Camera
from sim.ui.toolkit.keys import Key, key_of

_ARROWS = {
    pygame.K_LEFT: (1, 0),
    pygame.K_RIGHT: (-1, 0),
    pygame.K_UP: (0, 1),
    pygame.K_DOWN: (0, -1),
}
# Shares of the height of the view: for a tap of an arrow, and for each second that it is held.
_TAP = 0.03
_HELD_PER_S = 1.0
# A hand that clicks may slip this far.
_SLIP_PX = 5


class CameraInput:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._arrows: set[int] = set()
        self._dragged_px = 0.0

    @property
    def panning(self) -> bool:
        return bool(self._arrows)

    @property
    def dragged(self) -> bool:
        """Whether the mouse has panned since its button went down, so that was no click."""
        return self._dragged_px > _SLIP_PX

    def handle(self, event: pygame.Event) -> bool:
        """True if the event was used."""
        camera, key = self._camera, key_of(event)
        if key is Key.PAN:
            self._arrows.add(event.key)
            self._pan(_TAP)
        elif event.type == pygame.KEYUP and event.key in self._arrows:
            self._arrows.remove(event.key)
        elif key in (Key.ZOOM_IN, Key.ZOOM_OUT):
            camera.zoom(1 if key is Key.ZOOM_IN else -1, camera.viewport.center)
        elif key is Key.WHOLE_TABLE:
            camera.show_all()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self._dragged_px = 0
        elif event.type == pygame.MOUSEMOTION and any(event.buttons[1:]):
            self._dragged_px += math.hypot(*event.rel)
            camera.pan(event.rel)
        else:
            return False
        return True

    def update(self, dt_s: float) -> None:
        if self._arrows and dt_s:
            before = self._camera.to_px((0, 0))
            self._pan(_HELD_PER_S * dt_s)
            if self._camera.to_px((0, 0)) == before:
                self.release_keys()

    def release_keys(self) -> None:
        self._arrows.clear()

    def _pan(self, share: float) -> None:
        step_px = share * self._camera.viewport.height
        x, y = (sum(_ARROWS[key][axis] for key in self._arrows) for axis in (0, 1))
        self._camera.pan((x * step_px, y * step_px))

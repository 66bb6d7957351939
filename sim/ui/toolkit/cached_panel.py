"""Keep a panel's picture from frame to frame."""

import pygame
from pygame import FRect

from sim.ui.toolkit.canvas import Callback, Canvas, Control


class CachedPanel:
    def __init__(self) -> None:
        self._key: object = None
        self._picture = pygame.Surface((0, 0))
        self._controls: dict[str, Control] = {}

    def show(self, canvas: Canvas, box: FRect, key: object, draw: Callback) -> None:
        """Call `draw` only if the key, the size or the pointer over the panel has changed.

        It must keep inside the box, over a background that never changes.
        """
        area = canvas.px(box).clip(canvas.surface.get_clip())
        touched = area.collidepoint(canvas.pointer_px) or canvas.held in self._controls
        hovered = canvas.hovered if canvas.hovered in self._controls else None
        pointer = canvas.held, hovered, touched and canvas.pointer_px
        key = key, tuple(box), area, canvas.scale, pointer
        if key == self._key:
            canvas.surface.blit(self._picture, area)
        else:
            others, canvas.controls = canvas.controls, {}
            with canvas.clipped(box):
                draw()
            self._key, self._controls, canvas.controls = key, canvas.controls, others
            self._picture = (
                canvas.surface.subsurface(area).copy() if area else pygame.Surface((0, 0))
            )
        canvas.controls.update(self._controls)

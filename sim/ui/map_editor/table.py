"""Show the table in the middle of the editor, and follow the mouse on it."""

import pygame
from pygame import FRect

from sim.geometry.shapes import Point
from sim.ui.board.brush import Brush
from sim.ui.board.camera import Camera
from sim.ui.board.sprites import Sprites
from sim.ui.map_editor import marks
from sim.ui.map_editor.model.checker import Finding
from sim.ui.map_editor.model.tool_input import ToolInput
from sim.ui.map_editor.table_picture import TablePicture
from sim.ui.toolkit.canvas import Canvas, Control

_RULER = 28
_MARGIN = 8
_REACH = 8
_PAN_BUTTONS = (pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
_SHIFT = {pygame.K_LSHIFT, pygame.K_RSHIFT}
_ALT = {pygame.K_LALT, pygame.K_RALT}


class TableView:
    def __init__(self, tools: ToolInput) -> None:
        self.tools = tools
        self.picture = TablePicture()
        self.camera = Camera(tools.doc.map.width_cm, tools.doc.map.height_cm)
        #: Whether the pointer is on it.
        self.pointing = False
        self._sprites = Sprites()
        self._at_px: Point = (0, 0)
        self._reach_px = float(_REACH)
        self._framed = False
        self._keys: set[int] = set()
        #: How far the table has been dragged since a button that pans went down.
        self._panned_px: float | None = None
        self._notches = 0.0

    @property
    def busy(self) -> bool:
        return self.picture.busy or self._sprites.behind

    def handle(self, event: pygame.Event) -> None:
        """Look at any event, without taking it from others."""
        if event.type == pygame.KEYDOWN:
            self._keys.add(event.key)
        elif event.type == pygame.KEYUP:
            self._keys.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.let_go()
        elif event.type == pygame.MOUSEMOTION and self._panned_px is not None:
            self.camera.pan(event.rel)
            self._panned_px += abs(event.rel[0]) + abs(event.rel[1])
        self._point(event.dict.get("pos", self._at_px))
        if event.type == pygame.MOUSEBUTTONDOWN and event.button in _PAN_BUTTONS:
            self._panned_px = 0 if self.camera.viewport.collidepoint(event.pos) else None
        elif event.type == pygame.MOUSEBUTTONUP:
            self._release(event.button)

    def let_go(self) -> None:
        """Forget what is held, since its release will not be seen."""
        self._keys.clear()
        self._panned_px = None
        self.tools.release()

    def zoom(self, steps: int) -> None:
        self.camera.zoom(steps, self._at_px if self.pointing else self.camera.viewport.center)
        self._point(self._at_px)

    def update(self, *, wait: bool = False) -> None:
        map_ = self.tools.doc.map
        if self._framed and self.camera.size_cm == (map_.width_cm, map_.height_cm):
            self.picture.follow(map_, self.camera.px_per_cm, wait=wait)

    def draw(self, canvas: Canvas, box: FRect, findings: list[Finding]) -> None:
        tools, map_ = self.tools, self.tools.shown
        if self.camera.size_cm != (map_.width_cm, map_.height_cm):
            self.camera = Camera(map_.width_cm, map_.height_cm)
        room = box.width - _RULER - _MARGIN, box.height - _RULER - _MARGIN
        self.camera.frame(canvas.px(FRect((box.left + _RULER, box.top + _RULER), room)))
        self._framed, self._reach_px = True, _REACH * canvas.scale
        if not tools.busy:
            self._point(canvas.pointer_px)
        control = Control(box, self._press, self._turn_wheel, on_slide=self.camera.slide)
        self.pointing = canvas.control("table", control)
        brush = Brush(canvas, self.camera)
        with canvas.clipped(canvas.units(self.camera.table_px).clip(brush.view)):
            self.picture.draw(brush, map_)
            marks.draw_areas(brush, map_, grid=tools.snapping.grid_cm is not None)
            marks.draw_places(brush, self._sprites, map_, tools.marker_cm)
        marks.draw_rulers(brush)
        with canvas.clipped(brush.view.inflate(2 * _MARGIN, 2 * _MARGIN)):
            marks.draw_findings(brush, tools, enumerate(findings, 1))
            marks.draw_tool(brush, tools, pointing=self.pointing)
            brush.labels.draw()

    def _point(self, at_px: Point) -> None:
        """Move the pointer, keeping it on the table so that nothing is dragged out of sight."""
        self._at_px, camera = at_px, self.camera
        (x, y), (width, height) = camera.to_cm(at_px), camera.size_cm
        at = min(max(0.0, x), width), min(max(0.0, y), height)
        self.tools.point(at, self._reach_px / camera.px_per_cm, freehand=bool(self._keys & _ALT))

    def _press(self) -> None:
        self.tools.press(adding=bool(self._keys & _SHIFT))

    def _release(self, button: int) -> None:
        if button == pygame.BUTTON_LEFT:
            self.tools.release()
        elif button in _PAN_BUTTONS:
            clicked = self._panned_px is not None and self._panned_px < self._reach_px
            self._panned_px = None
            if clicked and button == pygame.BUTTON_RIGHT:
                self.tools.remove_corner()
                self.tools.finish()

    def _turn_wheel(self, notches: float) -> None:
        """Zoom by whole steps, since a touchpad turns the wheel by fractions."""
        self._notches += notches
        steps = int(self._notches)
        self._notches -= steps
        self.zoom(steps)

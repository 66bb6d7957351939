"""Let the player mark a table's corners on a photo, and give its size."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from sim.content.maps import TABLE_SIDES_CM
from sim.mapmaking.photo.perspective import flaw
from sim.mapmaking.photo.table_photo import TablePhoto
from sim.ui.map_editor.photo_view import PhotoView, surface_of
from sim.ui.shell.stage import Dialog, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.forms import caption, foot, sheet
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.text_field import Form
from sim.ui.toolkit.widgets import button

_ROUND_THE_SHEET = 80, 116
_SIDE = 300
_HINT = "Drag each ring to a corner of the table. The arrow keys nudge the last one."
_WRONG_SIZE = f"A side of the table must be from {TABLE_SIDES_CM[0]} to {TABLE_SIDES_CM[1]} cm."
_SWAP_TIP = "If the lengths on the photo are on the wrong edges."


class SquaringScene(Dialog):
    def __init__(
        self, stage: Stage, photo: TablePhoto, use: Callable[[TablePhoto], object]
    ) -> None:
        """`use` is given the photo as it has been marked, and closes the scene."""
        super().__init__(stage)
        self.view = PhotoView(photo)
        self._use = use
        self._form = Form()
        self._preview: tuple[object, pygame.Surface] | None = None

    @property
    def refusal(self) -> str | None:
        return _WRONG_SIZE if self._form.wrong else flaw(self.view.photo.corners)

    def on_left_button(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._form.leave(unless_at_px=event.pos)

    def handle(self, event: pygame.Event) -> None:
        if not self._form.handle(event):
            self.view.handle(self.stage.canvas, event)
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        size = canvas.box.width - _ROUND_THE_SHEET[0], canvas.box.height - _ROUND_THE_SHEET[1]
        box, refusal = sheet(canvas, "Square up the table", size), self.refusal
        side = FRect(box.right - _SIDE, box.top, _SIDE, box.height)
        view = FRect(box.topleft, (box.width - _SIDE - 16, box.height - 28))
        self.view.draw(canvas, view)
        font, ink = (theme.STRONG, theme.DANGER) if refusal else (theme.BODY, theme.MUTED)
        canvas.text(refusal or _HINT, (box.left, view.bottom + 10), font, ink, fit=view.width)
        high = (side.height - 214) / 2
        caption(canvas, f"Corner {self.view.chosen + 1}, close up", side.left, side.top)
        self.view.draw_magnifier(canvas, FRect(side.left, side.top + 20, _SIDE, high))
        caption(canvas, "The map", side.left, side.top + high + 28)
        self._draw_preview(canvas, FRect(side.left, side.top + high + 48, _SIDE, high))
        self._draw_size(canvas, FRect(side.left, side.bottom - 158, _SIDE, 50))
        turn, swap = columns(FRect(side.left, side.bottom - 98, _SIDE, 32), 2, 10)
        button(canvas, "turn", turn, "Turn a quarter", self.view.turn, font=theme.BODY)
        button(canvas, "swap", swap, "Swap the sides", self._swap, tip=_SWAP_TIP, font=theme.BODY)
        back, use = columns(foot(side), 2, 10)
        button(canvas, "close", back, "Go back", self.stage.pop)
        make = None if refusal else partial(self._use, self.view.photo)
        button(canvas, "use", use, "Make the map", make, tip=refusal, primary=True)

    def _draw_preview(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, theme.BACKGROUND)
        photo = self.view.photo
        if flaw(photo.corners):
            canvas.text("Mend the corners first.", box.center, theme.BODY, theme.MUTED, "center")
            return
        frame_px = canvas.px(FRect(0, 0, photo.width_cm, photo.height_cm).fit(box.inflate(-8, -8)))
        key = self.view.small, photo.corners, frame_px
        if self._preview is None or self._preview[0] != key:
            # From the small copy, so that it keeps up with a drag.
            ground = photo._replace(image=self.view.small).from_above(max(frame_px.size))
            self._preview = key, surface_of(ground)
        canvas.surface.blit(self._preview[1], frame_px)

    def _draw_size(self, canvas: Canvas, row: FRect) -> None:
        photo = self.view.photo
        sides = ("width", photo.width_cm), ("height", photo.height_cm)
        self._form.begin()
        for (name, cm), cell in zip(sides, columns(row, 2, 10), strict=True):
            caption(canvas, f"{name}, cm", cell.left, cell.top)
            resize = partial(self._resize, name)
            self._form.number(canvas, name, foot(cell, 30), cm, resize, TABLE_SIDES_CM)

    def _resize(self, side: str, cm: float) -> None:
        photo = self.view.photo
        self.view.photo = (
            photo._replace(width_cm=cm) if side == "width" else photo._replace(height_cm=cm)
        )

    def _swap(self) -> None:
        self.view.photo = self.view.photo.with_sides_swapped()

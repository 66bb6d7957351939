"""Let the player choose the part of a photo that becomes the token."""

from collections.abc import Callable
from functools import partial

import pygame
from PIL import Image
from pygame import FRect, Vector2

from sim.content.gangs import PHOTO
from sim.content.pictures import Picture, embed_image
from sim.ui.shell.stage import Dialog, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas, Control
from sim.ui.toolkit.forms import foot, sheet
from sim.ui.toolkit.keyboard import ENTER, pressed
from sim.ui.toolkit.keys import Key, key_of
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import button

# Enough for a miniature that fills only a little of its photo.
WORKING_PX = 1600
_VIEW = 620, 420
_NOTCH = 1.12
_SMALLEST_SHARE = 0.05


class CropScene(Dialog):
    def __init__(
        self, stage: Stage, name: str, image: Image.Image, use: Callable[[Picture], object]
    ) -> None:
        """`use` is given the cropped photo, and closes the scene."""
        super().__init__(stage)
        self._name, self._image, self._use = name, image, use
        self._surface = pygame.image.frombytes(image.convert("RGBA").tobytes(), image.size, "RGBA")
        self._shown = self._surface
        self._whole = FRect((0, 0), image.size)
        #: A square, in the photo's pixels.
        self._crop = FRect((0, 0), (min(image.size),) * 2).move_to(center=self._whole.center)

    def handle(self, event: pygame.Event) -> None:
        if notches := {Key.ZOOM_IN: 1, Key.ZOOM_OUT: -1, None: 0}.get(key_of(event)):
            self._zoom(notches)
        elif pressed(event) in ENTER:
            self._accept()
        else:
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        box = sheet(canvas, f"The token of {self._name}", (_VIEW[0], _VIEW[1] + 84))
        view = FRect(box.topleft, _VIEW)
        canvas.panel(view, theme.BACKGROUND)
        frame = self._whole.fit(view)
        move = partial(self._move_to_pointer, canvas, frame)
        canvas.control("crop", Control(view, move, self._zoom, on_drop=lambda _: None))
        if canvas.held == "crop":
            move()
        self._draw_photo(canvas, canvas.px(frame))
        hint = "Drag the circle over the miniature. The wheel changes its size."
        canvas.text(hint, (box.left, view.bottom + 10), theme.BODY, theme.MUTED)
        back, closer, wider, use = columns(foot(box), 4, 10)
        button(canvas, "close", back, "Go back", self.stage.pop)
        button(canvas, "closer", closer, "Closer", partial(self._zoom, 2))
        button(canvas, "wider", wider, "Wider", partial(self._zoom, -2))
        button(canvas, "use", use, "Use it", self._accept, primary=True)

    def _draw_photo(self, canvas: Canvas, frame_px: pygame.Rect) -> None:
        if self._shown.get_size() != frame_px.size:
            self._shown = pygame.transform.smoothscale(self._surface, frame_px.size)
        scale = max(frame_px.size) / max(self._image.size)
        centre, radius = Vector2(self._crop.center) * scale, self._crop.width / 2 * scale
        veil = pygame.Surface(frame_px.size, pygame.SRCALPHA)
        veil.fill((0, 0, 0, 160))
        pygame.draw.circle(veil, (0, 0, 0, 0), centre, radius)
        canvas.surface.blits([(self._shown, frame_px), (veil, frame_px)])
        pygame.draw.aacircle(canvas.surface, theme.ACCENT, centre + frame_px.topleft, radius, 2)

    def _move_to_pointer(self, canvas: Canvas, frame: FRect) -> None:
        offset = Vector2(canvas.point(canvas.pointer_px)) - frame.topleft
        centre = offset * max(self._image.size) / max(frame.size)
        self._crop = self._crop.move_to(center=centre).clamp(self._whole)

    def _zoom(self, notches: float) -> None:
        most = min(self._image.size)
        side = min(max(self._crop.width / _NOTCH**notches, most * _SMALLEST_SHARE, 1), most)
        self._crop = FRect(0, 0, side, side).move_to(center=self._crop.center).clamp(self._whole)

    def _accept(self) -> None:
        left, top, side = (int(value) for value in (*self._crop.topleft, self._crop.width))
        self._use(embed_image(self._image.crop((left, top, left + side, top + side)), PHOTO))

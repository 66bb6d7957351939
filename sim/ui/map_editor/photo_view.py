"""Show a photo with a handle on each corner of its table, and follow the mouse on them."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import pygame
from PIL import Image, ImageOps
from pygame import FRect, Vector2

from sim.mapmaking.photo.perspective import flaw
from sim.mapmaking.photo.table_photo import TablePhoto
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas, Control
from sim.ui.toolkit.colours import INK, Rgb
from sim.ui.toolkit.keyboard import ARROWS, pressed, shifted
from sim.ui.toolkit.widgets import tag

# Round the photo, so that a corner that is just out of shot can still be marked.
_MARGIN = 36
_RING = 11
_ZOOM = 5
_LONG_NUDGE_PX = 10
_SMALL_PX = 640


class PhotoView:
    def __init__(self, photo: TablePhoto) -> None:
        self.photo = photo
        #: The corner that is magnified and nudged.
        self.chosen = 0
        #: Where the photo was last drawn.
        self.frame = FRect(0, 0, 1, 1)
        #: How far a corner can go, in shares of the photo.
        self._limits = FRect(0, 0, 1, 1)
        #: From the pointer to the corner that it holds, so that taking hold does not move it.
        self._grip = Vector2()
        self._shown: pygame.Surface | None = None
        self._on_new_image()

    def turn(self) -> None:
        self.photo, self.chosen = self.photo.turned(), (self.chosen + 1) % 4
        self._on_new_image()

    def handle(self, canvas: Canvas, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION and canvas.held == _key(self.chosen):
            self._move(self._pointer(canvas) + self._grip)
        elif (key := pressed(event)) in ARROWS:
            step_px = Vector2(ARROWS[key]) * (_LONG_NUDGE_PX if shifted(event) else 1)
            self._move(self._corner + step_px.elementwise() / Vector2(self.photo.image.size))

    def draw(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, theme.BACKGROUND)
        room = box.inflate(-2 * _MARGIN, -2 * _MARGIN)
        self.frame = frame = FRect((0, 0), self.photo.image.size).fit(room)
        reach = box.inflate(-2 * _RING, -2 * _RING).move(-frame.left, -frame.top)
        self._limits = FRect([v / side for v, side in zip(reach, frame.size * 2, strict=True)])
        frame_px = canvas.px(frame)
        if self._shown is None or self._shown.size != frame_px.size:
            self._shown = pygame.transform.smoothscale(surface_of(self.photo.image), frame_px.size)
        canvas.surface.blit(self._shown, frame_px)
        corners = self._corners_in(frame)
        with canvas.clipped(box):
            self._draw_edges(canvas, corners)
        middle = sum(corners, Vector2()) / 4
        for number, cm in enumerate((self.photo.width_cm, self.photo.height_cm) * 2):
            x, y = corners[number].lerp(corners[(number + 1) % 4], 0.5)
            tag(canvas, f"{cm:g} cm", (x, y), theme.TEXT, box)
        for number, corner in enumerate(corners):
            # Turning the photo, or a smaller window, may have left a corner out of reach.
            ring = FRect(0, 0, 4 * _RING, 4 * _RING).move_to(center=_clamped(corner, box))
            self._draw_handle(canvas, number, ring)
            x, y = Vector2(ring.center).move_towards(middle, 2.6 * _RING)
            tag(canvas, str(number + 1), (x, y), theme.TEXT, box)

    def draw_magnifier(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, theme.BACKGROUND)
        size = Vector2(self.frame.size) * _ZOOM
        frame = FRect(box.center - self._corner.elementwise() * size, size)
        step = self.photo.image.width / (frame.width * canvas.scale)
        left, top = (Vector2(box.topleft) - frame.topleft) * canvas.scale * step
        part = self.photo.image.transform(
            canvas.px(box).size,
            Image.Transform.AFFINE,
            (step, 0, left, 0, step, top),
            Image.Resampling.BILINEAR,
            fillcolor=theme.BACKGROUND,
        )
        canvas.surface.blit(surface_of(part), canvas.px(box))
        with canvas.clipped(box):
            self._draw_edges(canvas, self._corners_in(frame))
        _draw_ring(canvas, box, theme.ACCENT)

    @property
    def _corner(self) -> Vector2:
        return Vector2(self.photo.corners[self.chosen])

    def _on_new_image(self) -> None:
        self._shown = None
        #: The photo at a size that is quick to work on.
        self.small = ImageOps.contain(self.photo.image, (_SMALL_PX,) * 2, Image.Resampling.BOX)

    def _corners_in(self, frame: FRect) -> list[Vector2]:
        corners = self.photo.corners
        return [Vector2(frame.x + x * frame.width, frame.y + y * frame.height) for x, y in corners]

    def _draw_edges(self, canvas: Canvas, corners: Sequence[Vector2]) -> None:
        colour = theme.DANGER if flaw(self.photo.corners) else theme.ACCENT
        corners_px = [corner * canvas.scale for corner in corners]
        for ink, width in ((INK, 4), (colour, 2)):
            for start, end in pairwise([*corners_px, corners_px[0]]):
                pygame.draw.aaline(canvas.surface, ink, start, end, round(width * canvas.scale))

    def _draw_handle(self, canvas: Canvas, number: int, box: FRect) -> None:
        control = Control(box, partial(self._take_hold, canvas, number), on_drop=lambda _: None)
        lit = canvas.control(_key(number), control) or number == self.chosen
        _draw_ring(canvas, box, theme.ACCENT if lit else theme.WHITE)

    def _pointer(self, canvas: Canvas) -> Vector2:
        offset = Vector2(canvas.point(canvas.pointer_px)) - self.frame.topleft
        return offset.elementwise() / Vector2(self.frame.size)

    def _take_hold(self, canvas: Canvas, number: int) -> None:
        self.chosen = number
        self._grip = _clamped(self._corner, self._limits) - self._pointer(canvas)

    def _move(self, to: Vector2) -> None:
        x, y = _clamped(to, self._limits)
        self.photo = self.photo.with_corner(self.chosen, (x, y))


def surface_of(image: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(image.tobytes(), image.size, "RGB")


def _key(number: int) -> str:
    return f"corner:{number + 1}"


def _clamped(at: Vector2, box: FRect) -> Vector2:
    return Vector2(FRect(at, (0, 0)).clamp(box).topleft)


def _draw_ring(canvas: Canvas, box: FRect, colour: Rgb) -> None:
    centre_px = Vector2(box.center) * canvas.scale
    for ink, radius, width in ((INK, _RING + 1, 5), (colour, _RING, 3)):
        radius_px, width_px = radius * canvas.scale, round(width * canvas.scale)
        pygame.draw.aacircle(canvas.surface, ink, centre_px, radius_px, width_px)

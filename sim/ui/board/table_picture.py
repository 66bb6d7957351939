"""The painted table, kept between frames."""

import math

import pygame

from sim.content.maps import Map
from sim.ui.art.table import muted, sketch_table
from sim.ui.board.brush import Brush
from sim.ui.board.camera import Camera
from sim.ui.board.painter_thread import PaintJob
from sim.ui.toolkit import theme

# Painting waits for a resize or a zoom to come to rest, and smoothing for a pan too.
_FRAMES_AT_REST = 8
# A closer view is stretched from a painting of this size, to spare time and memory.
_MOST_PIXELS = 10_000_000
_SCALE_BAR_CM = 10


class TablePicture:
    """Shows the best that it has: a sketch, then a painting stretched, then one made to fit."""

    def __init__(self, map_: Map) -> None:
        self._map = map_
        self._finest_px_per_cm = math.sqrt(_MOST_PIXELS / (map_.width_cm * map_.height_cm))
        self._job: PaintJob | None = None
        self._painting: pygame.Surface | None = None
        self._placed: tuple[pygame.Rect, pygame.Rect] | None = None
        self._frames_at_rest = self._frames_at_scale = 0
        #: The part of the painting that is in view, stretched, and where it goes.
        self._stretched: tuple[pygame.Surface, pygame.Rect] | None = None
        #: True once the camera is at rest and the picture is as good as it will get.
        self.settled = False

    @property
    def painted(self) -> bool:
        """Whether there is more to show than a sketch."""
        return bool(self._job and self._job.painting)

    def finish(self, camera: Camera) -> None:
        """Wait for the painting that suits the camera."""
        self._job_for(camera).ensure_running(wait=True)

    def draw(self, brush: Brush) -> None:
        camera, placed = brush.camera, (brush.camera.table_px, brush.camera.viewport.copy())
        if self._placed and placed[0].size != self._placed[0].size:
            self._frames_at_scale = 0
        if placed != self._placed:
            self._placed, self._frames_at_rest, self._stretched = placed, 0, None
        self._frames_at_rest += 1
        self._frames_at_scale += 1
        at_rest = self._frames_at_rest >= _FRAMES_AT_REST
        # The first frame has every sprite to paint, and is not made to compete with the painter.
        first = self._job is None
        if self._job is None or self._frames_at_scale >= _FRAMES_AT_REST:
            self._job = self._job_for(camera)
        if not first:
            self._job.ensure_running()
        finished = self._job.painting
        painting = finished or self._painting
        if painting is None:
            painting = muted(sketch_table(self._map, self._job.px_per_cm), self._map)
        if painting is not self._painting or self._frames_at_rest == _FRAMES_AT_REST:
            self._painting, self._stretched = painting, None
        self.settled = at_rest and finished is not None
        if painting.size == camera.table_px.size:
            brush.canvas.surface.blit(painting, camera.table_px)
            return
        self._stretched = self._stretched or in_view(painting, camera, smooth=self.settled)
        brush.canvas.surface.blit(*self._stretched)

    def _job_for(self, camera: Camera) -> PaintJob:
        px_per_cm = min(camera.px_per_cm, self._finest_px_per_cm)
        if self._job is None or self._job.px_per_cm != px_per_cm:
            self._job = PaintJob(self._map, px_per_cm)
        return self._job


def in_view(
    painting: pygame.Surface, camera: Camera, *, smooth: bool
) -> tuple[pygame.Surface, pygame.Rect]:
    """Only what can be seen is stretched: the whole of a close view would take 140 MB at 4K."""
    table, stretch = camera.table_px, camera.table_px.width / painting.width
    seen = table.clip(camera.viewport).move(-table.left, -table.top)
    part = pygame.Rect([edge / stretch for edge in seen]).inflate(4, 4).clip(painting.get_rect())
    target = pygame.Rect([round(edge * stretch) for edge in part]).move(table.topleft)
    scaled = pygame.transform.smoothscale if smooth else pygame.transform.scale
    return scaled(painting.subsurface(part), target.size), target


def scale_bar(brush: Brush) -> None:
    canvas, text = brush.canvas, f"{_SCALE_BAR_CM} cm"
    left, bottom = canvas.units(brush.camera.table_px).clip(brush.view).bottomleft
    bar = pygame.FRect(left + 12, bottom - 16, _SCALE_BAR_CM * brush.px_per_cm / canvas.scale, 3)
    canvas.panel(bar, theme.MUTED, corner=0)
    words = canvas.text(text, (bar.right + 6, bar.centery), theme.TAG, theme.MUTED, "midleft")
    brush.labels.boxes.append(bar.union(words))

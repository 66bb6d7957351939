"""Between centimetres on the table and pixels in the window."""

import math

from pygame import Rect

from sim.geometry.shapes import Point

_ZOOM_STEP = 2**0.5
_MOST_STEPS = 3
# What lies within this share of the viewport's edge is as good as out of view.
_EDGE = 0.18
_WELL_FILLED = 0.78
_GLIDE_S = 0.09


class Camera:
    """Shows the whole table in its viewport until it is zoomed, and never strays off it."""

    def __init__(self, width_cm: float, height_cm: float) -> None:
        self.size_cm = width_cm, height_cm
        self.viewport = Rect(0, 0, 1, 1)
        self._centre_cm: Point = width_cm / 2, height_cm / 2
        # Whole steps, because each scale needs its own sprites and its own painted table.
        self._steps = 0
        self._goal_cm: Point | None = None
        #: Whether it has been panned or zoomed by hand.
        self.moved_by_user = False
        self.px_per_cm = self._scale_at(self._steps)

    @property
    def gliding(self) -> bool:
        return self._goal_cm is not None

    @property
    def table_px(self) -> Rect:
        """Where the whole table is, in view or not."""
        (left, top), scale = self.to_px((0, 0)), self.px_per_cm
        width, height = (round(side_cm * scale) for side_cm in self.size_cm)
        return Rect(round(left), round(top), width, height)

    def to_px(self, at_cm: Point) -> Point:
        (x, y), (x_cm, y_cm), scale = self.viewport.center, self._centre_cm, self.px_per_cm
        return x + (at_cm[0] - x_cm) * scale, y + (at_cm[1] - y_cm) * scale

    def to_cm(self, at_px: Point) -> Point:
        (x, y), (x_cm, y_cm), scale = self.viewport.center, self._centre_cm, self.px_per_cm
        return x_cm + (at_px[0] - x) / scale, y_cm + (at_px[1] - y) / scale

    def frame(self, viewport: Rect) -> None:
        self.viewport = viewport
        self.px_per_cm = self._scale_at(self._steps)
        self._centre_cm = self._on_table(self._centre_cm)

    def fill_view(self) -> None:
        """Zoom in a step, if the whole table would leave much of the viewport empty."""
        table, view = self.table_px, self.viewport
        if not self._steps and table.width * table.height < _WELL_FILLED * view.width * view.height:
            self._steps = 1
            self.frame(view)

    def show_all(self) -> None:
        self.zoom(-_MOST_STEPS, self.viewport.center)

    def zoom(self, steps: int, about_px: Point) -> None:
        """Zoom in or out, keeping what is under a pixel where it is."""
        held_cm = self.to_cm(about_px)
        self._steps = min(max(0, self._steps + steps), _MOST_STEPS)
        self.px_per_cm = self._scale_at(self._steps)
        x, y = self.to_px(held_cm)
        self.pan((about_px[0] - x, about_px[1] - y))

    def pan(self, by_px: Point) -> None:
        """Slide the table across the viewport. The player's hand overrules any glide."""
        (x, y), scale = self._centre_cm, self.px_per_cm
        self._centre_cm = self._on_table((x - by_px[0] / scale, y - by_px[1] / scale))
        self._goal_cm, self.moved_by_user = None, True

    def slide(self, by_px: float) -> None:
        """Pan sideways. A stray swipe at a table that cannot move leaves the camera free."""
        if self.table_px.width > self.viewport.width:
            self.pan((by_px, 0))

    def look_at(self, at_cm: Point, steps: int) -> None:
        """Glide to a point; or cut to it, if the zoom must change."""
        if steps != self._steps:
            self._steps, self._centre_cm = steps, at_cm
            self.frame(self.viewport)
        self._goal_cm = None if self._on_table(at_cm) == self._centre_cm else at_cm

    def steps_showing(self, width_cm: float, height_cm: float) -> int:
        """The closest zoom that has room for so much."""
        most = min(self.viewport.width / width_cm, self.viewport.height / height_cm)
        return max((n for n in range(_MOST_STEPS + 1) if self._scale_at(n) <= most), default=0)

    def shows_well(self, at_cm: Point) -> bool:
        return self.viewport.scale_by(1 - 2 * _EDGE).collidepoint(self.to_px(at_cm))

    def keep_in_view(self, at_cm: Point) -> None:
        """Start to glide towards a point, unless it is well in view."""
        if self._steps and not self.shows_well(at_cm):
            self._goal_cm = None if self._on_table(at_cm) == self._centre_cm else at_cm

    def glide(self, dt_s: float) -> None:
        """Let time pass. Given infinite time, it arrives at once."""
        if self._goal_cm is None:
            return
        (x, y), goal = self._centre_cm, self._on_table(self._goal_cm)
        left = math.exp(-dt_s / _GLIDE_S)
        self._centre_cm = goal[0] + (x - goal[0]) * left, goal[1] + (y - goal[1]) * left
        if math.dist(self._centre_cm, goal) * self.px_per_cm < 1:
            self._centre_cm, self._goal_cm = goal, None

    def _scale_at(self, steps: int) -> float:
        fit = min(self.viewport.width / self.size_cm[0], self.viewport.height / self.size_cm[1])
        return float(fit * _ZOOM_STEP**steps)

    def _on_table(self, centre_cm: Point) -> Point:
        """The nearest centre from which no more is seen beyond the table than must be."""

        def kept(axis: int) -> float:
            side_cm = self.size_cm[axis]
            margin_cm = min(side_cm, self.viewport.size[axis] / self.px_per_cm) / 2
            return min(max(margin_cm, centre_cm[axis]), side_cm - margin_cm)

        return kept(0), kept(1)

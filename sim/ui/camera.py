"""Between centimetres on the table and pixels in the window."""

from pygame import Rect

from sim.geometry.shapes import Point

_ZOOM_STEP = 2**0.5
_MOST_STEPS = 3


class Camera:
    """Shows the whole table in its viewport until it is zoomed, and never strays off it."""

    def __init__(self, width_cm: float, height_cm: float) -> None:
        self.size_cm = width_cm, height_cm
        self.viewport = Rect(0, 0, 1, 1)
        self._centre_cm: Point = width_cm / 2, height_cm / 2
        # Whole steps, because each scale needs its own sprites and its own painted table.
        self._steps = 0

    @property
    def px_per_cm(self) -> float:
        fit = min(self.viewport.width / self.size_cm[0], self.viewport.height / self.size_cm[1])
        return float(fit * _ZOOM_STEP**self._steps)

    @property
    def table_px(self) -> Rect:
        """Where the whole table is, in view or not."""
        (left, top), scale = self.to_px((0, 0)), self.px_per_cm
        width, height = (round(side_cm * scale) for side_cm in self.size_cm)
        return Rect(round(left), round(top), width, height)

    def to_px(self, at_cm: Point) -> Point:
        (x, y), scale = self.viewport.center, self.px_per_cm
        return (
            x + (at_cm[0] - self._centre_cm[0]) * scale,
            y + (at_cm[1] - self._centre_cm[1]) * scale,
        )

    def to_cm(self, at_px: Point) -> Point:
        (x, y), scale = self.viewport.center, self.px_per_cm
        return (
            self._centre_cm[0] + (at_px[0] - x) / scale,
            self._centre_cm[1] + (at_px[1] - y) / scale,
        )

    def frame(self, viewport: Rect) -> None:
        self.viewport = viewport
        self.pan((0, 0))

    def show_all(self) -> None:
        self.zoom(-_MOST_STEPS, self.viewport.center)

    def zoom(self, steps: int, about_px: Point) -> None:
        """Zoom in or out, keeping what is under a pixel where it is."""
        held_cm = self.to_cm(about_px)
        self._steps = min(max(0, self._steps + steps), _MOST_STEPS)
        x, y = self.to_px(held_cm)
        self.pan((about_px[0] - x, about_px[1] - y))

    def pan(self, by_px: Point) -> None:
        """Slide the table across the viewport."""
        self._centre_cm = self._panned(0, by_px[0]), self._panned(1, by_px[1])

    def _panned(self, axis: int, by_px: float) -> float:
        side_cm, scale = self.size_cm[axis], self.px_per_cm
        margin_cm = min(side_cm, self.viewport.size[axis] / scale) / 2
        return min(max(margin_cm, self._centre_cm[axis] - by_px / scale), side_cm - margin_cm)

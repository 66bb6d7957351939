"""Every word and card on the table: each gets room of its own, and is drawn over all else."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, product

from pygame import FRect

from sim.geometry.shapes import Point

_GAP = 2
_ROWS = 4
_SEARCH_STEP = 70


class Labels:
    """Those of one frame. Whichever asks first has first choice."""

    def __init__(self, view: FRect) -> None:
        self._view = view
        self.boxes: list[FRect] = []
        #: What they keep off if they can, such as the figures.
        self.precious: list[FRect] = []
        self._drawings: list[Callable[[], object]] = []

    def copy(self) -> "Labels":
        twin = Labels(self._view)
        twin.boxes, twin.precious = [*self.boxes], [*self.precious]
        twin._drawings = [*self._drawings]
        return twin

    def free(self, spots: Iterable[FRect], *, strict: bool = True) -> FRect | None:
        """Return the first that covers no label; nor, if `strict`, anything precious."""
        taken = self.boxes + self.precious if strict else self.boxes
        return next((b for s in spots if (b := s.clamp(self._view)).collidelist(taken) < 0), None)

    def near(self, subject: FRect, size: Point, wanted: FRect | None = None) -> FRect | None:
        """Return room beside something: the spot that is `wanted`, if that is free."""
        spots = [*filter(None, [wanted]), *spots_round(subject, size, _ROWS)]
        return self.free(spots[:9]) or self.free(spots, strict=False)

    def clearest(self, subject: FRect, size: Point) -> FRect | None:
        """Return room for a card: the nearest to something that covers least."""
        if beside := self.free(spots_round(subject, size, 2)):
            return beside
        view, middle = self._view, subject.center
        xs = range(int(view.left), int(view.right - size[0]) + _SEARCH_STEP, _SEARCH_STEP)
        ys = range(int(view.top), int(view.bottom - size[1]) + _SEARCH_STEP, _SEARCH_STEP)
        anywhere = (FRect(corner, size) for corner in product(xs, ys))
        spots = (spot.clamp(view) for spot in chain(spots_round(subject, size, 1), anywhere))
        free = (s for s in spots if s.collidelist(self.boxes) < 0 and not s.colliderect(subject))

        def cost(spot: FRect) -> float:
            away = abs(spot.centerx - middle[0]) + abs(spot.centery - middle[1])
            return away + view.width * len(spot.collidelistall(self.precious))

        return min(free, key=cost, default=None)

    def add(self, box: FRect | None, draw: Callable[[FRect], object]) -> None:
        """One that has found no room is left out."""
        if box:
            self.boxes.append(box)
            self._drawings.append(lambda: draw(box))

    def draw(self) -> None:
        for drawing in self._drawings:
            drawing()


def spots_round(subject: FRect, size: Point, rows: int) -> Iterator[FRect]:
    """Boxes of a size: above and below the subject, beside it, then ever further up and down."""
    width, height = size
    middle = FRect(subject.centerx - width / 2, subject.centery - height / 2, width, height)
    across, down = (subject.width + width) / 2 + _GAP, (subject.height + height) / 2 + _GAP
    for row in range(rows):
        away = down + row * (height + _GAP)
        yield from (middle.move(0, -away), middle.move(0, away))
        if not row:
            yield from (middle.move(across, 0), middle.move(-across, 0))
        yield from (middle.move(x, y) for y in (-away, away) for x in (across, -across))

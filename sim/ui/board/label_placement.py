"""Finding room for a label beside the thing that it is about."""

from collections.abc import Iterator, Sequence

from pygame import FRect

_GAP = 2


def spots_round(subject: FRect, size: tuple[float, float], rows: int) -> Iterator[FRect]:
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


def first_free(spots: Iterator[FRect], view: FRect, taken: Sequence[FRect]) -> FRect | None:
    return next((box for spot in spots if (box := spot.clamp(view)).collidelist(taken) < 0), None)

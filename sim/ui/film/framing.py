"""Where a film's camera points. It cuts and never pans, since a pan changes every pixel."""

from collections.abc import Iterable, Sequence
from itertools import chain

from sim.geometry.shapes import Point
from sim.ui.board.camera import Camera

# The room that a figure needs round it for its dice and tags.
_CLEAR_CM = 7


def cut_to(camera: Camera, places: Sequence[Point], later: Iterable[Point]) -> None:
    """Unless the places are in view, frame them with as many of the later ones as will fit."""
    if places and not _fit(camera, places):
        places, later = places[:1], places[1:]
    if not all(_in_view(camera, place) for place in places):
        x, y = camera.to_px(_middle(camera, chain(places, later)))
        camera.pan((camera.viewport.centerx - x, camera.viewport.centery - y))


def _middle(camera: Camera, places: Iterable[Point]) -> Point:
    corners: tuple[Point, ...] = ()
    for place in places:
        if not _fit(camera, (*corners, place)):
            break
        corners = _corners((*corners, place))
    (left, top), (right, bottom) = corners
    return (left + right) / 2, (top + bottom) / 2


def _corners(places: Sequence[Point]) -> tuple[Point, Point]:
    xs, ys = zip(*places, strict=True)
    return (min(xs), min(ys)), (max(xs), max(ys))


def _fit(camera: Camera, places: Sequence[Point]) -> bool:
    least, most = _corners(places)
    room_cm = (side_px / camera.px_per_cm - 2 * _CLEAR_CM for side_px in camera.viewport.size)
    return all(b - a <= max(0, room) for a, b, room in zip(least, most, room_cm, strict=True))


def _in_view(camera: Camera, place: Point) -> bool:
    """With its room, as far as that is on the table. A little less will do than a cut leaves."""
    reach_px = (_CLEAR_CM - 1) * camera.px_per_cm
    x, y = camera.to_px(place)
    room = camera.table_px.clip(x - reach_px, y - reach_px, 2 * reach_px, 2 * reach_px)
    return camera.viewport.inflate(4, 4).contains(room)

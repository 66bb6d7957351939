"""A photo of a table, with where its corners are and how large it is."""

from pathlib import Path
from typing import NamedTuple, Self

from PIL import Image

from sim.content.fields import Problem
from sim.content.maps import GROUND_PICTURE, HomeZone, Map
from sim.content.pictures import embed_image, read_photo
from sim.content.reader import ContentError
from sim.geometry.shapes import Point
from sim.mapmaking.naming import name_from_file
from sim.mapmaking.photo.perspective import Corners, squared

# More than a map keeps, since a table fills only part of its photo.
_WORKING_PX = 3000
_LEAST_SIDE_PX = 200
_FIRST_CORNERS = (0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9)
_LONG_CM, _SHORT_CM = 120.0, 90.0
_HOME_DEPTH_CM, _HOME_BREADTH_CM = 15.0, 40.0
#: Stands in for any part of the table that the photo lacks.
_BARE = 96, 88, 76


class TablePhoto(NamedTuple):
    name: str
    #: In RGB.
    image: Image.Image
    corners: Corners
    width_cm: float
    height_cm: float

    def with_corner(self, number: int, at: Point) -> Self:
        return self._replace(corners=(*self.corners[:number], at, *self.corners[number + 1 :]))

    def with_sides_swapped(self) -> Self:
        return self._replace(width_cm=self.height_cm, height_cm=self.width_cm)

    def turned(self) -> Self:
        """A quarter clockwise. The corners and the lengths of the sides turn with it."""
        corners = tuple((1 - y, x) for x, y in (self.corners[-1], *self.corners[:-1]))
        image = self.image.transpose(Image.Transpose.ROTATE_270)
        return self._replace(image=image, corners=corners).with_sides_swapped()

    def from_above(self, side_px: int) -> Image.Image:
        """The table alone and true to scale, with its longer side that long."""
        px_per_cm = side_px / max(self.width_cm, self.height_cm)
        width, height = (max(1, round(cm * px_per_cm)) for cm in (self.width_cm, self.height_cm))
        return squared(self.image, self.corners, (width, height), _BARE)

    def as_map(self) -> Map:
        ground = self.from_above(min(max(self.image.size), GROUND_PICTURE.side_px))
        return Map(
            name=self.name,
            width_cm=self.width_cm,
            height_cm=self.height_cm,
            home_zones=_homes(self.width_cm, self.height_cm),
            picture=embed_image(ground, GROUND_PICTURE),
        )


def read_table_photo(path: Path) -> TablePhoto:
    photo = read_photo(path, _WORKING_PX)
    if min(photo.size) < _LEAST_SIDE_PX:
        cause = "it is too small or too narrow to trace a table on"
        mend = f"Use a photo of at least {_LEAST_SIDE_PX} pixels each way"
        raise ContentError(str(path), [Problem("", cause, mend)])
    image = Image.new("RGB", photo.size, _BARE)
    image.paste(photo, mask=photo if photo.mode == "RGBA" else None)
    table = TablePhoto(name_from_file(path), image, _FIRST_CORNERS, _LONG_CM, _SHORT_CM)
    return table.with_sides_swapped() if image.height > image.width else table


def _homes(width_cm: float, height_cm: float) -> tuple[HomeZone, ...]:
    """One in the middle of each short edge."""
    long, short = max(width_cm, height_cm), min(width_cm, height_cm)
    depth, breadth = min(_HOME_DEPTH_CM, long / 4), min(_HOME_BREADTH_CM, short)
    near, far, middle = depth / 2, round(long - depth / 2, 2), short / 2
    if width_cm >= height_cm:
        size, homes = (depth, breadth), {"West": (near, middle), "East": (far, middle)}
    else:
        size, homes = (breadth, depth), {"North": (middle, near), "South": (middle, far)}
    return tuple(HomeZone(name=name, at=at, size=size) for name, at in homes.items())

"""A photo of a table with coloured marks on it, as a pinhole camera at a slant would take it."""

import numpy as np
from PIL import Image, ImageDraw

from sim.content.maps import GROUND_PICTURE
from sim.content.pictures import opened

SIZE_PX = 640, 480
#: By the channel that each is bright in.
MARKS_CM = (20, 15), (85, 30), (45, 65)
_CORNERS_CM = (0, 0), (100, 0), (100, 80), (0, 80)
_EYE = np.array([62, 135, -130])


def _seen_at(at_cm):
    ahead = (50, 44, 0) - _EYE
    ahead = ahead / np.linalg.norm(ahead)
    right = np.cross(ahead, (0, 0, -1))
    right /= np.linalg.norm(right)
    ray = (*at_cm, 0) - _EYE
    x, y = 720 * np.array([ray @ right, ray @ np.cross(ahead, right)]) / (ray @ ahead)
    return SIZE_PX[0] / 2 + x, SIZE_PX[1] / 2 + y


#: Of a table of 100 x 80 cm, as shares of the photo.
CORNERS = tuple(tuple(np.divide(_seen_at(at), SIZE_PX).tolist()) for at in _CORNERS_CM)


def photograph():
    """Drawn large and shrunk, so that the marks lie between pixels as they would."""
    image = Image.new("RGB", tuple(4 * side for side in SIZE_PX))
    pen = ImageDraw.Draw(image)

    def fill(corners_cm, colour):
        pen.polygon([tuple(np.multiply(_seen_at(at), 4)) for at in corners_cm], colour)

    fill(_CORNERS_CM, (70, 70, 70))
    for (x, y), colour in zip(MARKS_CM, ("#f00", "#0f0", "#00f"), strict=True):
        fill([(x - 2, y - 2), (x + 2, y - 2), (x + 2, y + 2), (x - 2, y + 2)], colour)
    return image.reduce(4)


def marks_on(map_):
    """Where the marks are on a map's ground, in centimetres."""
    ground = opened(map_.picture, GROUND_PICTURE)
    cm_per_px = np.divide((map_.width_cm, map_.height_cm), ground.size)
    bright = np.moveaxis(np.asarray(ground) > 160, 2, 0)
    return np.array([(np.argwhere(each).mean(0)[::-1] + 0.5) * cm_per_px for each in bright])

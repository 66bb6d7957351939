"""Small Universal VTT files, and pictures for them."""

import base64
import io
import json

from PIL import Image

RED, BLUE = (200, 40, 40), (40, 40, 200)


def picture_bytes(size=(60, 40), form="PNG"):
    """Red on the left and blue on the right."""
    image, data = Image.new("RGB", size, RED), io.BytesIO()
    image.paste(BLUE, (size[0] // 2, 0, *size))
    image.save(data, form)
    return data.getvalue()


def spots(*points):
    return [{"x": x, "y": y} for x, y in points]


def portal(start, end, *, closed=True):
    return {"bounds": spots(start, end), "closed": closed, "freestanding": False}


def export(size=(24, 16), origin=(0, 0), walls=(), props=(), portals=(), picture=None):
    """Lengths are in squares."""
    (map_origin, map_size) = spots(origin, size)
    return {
        "format": 0.3,
        "resolution": {"map_origin": map_origin, "map_size": map_size, "pixels_per_grid": 70},
        "line_of_sight": [spots(*wall) for wall in walls],
        "objects_line_of_sight": [spots(*prop) for prop in props],
        "portals": list(portals),
        "lights": [],
        "image": base64.b64encode(picture or b"").decode(),
    }


def hut(left, top, side=6, *, closed=True):
    """Its wall, and the portal on its left."""
    right, bottom = left + side, top + side
    door = (left, top + 2), (left, top + 3)
    wall = [door[0], (left, top), (right, top), (right, bottom), (left, bottom), door[1]]
    return wall, portal(*door, closed=closed)


def two_halls():
    """A wall down the middle with a door and a window in it, and a pillar."""
    return export(
        walls=[[(12, 0), (12, 4), (12, 4)], [(12, 5), (12, 10)], [(12, 12), (12, 16)]],
        portals=[portal((12, 4), (12, 5)), portal((12, 10), (12, 12), closed=False)],
        props=[[(8, 7), (9, 7), (9, 8), (8, 8)]],
        picture=picture_bytes(),
    )


def written(folder, values, name="two_halls.dd2vtt"):
    path = folder / name
    path.write_text(json.dumps(values, indent=1), encoding="utf-8")
    return path

"""Describe how each look of ground is painted."""

from typing import NamedTuple

from sim.content.maps import GroundLook
from sim.ui.toolkit.colours import Rgb, mix


class GroundStyle(NamedTuple):
    dark: Rgb
    light: Rgb
    bumps: float
    #: How far a patch's edge frays.
    fray: float
    crack_spacing_cm: float
    litter_spacing_cm: float
    #: The length and width of what it is laid with, if anything.
    slab_cm: tuple[float, float] | None = None
    bonded: bool = False
    #: The size of the plates that it has dried into.
    crazing_cm: float = 0
    #: How far the shadow of its banks reaches, if it lies below the ground round it.
    sunk_cm: float = 0
    #: Riveted metal, on which nothing grows.
    riveted: bool = False


GROUND_STYLES: dict[GroundLook, GroundStyle] = {
    "dust": GroundStyle((140, 117, 86), (178, 154, 114), 1.0, 0.3, 19, 4.2),
    "ash": GroundStyle((90, 86, 85), (132, 125, 118), 1.1, 0.3, 20, 4.6),
    "mud": GroundStyle((80, 63, 48), (116, 94, 68), 1.7, 0.3, 14, 5.5),
    "road": GroundStyle((68, 67, 67), (94, 91, 88), 0.45, 0.26, 8, 8),
    "tiles": GroundStyle((132, 134, 122), (162, 160, 144), 0.15, 0.06, 13, 7, slab_cm=(2.6, 2.6)),
    "concrete": GroundStyle((130, 127, 119), (160, 155, 143), 0.3, 0.1, 13, 7, slab_cm=(7.5, 7.5)),
    "cobbles": GroundStyle(
        (116, 110, 102), (148, 139, 126), 0.5, 0.2, 30, 8, (1.7, 1.15), bonded=True
    ),
    "boards": GroundStyle((116, 88, 62), (146, 114, 80), 0.1, 0.05, 40, 8, (6.5, 1.1), bonded=True),
    "plating": GroundStyle((76, 88, 96), (104, 116, 122), 0.08, 0.02, 60, 13, (5, 5), riveted=True),
    "silt": GroundStyle(
        (156, 142, 114), (192, 178, 146), 0.9, 0.04, 40, 7, crazing_cm=2.6, sunk_cm=2.8
    ),
    "grass": GroundStyle((104, 102, 70), (148, 138, 92), 1.2, 0.3, 60, 2.4),
    "clinker": GroundStyle((104, 78, 62), (146, 112, 86), 1.3, 0.3, 26, 3.2),
    "oil": GroundStyle((46, 42, 42), (70, 62, 56), 0.3, 0.3, 60, 12),
}


def plain_colour(look: GroundLook) -> Rgb:
    return mix(GROUND_STYLES[look].dark, GROUND_STYLES[look].light, 0.2)

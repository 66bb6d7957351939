"""Places so narrow that one figure standing there shuts the way."""

from functools import lru_cache

import numpy as np

from sim.geometry.floor import Floor
from sim.geometry.lattice import Lattice
from sim.geometry.shapes import Circle, Flags, Floats

_RIM = Circle((0, 0), 1).rim(16)
_CLEAR_CM = 0.1


@lru_cache(maxsize=2048)
def fills_a_doorway(floor: Floor, base: Circle) -> bool:
    """The base is given as the circle that keeps out the centre of another."""
    return bool(_shut(floor, np.array([base.at]), base.radius)[0])


@lru_cache(maxsize=16)
def doorways(floor: Floor, lattice: Lattice) -> Flags:
    """Say which nodes of a lattice are such places on the ground, for bases of one size."""
    return _shut(floor, lattice.points, 2 * floor.radius) & lattice.on_level(None)


def _shut(floor: Floor, centres: Floats, radius: float) -> Flags:
    """Say whether the ground round each circle is in separate parts, so that none could pass."""
    rims = centres[:, None] + (radius + _CLEAR_CM) * _RIM
    free = floor.fits(rims.reshape(-1, 2)).reshape(len(centres), -1)
    return np.asarray((free & ~np.roll(free, 1, axis=1)).sum(axis=1) > 1)

"""The things that a test puts on its table."""

from functools import partial
from typing import NamedTuple

from sim.content.gangs import Profile
from sim.content.maps import Marker, Terrain
from sim.geometry.shapes import Point


class Placed(NamedTuple):
    gang: str
    at: Point
    profile: Profile
    state: dict


class PlacedDisc(NamedTuple):
    at: Point
    hot: bool
    face_up: bool
    cache: bool


def _figure(
    gang,
    at,
    *kit,
    quality="average",
    roles=(),
    skills=(),
    base_cm=None,
    kind=None,
    injuries=(),
    **state,
):
    """Other keywords set fields of the `Figure`: `status="down"`, `ap=2`, `overwatch="pistol"`.

    `faults={"pistol": "jammed"}` gives faults by item id, and `found=["axe"]` makes items finds.
    """
    profile = Profile("Unnamed", quality, tuple(roles), tuple(skills), kit, base_cm, kind, injuries)
    return Placed(gang, at, profile, state)


red, blue, green, gold = (partial(_figure, gang) for gang in ("red", "blue", "green", "gold"))


def _terrain(kind, left, top, right, bottom, **fields):
    """A rectangle. Other keywords are those of a map: `cover="heavy"`, `hiding_place=True`."""
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    return Terrain(kind=kind, polygon=corners, **fields)


wall, barricade, platform, gap, rough = (
    partial(_terrain, kind) for kind in ("wall", "barricade", "platform", "gap", "rough")
)


def disc(at, *, hot, face_up=False, cache=False):
    """The cache under `disc_2` is `cache_2`."""
    return PlacedDisc(at, hot, face_up, cache)


def place(at):
    """A hiding place's marker."""
    return Marker(at)

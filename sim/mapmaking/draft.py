"""Track what stands on a table under construction, and where there is room for more."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from sim.content.maps import HomeZone, Marker, Patch, Terrain
from sim.content.ruleset import Ruleset
from sim.geometry.shapes import Point
from sim.mapmaking.seeded_random import SeededRandom

#: The largest base that every generated table lets through, unless the rules' own is larger.
BIG_BASE_CM = 4.0
_ELBOW_ROOM_CM = 1.5
# Well short of the longest jump, so that one taken at a slant still clears.
_LEAP_SHARE = 0.8
_LEAP_LIMITS_CM = 1.0, 4.0


def big_base_cm(rules: Ruleset) -> float:
    return max(BIG_BASE_CM, rules.table.base_cm)


def to_mm(cm: float) -> float:
    """Round to the millimetre, which keeps a file readable and hides the last bit of a sine."""
    return round(cm, 1) + 0.0


class Frame(NamedTuple):
    """A frame's x axis runs `angle` degrees clockwise from east, and y a quarter turn further."""

    origin: Point
    angle: float = 0

    def point(self, x: float, y: float) -> Point:
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        return to_mm(self.origin[0] + x * cos - y * sin), to_mm(self.origin[1] + x * sin + y * cos)

    def moved(self, x: float, y: float, turn: float = 0) -> "Frame":
        return Frame(self.point(x, y), self.angle + turn)

    def box(self, width_cm: float, depth_cm: float) -> BaseGeometry:
        return shapely.polygons([self.point(*corner) for corner in corners(width_cm, depth_cm)])


def corners(width_cm: float, depth_cm: float) -> list[Point]:
    """Return the corners of a rectangle about the origin, starting along its front."""
    x, y = width_cm / 2, depth_cm / 2
    return [(-x, -y), (x, -y), (x, y), (-x, y)]


@dataclass(frozen=True)
class Road:
    """A road runs along the x axis of its frame."""

    frame: Frame
    start_cm: float
    end_cm: float
    width_cm: float

    @cached_property
    def outline(self) -> BaseGeometry:
        middle = self.frame.moved((self.start_cm + self.end_cm) / 2, 0)
        return middle.box(self.end_cm - self.start_cm, self.width_cm)


class MapDraft:
    def __init__(
        self, width_cm: float, height_cm: float, rules: Ruleset, rng: SeededRandom
    ) -> None:
        self.width_cm = width_cm
        self.height_cm = height_cm
        self.outline = shapely.box(0, 0, width_cm, height_cm)
        self.centre = width_cm / 2, height_cm / 2
        self.rules = rules
        self.rng = rng
        #: The width of a doorway or an alley.
        self.passage_cm = big_base_cm(rules) + _ELBOW_ROOM_CM
        least, most = _LEAP_LIMITS_CM
        #: The width of a drain, and of the space between two wrecks.
        self.leap_cm = to_mm(min(max(_LEAP_SHARE * rules.movement.jump_cm, least), most))
        self.home_zones: list[HomeZone] = []
        self.roads: list[Road] = []
        self.patches: list[Patch] = []
        #: With every hiding place that would suit the scene. Only some of them are kept.
        self.terrain: list[Terrain] = []
        self.markers: list[Marker] = []
        self.chokepoints: list[Point] = []
        self._claims: list[BaseGeometry] = []

    def claim(self, footprint: BaseGeometry) -> None:
        self._claims.append(footprint)

    def is_clear(self, footprint: BaseGeometry, by_cm: float) -> bool:
        """Say whether a footprint is clear of all claims. Roads are never claimed."""
        return not self._claims or not shapely.dwithin(footprint, self._claims, by_cm).any()

    def is_off_road(self, footprint: BaseGeometry, by_cm: float) -> bool:
        return not any(footprint.dwithin(road.outline, by_cm) for road in self.roads)

    def has_room_at(self, point: Point, by_cm: float) -> bool:
        on_table = 0 < point[0] < self.width_cm and 0 < point[1] < self.height_cm
        return on_table and self.is_clear(shapely.points(point), by_cm)

    def share_on_table(self, footprint: BaseGeometry) -> float:
        return footprint.intersection(self.outline).area / footprint.area

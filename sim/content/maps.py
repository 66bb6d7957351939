"""Maps as their files give them, and the geometry that is built from one."""

from functools import lru_cache
from pathlib import Path
from typing import Annotated, Literal, Self

import shapely
from msgspec import Meta
from msgspec.structs import replace
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from sim.content.fields import Data, Document, Name, Position, Size
from sim.content.pictures import Bound, Picture, embedded
from sim.geometry.table import Piece, Table, TerrainKind

TerrainLook = Literal[
    "concrete", "brick", "rock", "tree", "steel", "machinery", "scrap", "bedrock",  # walls
    "sandbags", "fence", "barrier", "tyres", "pipe", "stonework", "drums",  # barricades
    "car", "truck", "container", "bus", "barge", "bunks", "bench",  # platforms
    "trench", "sludge", "duct", "road",  # gaps
    "rubble", "scrub", "junk",  # rough
]  # fmt: skip
PlaceLook = Literal["crate", "cupboard", "cabinet", "pipe", "tree", "stash", "safe", "drum"]
GroundLook = Literal[
    "dust", "ash", "road", "tiles", "concrete", "mud",
    "cobbles", "boards", "plating", "silt", "grass", "clinker", "oil",
]  # fmt: skip

#: The looks that suit each kind of terrain. The first is the default.
LOOKS: dict[TerrainKind, tuple[TerrainLook, ...]] = {
    "wall": ("concrete", "brick", "rock", "tree", "steel", "machinery", "scrap", "bedrock"),
    "barricade": ("sandbags", "fence", "barrier", "tyres", "pipe", "stonework", "drums"),
    "platform": ("container", "car", "truck", "bus", "barge", "bunks", "bench"),
    "gap": ("trench", "sludge", "duct", "road"),
    "rough": ("rubble", "scrub", "junk"),
}

#: Sharp across a 1080p window, yet light enough to be saved after every command.
GROUND_PICTURE = Bound(side_px=2048, size_bytes=400_000)

MOST_PIECES = 1000
MOST_OUTLINE_POINTS = 500
#: The least and the most.
TABLE_SIDES_CM = 10, 300

_Outline = Annotated[tuple[Position, ...], Meta(max_length=MOST_OUTLINE_POINTS)]
_TableSide = Annotated[float, Meta(ge=TABLE_SIDES_CM[0], le=TABLE_SIDES_CM[1])]


class Shape(Data, frozen=True, kw_only=True):
    """A `polygon`; or a `line` with a `width_cm`; or a rectangle `at` a centre, of a `size`."""

    polygon: _Outline = ()
    line: _Outline = ()
    width_cm: Size = 1.0
    at: Position | None = None
    size: tuple[Size, Size] | None = None
    #: Degrees clockwise that a rectangle is turned.
    angle: Annotated[float, Meta(ge=-360, le=360)] = 0.0

    def outline(self) -> BaseGeometry:
        if self.at is not None and self.size is not None:
            width, height = self.size
            box = shapely.box(-width / 2, -height / 2, width / 2, height / 2)
            return affinity.translate(affinity.rotate(box, self.angle, origin=(0, 0)), *self.at)
        if self.line:
            line = shapely.LineString(self.line)
            return line.buffer(self.width_cm / 2, cap_style="flat", join_style="mitre")
        # Normalised, so that neither the winding nor the first corner can change a battle.
        return shapely.remove_repeated_points(shapely.Polygon(self.polygon)).normalize()


class Terrain(Shape, frozen=True, kw_only=True):
    kind: TerrainKind
    look: TerrainLook | None = None
    #: Of a barricade.
    cover: Literal["light", "heavy"] = "light"
    hiding_place: bool = False

    @property
    def appearance(self) -> TerrainLook:
        return self.look or LOOKS[self.kind][0]


class Marker(Data, frozen=True):
    """A hiding place that blocks nothing."""

    at: Position
    look: PlaceLook = "crate"


class HomeZone(Shape, frozen=True, kw_only=True):
    name: Name


class Patch(Shape, frozen=True, kw_only=True):
    """Painted ground, with no effect on play."""

    look: GroundLook


class Map(Document, frozen=True, kw_only=True, cache_hash=True):
    width_cm: _TableSide = 120.0
    height_cm: _TableSide = 90.0
    ground: GroundLook = "dust"
    home_zones: Annotated[tuple[HomeZone, ...], Meta(min_length=2, max_length=8)]
    terrain: Annotated[tuple[Terrain, ...], Meta(max_length=MOST_PIECES)] = ()
    hiding_places: Annotated[tuple[Marker, ...], Meta(max_length=200)] = ()
    fallout_areas: Annotated[tuple[Shape, ...], Meta(max_length=50)] = ()
    patches: Annotated[tuple[Patch, ...], Meta(max_length=200)] = ()
    #: Stretched over the whole table, in place of the painted ground.
    picture: Picture | None = None
    #: The ground is the decks of moving vehicles, and the gaps are the road. It has no discs.
    rolling: bool = False

    def with_pictures(self, source: Path) -> Self:
        if self.picture is None:
            return self
        return replace(self, picture=embedded(self.picture, GROUND_PICTURE, source, "picture"))

    @property
    def pieces(self) -> dict[str, Terrain]:
        """The terrain by id, such as `platform_7` for a platform that is listed seventh."""
        return {f"{piece.kind}_{number}": piece for number, piece in enumerate(self.terrain, 1)}


@lru_cache(maxsize=8)
def table_of(map_: Map) -> Table:
    pieces = [
        Piece(id_, terrain.kind, terrain.outline(), heavy=terrain.cover == "heavy")
        for id_, terrain in map_.pieces.items()
    ]
    return Table(map_.width_cm, map_.height_cm, pieces)

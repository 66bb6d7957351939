"""A picture of where figures fell, with a panel for each map."""

import io
import math
from collections import Counter
from functools import cache
from pathlib import Path

import shapely
from PIL import Image, ImageDraw, ImageFont
from shapely.geometry.base import BaseGeometry

from sim.battle.draw import Pool
from sim.content.fields import Problem
from sim.content.layout import home_zone
from sim.content.maps import GROUND_PICTURE, Map, table_of
from sim.content.pictures import opened
from sim.content.reader import ContentError
from sim.geometry.shapes import Point, polygons
from sim.geometry.table import TerrainKind
from sim.lab.outcome import Fall
from sim.lab.report import Report
from sim.narration.names import plural
from sim.narration.typeface import drawable, font_file

_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP"}
# Pillow's shapes have hard edges, so all is drawn this many times too large and then reduced.
_FINE = 2
_PANEL_PX, _GAP_PX, _TITLE_PX, _LEGEND_PX = 1000, 28, 52, 84
_HATCH_PX = 7
_WASH = 0.4
# Falls are gathered into squares, or a long series would bury the map.
_SQUARE_CM = 3

_PAPER, _GROUND, _INK, _HOME = "#fbfaf6", "#efe9db", "#23211e", "#d3e2cb"
_DOWN, _DEAD = "#0b62c4", "#c81e1e"
#: The name, the fill, and the slopes of the hatching, which tells kinds apart without colour.
_TERRAIN: dict[TerrainKind, tuple[str, str, tuple[int, ...]]] = {
    "rough": ("Rough", "#e0d3b0", (1,)),
    "gap": ("Gap", "#b9cdd1", (1, -1)),
    "platform": ("Platform", "#bdb9b1", ()),
    "barricade": ("Barricade", "#c2934a", (-1,)),
    "wall": ("Wall", "#55524d", ()),
}


def require_picture(path: Path, pool: Pool) -> None:
    """Fail now, if a picture of these battles could not be written there."""
    if pool.themes:
        cause = "there is no one table to draw, since each battle generates its own"
        mend = "Write one with `map generate`, and give that file to --map"
        raise ContentError(str(path), [Problem("", cause, mend)])
    if path.suffix.lower() not in _FORMATS:
        problem = Problem("", "is not the name of a picture", f"End it with {', '.join(_FORMATS)}")
        raise ContentError(str(path), [problem])


def draw_picture(path: Path, report: Report) -> bytes:
    """In the format that the path's ending names."""
    pool, tally = report.series.pool, report.tally
    maps = [map_ for map_ in pool.maps if tally.by_map[map_.id]] or pool.maps
    columns = min(2, len(maps))
    step_x = _PANEL_PX + _GAP_PX
    step_y = _TITLE_PX + max(map_.height_cm * _px_per_cm(map_) for map_ in maps) + _GAP_PX / 2
    bottom = math.ceil(len(maps) / columns) * step_y
    pen = _Pen(_GAP_PX + columns * step_x, bottom + _LEGEND_PX)
    squares = {map_.id: _gathered(tally.falls[map_.id]) for map_ in maps}
    most = max((number for falls in squares.values() for number in falls.values()), default=1)
    for index, map_ in enumerate(maps):
        row, column = divmod(index, columns)
        left, top = _GAP_PX + column * step_x, row * step_y + _TITLE_PX
        falls = squares[map_.id]
        dead = sum(number for fall, number in falls.items() if fall.dead)
        battles = plural(tally.by_map[map_.id], "battle") + " (partial)" * report.partial
        title = f"{map_.name}: {falls.total() - dead} down and {dead} dead in {battles}"
        pen.text((left, top - 22), title, 21)
        _draw_map(pen, map_, (left, top), falls, most)
    _draw_legend(pen, bottom + 14, most)
    data = io.BytesIO()
    pen.image.reduce(_FINE).save(data, _FORMATS[path.suffix.lower()])
    return data.getvalue()


class _Pen:
    """Draws in the pixels of the finished picture."""

    def __init__(self, width_px: float, height_px: float) -> None:
        self.image = Image.new("RGB", (round(width_px) * _FINE, round(height_px) * _FINE), _PAPER)
        self._draw = ImageDraw.Draw(self.image)

    def area(self, shape: BaseGeometry, fill: str, slopes: tuple[int, ...] = ()) -> None:
        for polygon in polygons(shape):
            solid = (
                shapely.constrained_delaunay_triangles(polygon) if polygon.interiors else polygon
            )
            for part in polygons(solid):
                self._draw.polygon(_fine(part), fill)
            for ring in (polygon.exterior, *polygon.interiors):
                self._draw.line(_fine(ring), "#77726a", _FINE)
            left, top, right, low = polygon.bounds
            for slope in slopes:
                for x in range(int(left - low + top), int(right + low - top), _HATCH_PX):
                    line = shapely.LineString([(x, top), (x + slope * (low - top), low)])
                    for part in shapely.get_parts(line.intersection(polygon)):
                        self._draw.line(_fine(part), "#968d7a", 1)

    def wash(self, picture: Image.Image, frame: BaseGeometry) -> None:
        """A picture, stretched over a rectangle and faint enough for marks to show on it."""
        left, top, right, low = (round(edge * _FINE) for edge in frame.bounds)
        faint = picture.convert("RGBA").resize((right - left, low - top))
        faint.putalpha(faint.getchannel("A").point(lambda alpha: alpha * _WASH))
        self.image.paste(faint, (left, top), faint)

    def mark(self, at: Point, radius_px: float, *, dead: bool) -> None:
        x, y, r = at[0] * _FINE, at[1] * _FINE, radius_px * _FINE
        width = max(3, round(r / 4))
        if dead:
            r *= 0.8
            self._draw.line([(x - r, y - r), (x + r, y + r)], _DEAD, width + 1)
            self._draw.line([(x - r, y + r), (x + r, y - r)], _DEAD, width + 1)
        else:
            self._draw.ellipse((x - r, y - r, x + r, y + r), None, _DOWN, width)

    def text(self, at: Point, words: str, size_px: int, anchor: str = "lm") -> float:
        """Gives its width."""
        font, words = _font(size_px * _FINE), drawable(words)
        self._draw.text((at[0] * _FINE, at[1] * _FINE), words, _INK, font, anchor)
        return font.getlength(words) / _FINE


def _draw_map(pen: _Pen, map_: Map, corner: Point, falls: Counter[Fall], most: int) -> None:
    scale, table = _px_per_cm(map_), table_of(map_)

    def placed(shape: BaseGeometry) -> BaseGeometry:
        return shapely.transform(shape.intersection(table.outline), lambda cm: cm * scale + corner)

    def spot(at: Point) -> Point:
        return corner[0] + at[0] * scale, corner[1] + at[1] * scale

    pen.area(placed(table.outline), _GROUND)
    if map_.picture and (picture := opened(map_.picture, GROUND_PICTURE)):
        pen.wash(picture, placed(table.outline))
    homes = [placed(home_zone(map_, index)) for index in range(len(map_.home_zones))]
    for home in homes:
        pen.area(home, _HOME)
    for kind, (_, fill, slopes) in _TERRAIN.items():
        for piece in table.pieces.values():
            if piece.kind == kind:
                pen.area(placed(piece.shape), fill, slopes)
    for at in _hiding_places(map_):
        pen.area(_diamond(spot(at)), "white")
    for zone, home in zip(map_.home_zones, homes, strict=True):
        half_px = _font(15).getlength(drawable(zone.name)) / 2 + 4
        x = min(max(home.centroid.x, corner[0] + half_px), spot((map_.width_cm, 0))[0] - half_px)
        pen.text((x, home.centroid.y), zone.name, 15, "mm")
    for fall, number in sorted(falls.items()):
        pen.mark(spot(fall.at), _radius_px(number, most), dead=fall.dead)


def _draw_legend(pen: _Pen, y: float, most: int) -> None:
    x: float = _GAP_PX
    for name, fill, slopes in (*reversed(_TERRAIN.values()), ("Home zone", _HOME, ())):
        pen.area(shapely.box(x, y - 9, x + 30, y + 9), fill, slopes)
        x += 62 + pen.text((x + 38, y), name, 16)
    pen.area(_diamond((x + 8, y)), "white")
    pen.text((x + 24, y), "Hiding place on the map", 16)
    x, y = _GAP_PX, y + 36
    for dead, name in ((False, "down"), (True, "dead")):
        for number in dict.fromkeys((1, most)):
            pen.mark((x + 15, y), _radius_px(number, most), dead=dead)
            x += 56 + pen.text((x + 36, y), f"{number} {name}", 16)
    pen.text((x, y), f"at the end of a battle, in each {_SQUARE_CM} cm square", 16)


def _gathered(falls: Counter[Fall]) -> Counter[Fall]:
    squares: Counter[Fall] = Counter()
    for (at, dead), number in falls.items():
        x, y = ((cm // _SQUARE_CM + 0.5) * _SQUARE_CM for cm in at)
        squares[Fall((x, y), dead)] += number
    return squares


def _hiding_places(map_: Map) -> list[Point]:
    centres = (piece.outline().centroid for piece in map_.terrain if piece.hiding_place)
    return [*(place.at for place in map_.hiding_places), *((c.x, c.y) for c in centres)]


def _diamond(at: Point) -> BaseGeometry:
    return shapely.Point(at).buffer(7, quad_segs=1)


def _radius_px(number: int, most: int) -> float:
    """Its area grows with the number, down to the least that can be made out."""
    return max(3.0, 12 * math.sqrt(number / max(most, 4)))


def _px_per_cm(map_: Map) -> float:
    return _PANEL_PX / max(map_.width_cm, map_.height_cm)


def _fine(line: BaseGeometry) -> list[Point]:
    return [(x, y) for x, y in (shapely.get_coordinates(line) * _FINE).tolist()]


@cache
def _font(size_px: int) -> ImageFont.FreeTypeFont:
    # Pillow's other engine, where a machine has it, would turn Hebrew and Arabic round again.
    return ImageFont.truetype(font_file(bold=False), size_px, layout_engine=ImageFont.Layout.BASIC)

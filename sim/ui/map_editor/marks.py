"""Draw the editor's marks over the painted table."""

import math
from collections.abc import Iterable
from functools import partial

import pygame
from pygame import FRect

from sim.content.maps import Map, Marker, Patch, Shape, Terrain
from sim.geometry.shapes import Circle, Point, rings
from sim.ui.art.places import place_badge, place_marker
from sim.ui.board.brush import Brush
from sim.ui.board.sprites import Sprites
from sim.ui.map_editor.model import shapes
from sim.ui.map_editor.model.checker import Finding
from sim.ui.map_editor.model.shapes import Item
from sim.ui.map_editor.model.tool_input import SELECT, ToolInput
from sim.ui.map_editor.table_picture import draw_flat
from sim.ui.toolkit import theme
from sim.ui.toolkit.colours import INK, Rgb

_GRID_CM = 5
_LEAST_LABEL_GAP = 34


def draw_areas(brush: Brush, map_: Map, *, grid: bool) -> None:
    """Draw home zones and fallout areas, told apart by name and edge as well as tint."""
    camera = brush.camera
    seen = camera.table_px.clip(camera.viewport)
    layer = pygame.Surface(seen.size, pygame.SRCALPHA)

    def px(at: Point) -> pygame.Vector2:
        return pygame.Vector2(camera.to_px(at)) - seen.topleft

    tints = (map_.fallout_areas, (*theme.RADIATION, 26)), (map_.home_zones, (*theme.CHOSEN, 56))
    for areas, tint in tints:
        for area in areas:
            for ring in rings(shapes.region(area))[:1]:
                pygame.draw.polygon(layer, tint, [px((x, y)) for x, y in ring.tolist()])
    for cm in range(_GRID_CM, math.ceil(max(camera.size_cm)), _GRID_CM) if grid else ():
        (x, y), ink = px((cm, cm)), (*theme.WHITE, 20 if cm % (2 * _GRID_CM) else 38)
        pygame.draw.line(layer, ink, (x, 0), (x, seen.height))
        pygame.draw.line(layer, ink, (0, y), (seen.width, y))
    brush.canvas.surface.blit(layer, seen)
    for area in map_.fallout_areas:
        for path in _paths(area):
            brush.dashes(path, theme.RADIATION, 1.2)
        _label(brush, area, "Fallout", theme.RADIATION)
    for zone in map_.home_zones:
        _trace(brush, zone, theme.CHOSEN, 1.2)
        _label(brush, zone, f"Home: {zone.name}", theme.CHOSEN)


def draw_places(brush: Brush, sprites: Sprites, map_: Map, marker_cm: float) -> None:
    sprites.begin(brush.px_per_cm)
    for number, marker in enumerate(map_.hiding_places):
        paint = partial(_marker, marker, brush.px_per_cm, marker_cm, number)
        brush.sprite(sprites.of(number, marker.look, paint), marker.at)
    for piece in map_.terrain:
        if piece.hiding_place:
            _trace(brush, piece, theme.ACCENT, 1.5)
            brush.sprite(place_badge(brush.px_per_cm), shapes.centre([piece]))


def draw_findings(brush: Brush, tools: ToolInput, findings: Iterable[tuple[int, Finding]]) -> None:
    """Mark each problem on the table, numbered as it is in the list."""
    for number, finding in findings:
        if finding.part and finding.part.is_on(tools.shown):
            item = finding.part.of(tools.shown)
            _highlight(brush, item, tools.marker_cm, theme.DANGER)
            left, _, right, bottom = shapes.bounds([item])
            drop = 26 if isinstance(item, Marker) else 12
            _tag(brush, f"! {number}", ((left + right) / 2, bottom), theme.DANGER, drop)


def draw_tool(brush: Brush, tools: ToolInput, *, pointing: bool) -> None:
    for part in tools.doc.selection:
        _highlight(brush, part.of(tools.shown), tools.marker_cm, theme.WHITE)
    if tools.tool == SELECT:
        pointed = tools.pointed if pointing and not tools.busy else None
        if pointed and pointed not in tools.doc.selection:
            _highlight(brush, pointed.of(tools.shown), tools.marker_cm, theme.MUTED)
        _draw_handles(brush, tools)
    elif pointing or tools.busy:
        _draw_preview(brush, tools)
    if selection_box := tools.selection_box:
        (left, top), (right, bottom) = selection_box
        box = (left, top), (right, top), (right, bottom), (left, bottom), (left, top)
        brush.dashes(box, theme.WHITE, 1.2)
    if read_out := tools.read_out:
        brush.tag(read_out, tools.pointer.at, theme.TEXT, drop=34)


def draw_rulers(brush: Brush) -> None:
    """Draw centimetres along the top and the left of the part of the table in view."""
    canvas, camera = brush.canvas, brush.camera
    seen = canvas.units(camera.table_px).clip(brush.view)
    step = next((cm for cm in (1, 2, 5, 10, 20) if cm >= brush.cm(_LEAST_LABEL_GAP)), 50)
    for cm in range(0, int(max(camera.size_cm)) + 1, step):
        x, y = brush.point((cm, cm))
        if seen.left - 1 <= x <= seen.right + 1:
            canvas.panel(FRect(x, seen.top - 4, 1, 4), theme.FAINT, corner=0)
            canvas.text(str(cm), (x, seen.top - 12), theme.SMALL, theme.FAINT, "center")
        if seen.top - 1 <= y <= seen.bottom + 1:
            canvas.panel(FRect(seen.left - 4, y, 4, 1), theme.FAINT, corner=0)
            canvas.text(str(cm), (seen.left - 6, y), theme.SMALL, theme.FAINT, "midright")


def _draw_handles(brush: Brush, tools: ToolInput) -> None:
    canvas, under = brush.canvas, None if tools.busy else tools.handle
    for handle in tools.handles:
        (x, y), fill = brush.point(handle.at), theme.ACCENT if handle == under else theme.WHITE
        if handle.does == "corner":
            canvas.panel(FRect(x - 4.5, y - 4.5, 9, 9), fill, INK, corner=1)
        elif handle.does == "split":
            canvas.dot((x, y), 4.5, INK)
            canvas.dot((x, y), 3.2, fill)
        elif not tools.busy:
            canvas.dot((x, y), 9, INK)
            canvas.dot((x, y), 5.5, fill, hollow=True)
            canvas.dot((x + 4.5, y - 2), 2.6, fill)


def _draw_preview(brush: Brush, tools: ToolInput) -> None:
    item = tools.preview
    if isinstance(item, Marker):
        brush.sprite(_marker(item, brush.px_per_cm, tools.marker_cm, 0), item.at, 0.7)
        return
    if isinstance(item, Terrain | Patch):
        draw_flat(brush, tools.doc.map, item)
    if item:
        _highlight(brush, item, tools.marker_cm, theme.WHITE)
    for at in (*tools.points, tools.next_corner):
        brush.canvas.dot(brush.point(at), 4.5, INK)
        brush.canvas.dot(brush.point(at), 3, theme.ACCENT)


def _marker(marker: Marker, px_per_cm: float, marker_cm: float, number: int) -> pygame.Surface:
    return place_marker(marker.look, px_per_cm, variant=number, diameter_cm=marker_cm)


def _highlight(brush: Brush, item: Item, marker_cm: float, colour: Rgb) -> None:
    for ink, width in ((INK, 4), (colour, 2)):
        if isinstance(item, Marker):
            brush.ring(Circle(item.at, marker_cm / 2 + brush.cm(3 + width / 2)), ink, width)
        else:
            _trace(brush, item, ink, width)


def _trace(brush: Brush, shape: Shape, colour: Rgb, width: float) -> None:
    for path in _paths(shape):
        brush.line(path, colour, width)


def _paths(shape: Shape) -> list[tuple[Point, ...]]:
    """Return paths round a shape's edge, or from corner to corner if it is broken."""
    edges = [tuple((x, y) for x, y in ring.tolist()) for ring in rings(shapes.region(shape))]
    return [(*edge, *edge[:1]) for edge in edges or [shapes.corners(shape)]]


def _label(brush: Brush, area: Shape, text: str, colour: Rgb) -> None:
    """Label an area on its highest edge, where the label hides least."""
    if middles := [shapes.middle(*edge) for edge in shapes.edges(area)]:
        _tag(brush, text, min(middles, key=lambda at: at[1]), colour, 0)


def _tag(brush: Brush, text: str, at: Point, colour: Rgb, drop: float) -> None:
    if brush.view.inflate(4, 4).collidepoint(brush.point(at)):
        brush.tag(text, at, colour, drop=drop)

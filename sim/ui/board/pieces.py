"""Discs and hiding places."""

import math
from functools import partial
from typing import cast

import pygame
import shapely
from shapely.geometry.base import BaseGeometry

from sim.battle import events as ev
from sim.battle.state import Disc, Place, State
from sim.content.maps import PlaceLook
from sim.geometry.shapes import Circle, Point
from sim.narration.names import disc_name
from sim.ui.art import marks
from sim.ui.art.discs import DiscFace, disc_sprite, hotspot_glow
from sim.ui.art.places import place_badge, place_marker
from sim.ui.board.brush import Brush, stencil
from sim.ui.board.sprites import Sprites
from sim.ui.playback.event_timing import EventTiming
from sim.ui.toolkit import theme
from sim.ui.toolkit.colours import AMBER, INK, Rgb, shade
from sim.ui.toolkit.widgets import draw_tag

_PULSE_S = 2.6
#: The share of its beat in which a disc is in the air, and how high it goes.
_FLIP_SHARE = 0.65
_FLIP_HEIGHT_CM = 2.0
_OUTLINE_CM = 0.26
_WIDEST_MARKER_CM = 10
_WIDEST_OUTLINE_PX = 2048
_SMALL_CM = 2.6
_DULL_AMBER = shade(AMBER, 0.7)


def draw_discs(
    brush: Brush, sprites: Sprites, state: State, timing: EventTiming | None, clock_s: float
) -> None:
    for disc in state.discs.values():
        face: DiscFace = "face_down" if disc.face_down else "hotspot" if disc.hot else "dummy"
        opacity = 1.0 - disc.removed
        match timing:
            case EventTiming(event=ev.DiscTurned(disc=disc.id)) if timing.progress < _FLIP_SHARE:
                _flip(brush, disc, face, timing.progress / _FLIP_SHARE)
                continue
            case EventTiming(event=ev.DiscRemoved(disc=disc.id)):
                opacity = 1 - timing.progress
        if disc.hot:
            paint = partial(hotspot_glow, brush.px_per_cm, 2 * disc.radius)
            strength = 0.75 + 0.25 * math.sin(clock_s * math.tau / _PULSE_S)
            brush.sprite(sprites.of((disc.id, "glow"), disc.radius, paint), disc.at, strength)
        if opacity:
            paint = partial(_lying, state, disc, face, brush.px_per_cm)
            brush.sprite(sprites.of(disc.id, disc, paint), disc.at, opacity)


def number_discs(brush: Brush, state: State) -> None:
    """As the log and the AI's reasons do."""
    for disc in (disc for disc in state.discs.values() if disc.hot is not False):
        (x, y), number = disc.at, disc_name(disc.id).split()[-1]
        if brush.view.collidepoint(at := brush.point((x, y + 0.62 * disc.radius))):
            box = pygame.FRect(0, 0, 12, theme.TAG.line).move_to(center=at)
            draw = partial(draw_tag, brush.canvas, text=number, colour=theme.MUTED)
            brush.labels.add(brush.labels.free([box]), draw)


def _lying(state: State, disc: Disc, face: DiscFace, px_per_cm: float) -> pygame.Surface:
    """Walls stand up through a disc, so they are cut out of it."""
    image = disc_sprite(face, px_per_cm, 2 * disc.radius).copy()
    walls = state.table.walls.intersection(shapely.Point(disc.at).buffer(disc.radius + 1))
    if not walls.is_empty:
        mask = _silhouette(walls, disc.at, image.width, px_per_cm, (0, 0, 0))
        image.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_SUB)
    return image


def _flip(brush: Brush, disc: Disc, face: DiscFace, share: float) -> None:
    """It lifts slowly, and comes down fast."""
    share **= 2.2
    image = disc_sprite(face if share > 0.5 else "face_down", brush.px_per_cm, 2 * disc.radius)
    (x, y), lift = disc.at, math.sin(share * math.pi)
    size_px = image.width * abs(math.cos(share * math.pi)), image.height * (1 + 0.12 * lift)
    tilted = pygame.transform.scale(image, size_px)
    shadow = tilted.copy()
    shadow.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    brush.sprite(shadow, (x + lift, y + lift), 0.45 * lift)
    brush.sprite(tilted, (x, y - _FLIP_HEIGHT_CM * lift))


def drawn_marker_cm(state: State) -> float:
    """How wide a marker is drawn. By house rules the real one may be wider than the table."""
    return min(state.rules.set_up.marker_cm, _WIDEST_MARKER_CM)


def draw_places(brush: Brush, sprites: Sprites, state: State) -> None:
    """One still to be searched is edged in amber and wears a lens. The rest are left dull."""
    scale, radius = brush.px_per_cm, drawn_marker_cm(state) / 2
    for number, place in enumerate(state.places.values()):
        if place.terrain is not None:
            _draw_terrain_place(brush, sprites, state.table.pieces[place.terrain].shape, place)
            continue
        paint = partial(
            place_marker,
            cast(PlaceLook, place.look),
            scale,
            searched=place.searched,
            variant=number,
            diameter_cm=2 * radius,
        )
        if not place.searched:
            brush.sprite(marks.search_glow(round(radius * scale), brush.px(1.5)), place.at)
        brush.sprite(sprites.of(place.id, place, paint), place.at)
        if not place.searched:
            brush.edge_icon("search", Circle(place.at, radius), -45)
            if state.rules.set_up.marker_cm > _WIDEST_MARKER_CM:
                brush.ring(Circle(place.at, state.rules.set_up.marker_cm / 2), AMBER)


def _draw_terrain_place(brush: Brush, sprites: Sprites, shape: BaseGeometry, place: Place) -> None:
    if not place.searched:
        paint = partial(_outline, shape, place.at, brush.px_per_cm)
        brush.sprite(sprites.of(place.id, place, paint), place.at)
    # On something as small as a tree, a badge in the middle would hide it.
    if (radius := math.sqrt(shape.area / math.pi)) < _SMALL_CM:
        brush.edge_icon("searched" if place.searched else "search", Circle(place.at, radius), -45)
    else:
        brush.sprite(place_badge(brush.px_per_cm, searched=place.searched), place.at)


def _outline(shape: BaseGeometry, centre: Point, px_per_cm: float) -> pygame.Surface:
    edged = shape.buffer(2 * _OUTLINE_CM)
    reach_cm = max(abs(edge - centre[axis % 2]) for axis, edge in enumerate(edged.bounds))
    size_px = 2 * math.ceil(min(reach_cm * px_per_cm, _WIDEST_OUTLINE_PX / 2))
    image = _silhouette(edged - shape, centre, size_px, px_per_cm, INK)
    image.fill((255, 255, 255, 130), special_flags=pygame.BLEND_RGBA_MULT)
    line = shape.buffer(1.2 * _OUTLINE_CM) - shape.buffer(0.2 * _OUTLINE_CM)
    image.blit(_silhouette(line, centre, size_px, px_per_cm, _DULL_AMBER), (0, 0))
    return image


def _silhouette(
    shape: BaseGeometry, centre: Point, size_px: int, px_per_cm: float, colour: Rgb
) -> pygame.Surface:
    """A square sprite of a shape in one colour, with smooth edges."""
    half_cm = size_px / 2 / px_per_cm
    corner = centre[0] - half_cm, centre[1] - half_cm
    large = stencil(shape, corner, (2 * size_px, 2 * size_px), 2 * px_per_cm)
    mask = pygame.transform.smoothscale(large, (size_px, size_px))
    image = pygame.Surface(mask.size, pygame.SRCALPHA)
    image.fill(colour)
    pygame.surfarray.pixels_alpha(image)[:] = pygame.surfarray.pixels_red(mask)
    return image

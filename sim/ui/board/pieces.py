"""Discs, hiding places and figures, each as the current beat moves it."""

import math
from collections.abc import Mapping
from typing import cast

import pygame
import shapely

from sim.battle import events as ev
from sim.battle.rules import kit
from sim.battle.state import Disc, Figure, State
from sim.content.maps import PlaceLook
from sim.geometry.shapes import Circle, Path, Point
from sim.ui import theme
from sim.ui.art import tokens
from sim.ui.art.colours import Rgb
from sim.ui.beats import Beat
from sim.ui.board.brush import Brush
from sim.ui.board.looks import look_of

_HOP_HEIGHT_CM = 1.6
_LUNGE_CM = 0.7
_HALO_CM = 0.45
_PULSE_S = 2.6


def draw_discs(brush: Brush, state: State, beat: Beat | None, clock_s: float) -> None:
    for disc in state.discs.values():
        if disc.hot:
            strength = 0.75 + 0.25 * math.sin(clock_s * math.tau / _PULSE_S)
            glow = tokens.hotspot_glow(brush.px_per_cm, 2 * disc.radius, strength=strength)
            if not (beat and beat.event == ev.DiscTurned(disc.id, True) and beat.progress < 0.5):
                brush.sprite(glow, disc.at)
        _draw_disc(brush, disc, beat)


def _draw_disc(brush: Brush, disc: Disc, beat: Beat | None) -> None:
    face: tokens.DiscFace = "face_down" if disc.face_down else "hotspot" if disc.hot else "dummy"
    image = tokens.disc(face, brush.px_per_cm, 2 * disc.radius)
    if beat and isinstance(beat.event, ev.DiscTurned) and beat.event.disc == disc.id:
        if beat.progress < 0.5:
            image = tokens.disc("face_down", brush.px_per_cm, 2 * disc.radius)
        width_px = image.get_width() * abs(math.cos(beat.progress * math.pi))
        brush.sprite(pygame.transform.smoothscale(image, (width_px, image.get_height())), disc.at)
    elif beat and beat.event == ev.DiscRemoved(disc.id):
        brush.sprite(image, disc.at, 1 - beat.progress)
    elif not disc.removed:
        brush.sprite(image, disc.at)


def draw_places(brush: Brush, state: State) -> None:
    scale, marker_cm = brush.px_per_cm, state.rules.set_up.marker_cm
    for number, place in enumerate(state.places.values()):
        if place.terrain is None:
            look = cast(PlaceLook, place.look)
            image = tokens.place_marker(
                look, scale, searched=place.searched, variant=number, diameter_cm=marker_cm
            )
        else:
            image = tokens.place_badge(scale, searched=place.searched)
        brush.sprite(image, place.at)


class Miniatures:
    """The figures. Which way each faces is no part of the rules, so it is remembered here."""

    def __init__(self, colours: Mapping[str, Rgb]) -> None:
        self._colours = colours
        self._facings_deg: dict[str, float] = {}

    def notice(self, state: State, event: ev.Event) -> None:
        match event:
            case ev.Moved():
                self._facings_deg[event.figure] = _bearing_deg(*event.path[-2:])
            case ev.Shot() | ev.Fought() | ev.Finished():
                at, target = state.figures[event.figure].at, state.figures[event.target].at
                self._facings_deg[event.figure] = _bearing_deg(at, target)
            case ev.GrenadeThrown():
                at = state.figures[event.figure].at
                self._facings_deg[event.figure] = _bearing_deg(at, event.to)

    def draw(self, brush: Brush, state: State, beat: Beat | None) -> None:
        figures = [figure for figure in state.figures.values() if figure.status != "gone"]
        for figure in sorted(figures, key=lambda f: (f.standing, f.alive, f.id == state.active)):
            at, facing_deg = self._pose(state, figure, beat)
            if figure.standing:
                # A halo, since a miniature is easily lost among the wrecks of a whole table.
                halo = Circle(at, figure.radius + _HALO_CM)
                brush.blot(halo, theme.BACKGROUND, 0.6)
                colour = theme.WHITE if figure.id == state.active else self._colours[figure.gang]
                brush.ring(halo, colour, 1)
            brush.sprite(self._sprite(state, figure, brush.px_per_cm, facing_deg), at)
        for figure in figures:
            if trouble := _trouble(state, figure):
                x, y = self._pose(state, figure, beat)[0]
                text, colour = trouble
                brush.tag(text, (x, y + figure.radius), colour, drop=10, font=theme.CAPTION)

    def _pose(self, state: State, figure: Figure, beat: Beat | None) -> tuple[Point, float]:
        middle = state.table.width_cm / 2, state.table.height_cm / 2
        facing_deg = self._facings_deg.get(figure.id, _bearing_deg(figure.at, middle))
        match beat:
            case Beat(event=ev.Moved(figure=figure.id) as move):
                (x, y), facing_deg = _along(move.path, beat.progress)
                flying = move.how in ("leap", "jump", "climb")
                return (
                    x,
                    y - flying * _HOP_HEIGHT_CM * math.sin(beat.progress * math.pi),
                ), facing_deg
            case Beat(event=ev.Fought(figure=figure.id) | ev.Finished(figure=figure.id)):
                lunge = pygame.Vector2(_LUNGE_CM * math.sin(beat.progress * math.pi), 0)
                x, y = lunge.rotate(facing_deg) + figure.at
                return (x, y), facing_deg
        return figure.at, facing_deg

    def _sprite(
        self, state: State, figure: Figure, px_per_cm: float, facing_deg: float
    ) -> pygame.Surface:
        look = look_of(state, figure, self._colours[figure.gang])
        if figure.standing:
            acted = figure.acted and state.phase == "action"
            return tokens.standing_figure(look, px_per_cm, facing_deg, acted=acted)
        if figure.alive:
            return tokens.down_figure(look, px_per_cm, facing_deg)
        return tokens.dead_figure(look, px_per_cm, facing_deg, looted=not figure.items)


def _trouble(state: State, figure: Figure) -> tuple[str, Rgb] | None:
    """The one thing about a standing figure that should be seen without hovering."""
    if not figure.standing or state.phase == "over":
        return None
    if figure.panicked:
        return "PANIC", theme.DANGER
    if figure.overwatch:
        return "WATCHING", theme.CHOSEN
    if fault := next((gun.fault for gun in kit.guns(state, figure) if gun.fault), None):
        return fault.upper(), theme.ACCENT
    if figure.sick:
        return f"{figure.allowance - figure.normal_allowance} AP", theme.RADIATION
    return None


def _bearing_deg(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def _along(path: Path, share: float) -> tuple[Point, float]:
    """A point part of the way along a path, and the heading there."""
    line = shapely.LineString(path)
    behind, here, ahead = (
        line.interpolate(max(0.0, share * line.length + step_cm)) for step_cm in (-0.4, 0, 0.4)
    )
    return (here.x, here.y), _bearing_deg((behind.x, behind.y), (ahead.x, ahead.y))

"""Tracers, grenades, blasts and banners: whatever lasts for one beat."""

import math

import pygame

from sim.battle import events as ev
from sim.battle.state import State
from sim.geometry.shapes import Circle, Point
from sim.narration.names import gang_name
from sim.ui import theme, widgets
from sim.ui.art.colours import Rgb, mix
from sim.ui.beats import Beat
from sim.ui.board.brush import Brush

_FLASH: Rgb = (255, 240, 170)
_FIRE: Rgb = (255, 128, 32)
_SMOKE: Rgb = (44, 38, 34)
_GRENADE: Rgb = (62, 78, 44)
_MISS_CM = 3.3
_THROW_HEIGHT_CM = 4.0


def draw_beat(brush: Brush, state: State, beat: Beat) -> None:
    progress, figures = beat.progress, state.figures
    match event := beat.event:
        case ev.Shot():
            brush.dashes((figures[event.figure].at, figures[event.target].at), theme.ACCENT, 1.5)
            brush.ring(figures[event.target].base.grown(2.5 - 2 * progress), theme.ACCENT)
        case ev.HitRolled():
            _tracer(brush, figures[event.figure].base, figures[event.target].at, event, progress)
        case ev.GrenadeThrown():
            x, y = _between(figures[event.figure].at, event.to, progress)
            lift_cm = _THROW_HEIGHT_CM * math.sin(progress * math.pi)
            brush.blot(Circle((x, y), 0.4), _SMOKE, 0.4)
            _grenade(brush, (x, y - lift_cm))
        case ev.GrenadeScattered():
            brush.ring(Circle(event.to, 3 - 2 * progress), theme.DANGER)
            _grenade(brush, event.to)
        case ev.GrenadeExploded():
            _blast(brush, Circle(event.at, event.blast_cm), progress)
        case ev.Scanned():
            for wave in (0, 0.33, 0.66):
                pulse = figures[event.figure].base.grown((progress + wave) % 1 * 7)
                brush.ring(pulse, theme.RADIATION, 1)
        case ev.WoundRolled():
            brush.blot(figures[event.figure].base.grown(0.6), theme.DANGER, 0.7 * (1 - progress))
        case ev.Irradiated():
            brush.blot(figures[event.figure].base.grown(1), theme.RADIATION, 0.8 * (1 - progress))
        case _ if text := _banner(state, event):
            at = brush.view.centerx, brush.view.top + brush.view.height * 0.2
            widgets.tag(brush.canvas, text, at, theme.TEXT, brush.view, theme.LARGE)


def _banner(state: State, event: ev.Event) -> str | None:
    match event:
        case ev.TurnStarted():
            return "Last turn" if event.turn == state.setup.last_turn else f"Turn {event.turn}"
        case ev.GangWithdrew():
            return f"Withdrawing: {gang_name(state, event.gang)}"
        case ev.BattleEnded():
            return "The battle is over"
    return None


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _tracer(brush: Brush, shooter: Circle, target: Point, die: ev.HitRolled, share: float) -> None:
    heading = pygame.Vector2().move_towards(pygame.Vector2(target) - shooter.at, 1)
    muzzle, end = heading * (shooter.radius + 0.4) + shooter.at, pygame.Vector2(target)
    if not die.hit:
        end += heading.rotate(40 if die.roll % 2 else -40) * _MISS_CM
    start, stop = (muzzle.x, muzzle.y), (end.x, end.y)
    head, tail = min(1.0, share * 2.5), min(1.0, max(0.0, share * 2.5 - 0.6))
    if tail < 1:
        streak = _between(start, stop, tail), _between(start, stop, head)
        brush.line(streak, _FIRE, 3)
        brush.line(streak, _FLASH, 1.5)
    if share < 0.3:
        brush.blot(Circle(start, 1.1 - 2 * share), _FLASH, 0.9)
    if head == 1:
        brush.blot(Circle(stop, 1.6 * share), _FLASH if die.hit else theme.MUTED, 1 - share)


def _grenade(brush: Brush, at: Point) -> None:
    brush.blot(Circle(at, 0.55), _GRENADE, 1)
    brush.ring(Circle(at, 0.6), theme.TEXT, 1)


def _blast(brush: Brush, blast: Circle, share: float) -> None:
    swell = min(1.0, share * 4)
    brush.blot(Circle(blast.at, blast.radius * (swell + share / 3)), _SMOKE, 0.75 * (1 - share))
    for size, colour in ((1.0, _FIRE), (0.6, _FLASH)):
        ball = Circle(blast.at, blast.radius * swell * size)
        brush.blot(ball, mix(colour, _SMOKE, share**2), 0.9 * (1 - share))
    brush.ring(Circle(blast.at, blast.radius * (0.3 + 2 * share)), mix(_FLASH, _SMOKE, share), 1)

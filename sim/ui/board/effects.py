"""Whatever lasts for one beat: shots, throws, blows, scans, doses and banners."""

import math
from collections import deque
from random import Random

import pygame

from sim.battle import events as ev
from sim.battle.rules.wounds import is_wound
from sim.battle.state import State
from sim.geometry.shapes import Circle, Point, bearing_deg, between
from sim.narration.names import gang_name
from sim.ui.art.kit import Weapon
from sim.ui.art.looks import gun_style
from sim.ui.art.pen import polar
from sim.ui.board import blasts, gunfire
from sim.ui.board.brush import Brush
from sim.ui.board.wilds import NOISE
from sim.ui.playback.event_timing import EventTiming
from sim.ui.toolkit import theme
from sim.ui.toolkit.colours import Rgb

_THROW_HEIGHT_CM = 7.0
_BOUNCE_HEIGHT_CM = 1.5
_MOST_SCORCHES = 8
_PARTICLES = 7
_SPOTLIGHT_CM = 6


class Effects:
    """Remembers what a later event needs and does not say: the gun, and where a grenade fell."""

    def __init__(self) -> None:
        self._gun: Weapon = "pistol"
        self._line_of_fire: tuple[Point, Point] | None = None
        self._thrown_to: Point | None = None
        self.scorches: deque[Circle] = deque(maxlen=_MOST_SCORCHES)

    def on_event(self, state: State, event: ev.Event) -> None:
        match event:
            case ev.Shot():
                self._gun = gun_style(state.rules, event.weapon)
            case ev.HitRolled():
                self._line_of_fire = gunfire.line_of_fire(state, event)
            case ev.GrenadeThrown():
                self._thrown_to = event.to
            case ev.Blasted():
                self.scorches.append(Circle(event.at, event.blast_cm))

    def draw(self, brush: Brush, state: State, timing: EventTiming) -> None:
        share, figures = timing.progress, state.figures
        match event := timing.event:
            case ev.Shot():
                _draw_crosshair(brush, figures[event.figure].at, figures[event.target].base, share)
            case ev.HitRolled() if self._line_of_fire:
                gunfire.draw_shot(brush, self._line_of_fire, self._gun, event.hit, share)
            case ev.GrenadeThrown():
                start = figures[event.figure].at
                blasts.draw_throw(brush, start, event.to, share, _THROW_HEIGHT_CM)
            case ev.GrenadeScattered():
                start = self._thrown_to or event.to
                blasts.draw_throw(brush, start, event.to, share, _BOUNCE_HEIGHT_CM, bounces=3)
            case ev.Blasted():
                blasts.draw_blast(brush, Circle(event.at, event.blast_cm), share)
            case ev.Fought() | ev.Finished():
                _draw_blow(brush, figures[event.figure].at, figures[event.target].base, share)
            case ev.Scanned():
                _draw_scan(brush, figures[event.figure].at, state.discs[event.disc].circle, share)
            case ev.NoiseMade():
                brush.ring(Circle(event.at, event.carries_cm * share), NOISE, 3 * (1 - share))
            case ev.DiscDrifted():
                brush.ring(state.discs[event.disc].circle.grown(2 * share), NOISE, 3 * (1 - share))
            case ev.DiscTurned():
                _draw_spotlight(brush, state.discs[event.disc].circle, share)
            case _:
                _draw_on_figure(brush, state, event, share)
                _draw_banner(brush, state, event)

    def draw_static(self, brush: Brush, state: State, event: ev.Event) -> None:
        """For reduced motion: the same news, as a diagram."""
        figures = state.figures
        match event:
            case ev.Moved():
                brush.dashes(event.path, theme.TEXT, 1.5)
            case ev.Shot() | ev.Fought() | ev.Finished():
                _draw_crosshair(brush, figures[event.figure].at, figures[event.target].base, 1)
            case ev.HitRolled() if self._line_of_fire:
                gunfire.draw_static_shot(brush, self._line_of_fire, self._gun, event.hit)
            case ev.GrenadeThrown() | ev.GrenadeScattered():
                scattered = isinstance(event, ev.GrenadeScattered) and self._thrown_to
                brush.dashes((scattered or figures[event.figure].at, event.to), theme.DANGER)
                blasts.draw_grenade(brush, event.to)
            case ev.Blasted():
                brush.puff(Circle(event.at, event.blast_cm), blasts.FIRE, 0.6)
                brush.ring(Circle(event.at, event.blast_cm), theme.DANGER, 2)
            case ev.Scanned():
                disc = state.discs[event.disc]
                brush.dashes((figures[event.figure].at, disc.at), theme.RADIATION)
                brush.ring(disc.circle, theme.RADIATION, 2)
            case _:
                _draw_banner(brush, state, event)


def _draw_crosshair(brush: Brush, start: Point, target: Circle, share: float) -> None:
    sight = target.grown(brush.cm(7) + 2 * (1 - share) ** 2)
    brush.dashes((start, target.at), theme.ACCENT, 1)
    brush.ring(sight, theme.ACCENT)
    for angle_deg in range(0, 360, 90):
        ends = (polar(sight.radius + brush.cm(way), angle_deg, sight.at) for way in (-3, 4))
        brush.line(tuple(ends), theme.ACCENT, 2)


def _draw_spotlight(brush: Brush, disc: Circle, share: float) -> None:
    """All else goes dark while a disc is turned."""
    view = brush.camera.viewport
    lit = brush.canvas.px(brush.box(disc.grown(_SPOTLIGHT_CM))).move(-view.left, -view.top)
    light = pygame.Surface(view.size, depth=32)
    light.fill([round(255 - 150 * min(1.0, 5 * share, 5 * (1 - share)))] * 3)
    pygame.draw.aacircle(light, "white", lit.center, lit.width / 2)
    brush.canvas.surface.blit(light, view, special_flags=pygame.BLEND_RGB_MULT)


def _draw_blow(brush: Brush, start: Point, target: Circle, share: float) -> None:
    """A slash that sweeps across the target, and sparks where it lands."""
    reach_cm = math.dist(start, target.at) + target.radius
    heading_deg = bearing_deg(start, target.at)
    lead_deg = heading_deg - 60 + 130 * min(1.0, share * 1.6)
    sweep = [(lead_deg - 7 * step, 1 - step / 10) for step in range(11)]
    outer = [polar(reach_cm, angle, start) for angle, _ in sweep]
    inner = [polar(reach_cm - 1.2 * width * (1 - share), angle, start) for angle, width in sweep]
    brush.shape([*outer, *reversed(inner)], theme.WHITE)
    if share > 0.35:
        clash = Circle(between(start, target.at, 0.6), 3)
        blasts.draw_sparks(brush, clash, blasts.FLASH, (share - 0.35) / 0.65, Random(2))


def _draw_scan(brush: Brush, start: Point, disc: Circle, share: float) -> None:
    heading_deg, reach_cm = bearing_deg(start, disc.at), math.dist(start, disc.at) + disc.radius
    for wave in range(3):
        radius = reach_cm * ((share + wave / 3) % 1)
        arc = tuple(polar(radius, heading_deg + turn, start) for turn in range(-28, 29, 8))
        brush.line(arc, theme.RADIATION, 2)
    brush.ring(disc, theme.RADIATION, 1)


def _draw_on_figure(brush: Brush, state: State, event: ev.Event, share: float) -> None:
    figures = state.figures
    match event:
        case ev.ActivationStarted():
            brush.ring(figures[event.figure].base.grown(0.8 + 3 * (1 - share)), theme.WHITE)
        case ev.WoundRolled() if is_wound(event):
            brush.puff(figures[event.figure].base.grown(1.5), theme.DANGER, 0.8 * (1 - share))
        case ev.StatusChanged(status="down" | "dead"):
            cloud = figures[event.figure].base.grown(0.5 + 2 * share)
            brush.puff(cloud, blasts.DUST, 0.55 * math.sin(share * math.pi))
        case ev.WeaponProblem() if event.result != "fine":
            _draw_particles(brush, figures[event.figure].base, theme.FAINT, share)
        case ev.Irradiated():
            brush.puff(figures[event.figure].base.grown(2), theme.RADIATION, 0.8 * (1 - share))
            _draw_particles(brush, figures[event.figure].base, theme.RADIATION, share)
        case ev.RadiationResisted() | ev.ArmourDonned():
            brush.ring(figures[event.figure].base.grown(1.2), theme.CHOSEN, 4 * (1 - share))
        case ev.AntiRadUsed():
            _draw_particles(brush, figures[event.target].base, theme.WHITE, share)
        case ev.Searched():
            _draw_particles(brush, Circle(state.places[event.place].at, 1.5), blasts.DUST, share)
        case ev.LootFound() | ev.BodyLooted():
            glint = figures[event.figure].base.grown(2.5)
            blasts.draw_sparks(brush, glint, theme.ACCENT, share, Random(3))


def _draw_particles(brush: Brush, source: Circle, colour: Rgb, share: float) -> None:
    rng = Random(4)
    for _ in range(_PARTICLES):
        x, y = polar(source.radius * rng.uniform(0.5, 1.3), rng.uniform(0, 360), source.at)
        particle = Circle((x, y - share * rng.uniform(1.5, 4)), rng.uniform(0.35, 0.65))
        brush.puff(particle, colour, 1 - share**2)


def _draw_banner(brush: Brush, state: State, event: ev.Event) -> None:
    match event:
        case ev.TurnStarted():
            text = "Last turn" if event.turn == state.setup.last_turn else f"Turn {event.turn}"
        case ev.GangWithdrew():
            text = f"Withdrawing: {gang_name(state, event.gang)}"
        case ev.ArrivalsMarked() if state.turn:
            text = f"Coming: {state.setup.creature(event.arriving[0]).name}"
        case ev.BattleEnded():
            text = "The battle is over"
        case _:
            return
    at, scale = (brush.view.centerx, brush.view.top + 40), brush.canvas.scale
    brush.tag(
        text, brush.camera.to_cm((at[0] * scale, at[1] * scale)), theme.TEXT, font=theme.LARGE
    )

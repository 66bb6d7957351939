"""Dice that tumble on to the table, and the results that float beside them."""

import math
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from sim.battle import events as ev
from sim.battle.state import State
from sim.ui.art.dice import die_face
from sim.ui.board.brush import Brush
from sim.ui.board.results import Result, result_of
from sim.ui.playback.event_timing import EventTiming
from sim.ui.toolkit import theme
from sim.ui.toolkit.colours import mix

_LIFE_S = 1.9
_TUMBLE_S = 0.28
_FADE_S = 0.25
_MOST = 8
# In the canvas's units.
_HEIGHT = 22
_PADDING = 8
_CLEARANCE = 6
_THROW = 34
_SPIN_DEG = 400


@dataclass
class _Floating:
    result: Result
    age_s: float = 0.0
    #: From the middle of its subject. Kept while there is room, so that it can be read.
    offset: pygame.Vector2 | None = None


class FloatingResults:
    def __init__(self) -> None:
        self._results: list[_Floating] = []
        self._attack: list[ev.Event] = []

    def __bool__(self) -> bool:
        return bool(self._results)

    def on_event(self, state: State, event: ev.Event) -> None:
        match event:
            case ev.Shot() | ev.GrenadeThrown():
                self._attack = [event]
            case ev.FightRolled():
                self._attack = [*self._attack[-1:], event]
        if result := result_of(state, event, self._attack):
            # A disc's face is not told before it can be seen.
            wait_s = (
                EventTiming.of(event).duration_s * 0.6 if isinstance(event, ev.DiscTurned) else 0
            )
            self._results = [*self._results, _Floating(result, -wait_s)][-_MOST:]

    def update(self, dt_s: float) -> None:
        for floating in self._results:
            floating.age_s += dt_s
        self._results = [floating for floating in self._results if floating.age_s < _LIFE_S]

    def draw(self, brush: Brush, *, reduced_motion: bool) -> None:
        for floating in self._results:
            if reduced_motion or floating.age_s >= 0:
                age_s = _TUMBLE_S if reduced_motion else floating.age_s
                draw = partial(_draw, brush, floating.result, age_s=age_s)
                brush.labels.add(_place(brush, floating), draw)


def _place(brush: Brush, floating: _Floating) -> FRect | None:
    result, labels = floating.result, brush.labels
    subject = brush.box(result.subject).inflate(2 * _CLEARANCE, 2 * _CLEARANCE)
    if result.of_a_figure:
        subject.union_ip(brush.figure_box(result.subject))
    words = brush.canvas.width(result.text, theme.STRONG) + 2 * _PADDING
    size = len(result.dice) * _HEIGHT + words, _HEIGHT
    kept = [FRect(floating.offset + subject.center, size)] if floating.offset else []
    if box := labels.free(kept, strict=False) or labels.near(subject, size):
        floating.offset = pygame.Vector2(box.topleft) - subject.center
    return box


def _draw(brush: Brush, result: Result, box: FRect, age_s: float) -> None:
    canvas, rolling = brush.canvas, max(0.0, 1 - age_s / _TUMBLE_S)
    opacity = min(1.0, (_LIFE_S - age_s) / _FADE_S)
    # The words wait for the dice.
    if not (rolling and result.dice):
        left = len(result.dice) * _HEIGHT
        pill = canvas.px(FRect(box.left + left, box.top, box.width - left, box.height))
        beneath = canvas.surface.subsurface(pill.clip(canvas.surface.get_rect())).copy()
        edge = mix(theme.BACKGROUND, result.colour, 0.55)
        canvas.panel(canvas.units(pill), theme.BACKGROUND, edge, corner=4)
        canvas.text(result.text, canvas.units(pill).center, theme.STRONG, result.colour, "center")
        beneath.set_alpha(round(255 * (1 - opacity)))
        canvas.surface.blit(beneath, pill)
    for number, value in enumerate(result.dice):
        # Until it settles, a die shows the faces that it rolls over.
        showing = (value - 1 + math.floor(rolling * 3)) % max(result.sides, value) + 1
        face = die_face(showing, brush.px(_HEIGHT - 1), result.sides)
        if rolling:
            face = pygame.transform.rotozoom(
                face, _SPIN_DEG * rolling**2 + 40 * number * rolling, 1
            )
        x = box.left + (number + 0.5) * _HEIGHT - _THROW * rolling**2
        y = box.centery - _THROW / 2 * rolling * abs(
            math.cos((1.5 + number / 3) * math.pi * (1 - rolling))
        )
        brush.sprite_px(face, (x * canvas.scale, y * canvas.scale), opacity)

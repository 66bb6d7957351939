"""Opening the window, and its loop."""

import os
from collections.abc import Iterable
from contextlib import closing
from random import Random

import pygame

from sim.battle.engine import Battle
from sim.ui.art import tokens
from sim.ui.canvas import SMALLEST_SIZE, Canvas
from sim.ui.scenes.battle import BattleScene
from sim.ui.scenes.menu import MenuScene
from sim.ui.stage import Stage
from sim.ui.thinker import SpawnedThinker, Thinker
from sim.ui.widgets import hovered_tip

_FRAMES_PER_S = 60
# After a stall, such as the window being dragged, animations go on rather than jump.
_LONGEST_FRAME_S = 0.1
_SHARE_OF_DESKTOP = 0.88
# A window shrunk below this has no room for a table at all.
_LEAST_SIDE_PX = 160
_UNSEEN_DRIVERS = ("offscreen", "dummy")


class NoDisplay(Exception):
    """There is no screen to open a window on."""


class App:
    """The whole game, one frame at a time. It reads no clock, so tests can drive it."""

    def __init__(
        self, surface: pygame.Surface, thinker: Thinker, seeds: Random, battle: Battle | None = None
    ) -> None:
        self.canvas = Canvas(surface)
        self.stage = Stage(thinker, seeds)
        self.stage.push(MenuScene(self.stage))
        if battle is not None:
            self.stage.push(BattleScene(self.stage, battle))

    @property
    def running(self) -> bool:
        return bool(self.stage.scenes)

    def frame(self, surface: pygame.Surface, events: Iterable[pygame.Event], dt_s: float) -> None:
        for event in events:
            if not self.running:
                return
            scenes = list(self.stage.scenes)
            self._handle(event)
            if self.stage.scenes != scenes:
                # They belong to a scene that is no longer on top.
                self.canvas.controls.clear()
        if self.running:
            self.stage.scenes[-1].update(dt_s)
        if min(surface.get_size()) >= _LEAST_SIDE_PX:
            self._draw(surface)

    def _draw(self, surface: pygame.Surface) -> None:
        self.canvas.begin(surface)
        for scene in self.stage.visible:
            self.canvas.controls.clear()
            scene.draw(self.canvas)
        hovered_tip(self.canvas)

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.canvas.pointer_px = event.pos
        if event.type == pygame.QUIT:
            self.stage.quit()
        elif event.type == pygame.WINDOWLEAVE:
            self.canvas.pointer_px = (-1, -1)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.canvas.click()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self.canvas.release()
        elif event.type == pygame.MOUSEWHEEL:
            self.canvas.wheel(event.y)
        else:
            self.stage.scenes[-1].handle(event)


def open_window(battle: Battle | None = None) -> None:
    """Run the game until it is closed: from the menu, or straight into a battle.

    Raises `NoDisplay` if nobody could see it.
    """
    try:
        surface = _open_display()
        with closing(SpawnedThinker()) as thinker:
            app, clock = App(surface, thinker, Random(), battle), pygame.Clock()
            while app.running:
                dt_s = min(clock.tick(_FRAMES_PER_S) / 1000, _LONGEST_FRAME_S)
                events = pygame.event.get()
                # Resizing the window may have replaced its surface.
                surface = pygame.display.get_surface() or surface
                app.frame(surface, events, dt_s)
                pygame.display.flip()
    finally:
        pygame.display.quit()


def _open_display() -> pygame.Surface:
    try:
        pygame.display.init()
        driver = pygame.display.get_driver()
        # With no screen, SDL quietly falls back on a window that nobody can see.
        # Only the dummy driver, asked for by name, is somebody's wish.
        if driver in _UNSEEN_DRIVERS and not driver == "dummy" == os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay("there is no display to open a window on")
        pygame.display.set_caption("Glowlands")
        pygame.display.set_icon(tokens.disc("hotspot", 6))
        return pygame.display.set_mode(_first_size(), pygame.RESIZABLE)
    except pygame.error as error:
        raise NoDisplay(str(error)) from error


def _first_size() -> tuple[int, int]:
    (width, height), desktop = SMALLEST_SIZE, pygame.display.get_desktop_sizes()[0]
    fit = min(desktop[0] / width, desktop[1] / height)
    growth = max(min(1.0, fit), fit * _SHARE_OF_DESKTOP)
    return round(width * growth), round(height * growth)

"""Opening the window, and its loop."""

import gc
import os
import traceback
from collections.abc import Callable
from contextlib import closing

import pygame

from sim.ai.bot import BotFailed
from sim.battle.engine import Battle
from sim.battle.events import BattleStarted
from sim.battle.seeds import any_seed
from sim.storage.folder import UserFolder
from sim.storage.settings import Settings
from sim.ui.app import App
from sim.ui.art import tokens
from sim.ui.canvas import SMALLEST_SIZE
from sim.ui.scenes.battle import BattleScene
from sim.ui.stage import Stage
from sim.ui.thinker import SpawnedThinker

_FRAMES_PER_S = 60
# Between idle frames, it looks for input this often.
_DOZE_MS = 15
# After a stall, such as the window being dragged, animations go on rather than jump.
_LONGEST_FRAME_S = 0.2
_SHARE_OF_DESKTOP = 0.88
_UNSEEN_DRIVERS = ("offscreen", "dummy")


class NoDisplay(Exception):
    """There is no screen to open a window on."""


def open_window(
    battle: Battle | None = None, begin: Callable[[Stage], object] | None = None
) -> None:
    """Run the game until it is closed: from the menu, or straight into a battle.

    `begin` may put another scene on the stage first.

    Raises `NoDisplay` if nobody could see it.
    """
    try:
        _open_display()
        with closing(SpawnedThinker()) as thinker:
            blank = pygame.Surface(SMALLEST_SIZE)
            app = App(blank, thinker, any_seed(), UserFolder.usual(), battle)
            with closing(app.stage):
                if begin:
                    begin(app.stage)
                _run(app)
    finally:
        pygame.display.quit()


def _run(app: App) -> None:
    stage, clock = app.stage, pygame.Clock()
    full_screen = stage.settings.full_screen
    surface = _set_mode(stage.settings)
    asked_px = surface.get_size()
    stage.speaker.open()
    # All that was imported is here to stay. Sweeping through it again would drop frames.
    gc.freeze()
    while app.running:
        events = _doze(stage.scenes[-1].idle_frame_ms) if app.idle else pygame.event.get()
        dt_s = min(clock.tick(_FRAMES_PER_S) / 1000, _LONGEST_FRAME_S)
        # Resizing the window may have replaced its surface.
        surface = pygame.display.get_surface() or surface
        try:
            app.frame(surface, events, dt_s)
        except Exception as error:
            if isinstance(error, BotFailed):
                error.seed = _seed_in_play(app)
            traceback.print_exc()
            app.recover(error)
        pygame.display.flip()
        pygame.display.set_allow_screensaver(not any(s.keeps_awake for s in stage.scenes[-1:]))
        if full_screen != stage.settings.full_screen or not app.running:
            if not full_screen and surface.get_size() != asked_px:
                stage.change_settings(window_px=surface.get_size())
            if app.running:
                # A new window: not every desktop gives the old one back its size and place.
                pygame.display.quit()
                _open_display()
                full_screen, surface = stage.settings.full_screen, _set_mode(stage.settings)
                asked_px = surface.get_size()


def _seed_in_play(app: App) -> int | None:
    logs = (s.session.events for s in reversed(app.stage.scenes) if isinstance(s, BattleScene))
    return next((e.seed for log in logs for e in log[:1] if isinstance(e, BattleStarted)), None)


def _doze(most_ms: int) -> list[pygame.Event]:
    """pygame's own wait for an event wakes a thousand times a second."""
    for _ in range(most_ms // _DOZE_MS):
        if events := pygame.event.get():
            return events
        pygame.time.wait(_DOZE_MS)
    return []


def _open_display() -> None:
    # Or Windows would draw the game small and stretch it.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(str(error)) from error
    # With no screen, SDL quietly falls back on a window that nobody can see.
    # Only the dummy driver, asked for by name, is somebody's wish.
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and not driver == "dummy" == os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay("there is no display to open a window on")
    pygame.display.set_caption("Glowlands")
    pygame.display.set_icon(tokens.disc("hotspot", 6))


def _set_mode(settings: Settings) -> pygame.Surface:
    desktop = pygame.display.get_desktop_sizes()[0]
    try:
        if settings.full_screen:
            return pygame.display.set_mode(desktop, pygame.FULLSCREEN)
        return pygame.display.set_mode(_window_size(settings, desktop), pygame.RESIZABLE)
    except pygame.error as error:
        raise NoDisplay(str(error)) from error


def _window_size(settings: Settings, desktop: tuple[int, int]) -> tuple[int, int]:
    if settings.window_px:
        return min(settings.window_px[0], desktop[0]), min(settings.window_px[1], desktop[1])
    width, height = SMALLEST_SIZE
    fit = min(desktop[0] / width, desktop[1] / height)
    growth = max(min(1.0, fit), fit * _SHARE_OF_DESKTOP)
    return round(width * growth), round(height * growth)

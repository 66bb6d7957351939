"""Opening the window, and its loop."""

import gc
import traceback
from collections.abc import Callable
from contextlib import closing

import pygame

from sim.ai.bot import BotFailed
from sim.battle.engine import Battle
from sim.battle.events import BattleStarted
from sim.battle.seeds import any_seed
from sim.storage.folder import UserFolder
from sim.ui.app.app import App
from sim.ui.app.desktop import DesktopWindow, open_display
from sim.ui.battle.scene import BattleScene
from sim.ui.playback.bot_runner import SpawnedBotRunner
from sim.ui.shell.stage import Stage
from sim.ui.toolkit.canvas import SMALLEST_SIZE

_FRAMES_PER_S = 60
# Between idle frames, it looks for input this often.
_POLL_MS = 15
# Nothing is drawn or played while the window is hidden.
_HIDDEN_MS = 200
# After a stall, such as the window being dragged, animations go on rather than jump.
_LONGEST_FRAME_S = 0.5


def open_window(
    battle: Battle | None = None, begin: Callable[[Stage], object] | None = None
) -> None:
    """Run the game until it is closed: from the menu, or straight into a battle.

    `begin` may put another scene on the stage first.

    Raises `NoDisplay` if nobody could see it.
    """
    try:
        open_display()
        with closing(SpawnedBotRunner()) as bot_runner:
            blank = pygame.Surface(SMALLEST_SIZE)
            app = App(blank, bot_runner, any_seed(), UserFolder.usual(), battle)
            with closing(app.stage):
                if begin:
                    begin(app.stage)
                with closing(DesktopWindow(app.stage.settings)) as window:
                    _run(app, window)
    finally:
        pygame.display.quit()


def _run(app: App, window: DesktopWindow) -> None:
    stage, canvas, clock = app.stage, app.canvas, pygame.Clock()
    stage.speaker.open()
    # All that was imported is here to stay. Sweeping through it again would drop frames.
    gc.freeze()
    while app.running:
        events = (
            _wait_for_input(window, stage.scenes[-1].idle_frame_ms)
            if app.idle and not window.hidden
            else window.events()
        )
        if window.hidden and not events:
            pygame.time.wait(_HIDDEN_MS)
            continue
        dt_s = min(clock.tick(_FRAMES_PER_S) / 1000, _LONGEST_FRAME_S)
        if events and app.idle:
            # What this input starts must not be half over by its first frame.
            dt_s = min(dt_s, 1 / _FRAMES_PER_S)
        canvas.px_per_point = window.px_per_point
        try:
            app.frame(window.surface, events, dt_s)
        except Exception as error:
            if isinstance(error, BotFailed):
                error.seed = _seed_in_play(app)
            traceback.print_exc()
            app.recover(error)
        window.show(canvas.px(canvas.caret) if canvas.caret else None)
        pygame.display.set_allow_screensaver(not any(s.keeps_awake for s in stage.scenes[-1:]))
        window.set_full_screen(stage.settings.full_screen)
    if size := window.chosen_size:
        stage.change_settings(window_px=size)


def _seed_in_play(app: App) -> int | None:
    logs = (s.session.events for s in reversed(app.stage.scenes) if isinstance(s, BattleScene))
    return next((e.seed for log in logs for e in log[:1] if isinstance(e, BattleStarted)), None)


def _wait_for_input(window: DesktopWindow, most_ms: int) -> list[pygame.Event]:
    """pygame's own wait for an event wakes a thousand times a second."""
    for _ in range(most_ms // _POLL_MS):
        if events := window.events():
            return events
        pygame.time.wait(_POLL_MS)
    return []

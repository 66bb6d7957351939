"""The whole game, one frame at a time. It reads no clock, so tests can drive it."""

from collections.abc import Iterable
from functools import partial

import pygame

from sim.ai.bot import BotFailed
from sim.battle.engine import Battle
from sim.content.reader import ContentError
from sim.storage.folder import UserFolder
from sim.storage.reports import write_report
from sim.ui.battle.modes import autosaved_play_scene
from sim.ui.battle.scene import BattleScene
from sim.ui.campaign.camp import CampScene
from sim.ui.dialogs.confirm import MessageScene
from sim.ui.dialogs.controls import ControlsScene
from sim.ui.dialogs.save_elsewhere import once_saved
from sim.ui.menu.scene import MenuScene
from sim.ui.playback.bot_runner import BotRunner
from sim.ui.replay.listing import ReplaysScene
from sim.ui.shell.stage import Scene, Stage
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.keys import Key, key_of
from sim.ui.toolkit.text_field import repeat_keys
from sim.ui.toolkit.widgets import hovered_tip

# A window shrunk below this has no room for a table at all.
_LEAST_SIDE_PX = 160
# Hovers and tips take a frame or two to settle.
_FRAMES_UNTIL_IDLE = 20
#: The only kinds of event that the game reads.
_INPUTS = (
    pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.TEXTEDITING, pygame.QUIT,
    pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL,
    pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST, pygame.DROPFILE,
)  # fmt: skip
_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class App:
    def __init__(
        self,
        surface: pygame.Surface,
        bot_runner: BotRunner,
        seed: int,
        folder: UserFolder,
        battle: Battle | None = None,
    ) -> None:
        self.canvas = Canvas(surface)
        self.stage = Stage(self.canvas, bot_runner, seed, folder, ReplaysScene)
        self.stage.push(MenuScene(self.stage))
        if battle is not None:
            self.stage.push(autosaved_play_scene(self.stage, battle))
        self._frames_until_idle = _FRAMES_UNTIL_IDLE
        self._error_scene: Scene | None = None
        self._draw(surface)

    @property
    def running(self) -> bool:
        return bool(self.stage.scenes)

    @property
    def idle(self) -> bool:
        """Whether the next frame can wait, unless there is input."""
        return not self._frames_until_idle

    def frame(self, surface: pygame.Surface, events: Iterable[pygame.Event], dt_s: float) -> None:
        stage, inputs = self.stage, [event for event in events if event.type in _INPUTS]
        for event in inputs:
            scenes = list(stage.scenes)
            self._handle(event)
            if not self.running:
                return
            if stage.scenes != scenes:
                # They belong to a scene that is no longer on top.
                self.canvas.controls.clear()
        self.canvas.find_hovered()
        stage.scenes[-1].update(dt_s)
        stage.update(dt_s)
        if min(surface.get_size()) >= _LEAST_SIDE_PX:
            self._draw(surface)
        busy = inputs or stage.scenes[-1].animating
        self._frames_until_idle = (
            _FRAMES_UNTIL_IDLE if busy else max(0, self._frames_until_idle - 1)
        )

    def recover(self, error: Exception) -> None:
        """After an unexpected error: keep the battle, write a report, and go back to the menu.

        Raises the error again if even the apology could not be shown.
        """
        stage, paragraphs = self.stage, [str(error)] * isinstance(error, BotFailed)
        if self._error_scene in stage.scenes or not self.running:
            raise error
        battles = [s for s in stage.scenes if isinstance(s, BattleScene) and s.autosave]
        for battle in battles:
            battle.save()
        stage.autosaver.finish()
        # A campaign is saved after each whole step. What it holds now may be half of one.
        kept = "campaign" if any(isinstance(s, CampScene) for s in stage.scenes) else "battle"
        if failure := stage.autosaver.cause:
            paragraphs.append(f"The {kept} could not be saved. {failure}")
        elif battles or kept == "campaign":
            paragraphs.append(
                f"Your {kept} is saved as it was just before. Continue brings it back."
            )
        paragraphs.append(self._report(error))
        stage.scenes[:] = [MenuScene(stage)]
        title = "The AI has failed" if isinstance(error, BotFailed) else "Something went wrong"
        rescue = partial(once_saved, stage, stage.go_home)
        self._error_scene = MessageScene(stage, title, "\n\n".join(paragraphs), rescue)
        stage.push(self._error_scene)
        self.canvas.controls.clear()

    def _report(self, error: Exception) -> str:
        stage = self.stage
        sessions = (s.session for s in reversed(stage.scenes) if isinstance(s, BattleScene))
        events = next((session.events for session in sessions if session.has_whole_log), ())
        try:
            path = write_report(stage.folder.reports, error, stage.settings, events)
        except ContentError as failure:
            return f"No report could be written. {failure}"
        return f"This report will help whoever mends the fault:\n{path}"

    def _draw(self, surface: pygame.Surface) -> None:
        self.canvas.ui_scale = self.stage.settings.ui_scale
        self.canvas.begin(surface)
        hovered = self.canvas.hovered
        for scene in self.stage.visible:
            # Two scenes may use one key, and only the top one can be pointed at.
            self.canvas.hovered = hovered if scene is self.stage.scenes[-1] else None
            self.canvas.controls.clear()
            scene.draw(self.canvas)
        self.stage.notice.draw(self.canvas)
        hovered_tip(self.canvas)
        repeat_keys(self.canvas.typing)
        if not self.canvas.typing:
            self.canvas.composition = ""

    def _handle(self, event: pygame.Event) -> None:
        stage, canvas, key = self.stage, self.canvas, key_of(event)
        if self._composes(event):
            return
        if event.type in _POINTING:
            canvas.pointer_px = event.pos
        if event.type == pygame.QUIT:
            stage.quit()
        elif event.type == pygame.WINDOWLEAVE:
            canvas.pointer_px = (-1, -1)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            stage.scenes[-1].on_left_button(event)
            self._click()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            stage.scenes[-1].on_left_button(event)
            canvas.release()
        elif event.type == pygame.MOUSEWHEEL:
            self._scroll(event)
        elif key is Key.FULL_SCREEN:
            stage.change_settings(full_screen=not stage.settings.full_screen)
        elif key is Key.HELP and not (stage.scenes[-1].overlay or self._is_typed(event)):
            stage.push(ControlsScene(stage))
        else:
            stage.scenes[-1].handle(event)

    def _composes(self, event: pygame.Event) -> bool:
        """Follow an input method. True if the event is its own, as Enter is while it composes."""
        canvas = self.canvas
        if event.type == pygame.TEXTEDITING:
            canvas.composition = event.text if canvas.typing else ""
            return True
        if event.type in (pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.WINDOWFOCUSLOST):
            canvas.composition = ""
        return event.type == pygame.KEYDOWN and bool(canvas.composition)

    def _scroll(self, event: pygame.Event) -> None:
        """A touchpad reports fractions of a notch, and some of both ways at once."""
        across, along = event.dict.get("precise_x", event.x), event.dict.get("precise_y", event.y)
        if abs(across) > abs(along):
            self.canvas.scroll_sideways(across)
        elif event.y:
            self.canvas.wheel(event.y)

    def _is_typed(self, press: pygame.Event) -> bool:
        """A question mark or a slash asks for help only outside a text box."""
        return self.canvas.typing and press.key != pygame.K_F1

    def _click(self) -> None:
        control = self.canvas.controls.get(self.canvas.hovered or "")
        audible = control and control.on_click and self.canvas.hovered != "table"
        self.canvas.click()
        if audible:
            # After the click, so that a change of volume is heard at once.
            self.stage.speaker.volume = self.stage.settings.volume
            self.stage.speaker.play("click")

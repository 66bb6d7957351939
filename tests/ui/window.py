"""The real window, driven as a person would drive it, with a given time for each frame."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from sim.battle.events import Commanded
from sim.storage.folder import UserFolder
from sim.ui.app.app import App
from sim.ui.playback.bot_runner import InstantBotRunner

FRAME_S = 1 / 60
#: Long enough for any command to be shown to its end.
LONG_FRAME_S = 600


def part(scene, kind):
    """Return the battle screen's part of a kind, if it has one."""
    return next((each for each in scene.parts if isinstance(each, kind)), None)


class Window:
    def __init__(self, battle=None, *, size=(1280, 720), bot_runner=None, seed=1, folder=None):
        """The player's files go in a folder of their own, unless one is given."""
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
        self.surface = pygame.display.set_mode(size)
        self.battle = battle
        self._scratch = TemporaryDirectory(ignore_cleanup_errors=True)
        self.folder = UserFolder(folder or Path(self._scratch.name))
        os.environ["GLOWLANDS_HOME"] = str(self.folder.root)
        self.app = App(self.surface, bot_runner or InstantBotRunner(), seed, self.folder, battle)
        self.frame()

    @property
    def scene(self):
        return self.app.stage.scenes[-1]

    @property
    def state(self):
        """What is on show."""
        return self.scene.session.state

    @property
    def controls(self):
        return self.app.canvas.controls

    @property
    def commands(self):
        """Those given so far in the battle that the window was opened on."""
        return [event.command for event in self.battle.events if isinstance(event, Commanded)]

    def frame(self, *events, dt_s=FRAME_S):
        self.app.frame(self.surface, events, dt_s)

    def close(self):
        """As the end of its process would, asking nothing."""
        self.app.stage.close()

    def resize(self, size):
        self.surface = pygame.display.set_mode(size)
        self.frame()

    def settle(self):
        """Let the AI play and every animation end, until a person is wanted or the scene ends."""
        scene = self.scene
        if "briefing" in self.controls:
            self.click("briefing")
        for _ in range(5000):
            if self.scene is not scene or scene.session.awaits_person:
                return
            self.frame(dt_s=LONG_FRAME_S)
        raise AssertionError("the window never came to rest")

    def hover(self, where):
        """Point at a control, by its key, or at a spot on the table, in centimetres."""
        self.frame(self._motion(where))

    def preview(self, at):
        self.hover(at)
        return self.scene.commander.preview(self.scene.board.camera.to_cm(self._px(at)))

    def click(self, *wheres, button=pygame.BUTTON_LEFT):
        for where in wheres:
            press = {"pos": self._px(where), "button": button}
            down = pygame.Event(pygame.MOUSEBUTTONDOWN, press)
            self.frame(self._motion(where), down, pygame.Event(pygame.MOUSEBUTTONUP, press))

    def wheel(self, where, notches):
        self.frame(self._motion(where), pygame.Event(pygame.MOUSEWHEEL, x=0, y=notches))

    def drag(self, by_px):
        """With the right button held."""
        self.frame(pygame.Event(pygame.MOUSEMOTION, pos=(600, 300), rel=by_px, buttons=(0, 0, 1)))

    def press(self, key):
        self.frame(pygame.Event(pygame.KEYDOWN, key=key))

    def type(self, text):
        self.frame(pygame.Event(pygame.TEXTINPUT, text=text))

    def enabled(self, key):
        return self.controls[key].on_click is not None

    def _motion(self, where):
        return pygame.Event(pygame.MOUSEMOTION, pos=self._px(where), rel=(0, 0), buttons=(0, 0, 0))

    def _px(self, where):
        if isinstance(where, str):
            return self.app.canvas.px(self.controls[where].box).center
        x, y = self.scene.board.camera.to_px(where)
        return round(x), round(y)

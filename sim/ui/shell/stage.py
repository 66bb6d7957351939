"""The stack of scenes, and what they share."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

import pygame
from msgspec.structs import replace

from sim.battle.seeds import seed_from
from sim.content.reader import ContentError
from sim.storage.autosave import Autosaver
from sim.storage.folder import UserFolder
from sim.storage.locks import Lock
from sim.storage.replays import Shelf
from sim.storage.settings import Settings, read_settings, write_settings
from sim.ui.playback.bot_runner import BotRunner
from sim.ui.shell import help_topics
from sim.ui.shell.clips import Clips
from sim.ui.sound.speaker import Speaker
from sim.ui.toolkit.canvas import Callback, Canvas
from sim.ui.toolkit.keys import Key, key_of
from sim.ui.toolkit.notice import Notice

_IDLE_FRAME_MS = 450


class Scene(ABC):
    #: Whether the scene below shows through. It is drawn, but stands still and takes no input.
    overlay = False
    #: What it is called, if battles that begin from it come back to it and not to the menu.
    home: str | None = None
    #: What the help key shows.
    help_page = help_topics.BATTLE
    #: Whether the display must not sleep, though nobody touches anything.
    keeps_awake = False

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage

    @property
    def animating(self) -> bool:
        """Unless it is, the window draws only a few frames a second while there is no input."""
        return False

    @property
    def idle_frame_ms(self) -> int:
        """How long a frame may wait for input, while it is not `animating`."""
        return _IDLE_FRAME_MS

    def handle(self, event: pygame.Event) -> None:
        """Input that no control took. Escape goes back, unless a scene knows better."""
        if key_of(event) is Key.BACK:
            self.stage.pop()

    def on_left_button(self, event: pygame.Event) -> None:  # noqa: B027 (controls serve most scenes)
        """It has gone down or come up, anywhere. Controls hear of that afterwards."""

    def before_quitting(self, then: Callback) -> None:
        """The window is being closed. A scene that would lose work asks first."""
        then()

    def on_covered(self) -> None:  # noqa: B027 (most scenes keep nothing of the pointer)
        """Forget the pointer and the keys, since another scene has been pushed over this one."""

    def on_uncovered(self) -> None:  # noqa: B027 (most scenes have nothing to look at again)
        """It is on top again."""

    def update(self, dt_s: float) -> None:  # noqa: B027 (a still scene has nothing to do)
        """Let time pass. Only the top scene is asked to."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...


class Dialog(Scene):
    overlay = True


class Stage:
    """The first scene is the menu, and stays at the bottom until the game quits."""

    def __init__(
        self,
        canvas: Canvas,
        bot_runner: BotRunner,
        seed: int,
        folder: UserFolder,
        replays: Callable[["Stage", Shelf], Scene],
    ) -> None:
        # Handed in, since a battle leads to the replays and a replay is a battle.
        self._replays = replays
        #: While a scene is updated, this tells where the pointer is and what it is on.
        self.canvas = canvas
        self.bot_runner = bot_runner
        self.folder = folder
        self.autosaver = Autosaver()
        self.speaker = Speaker()
        self.notice = Notice()
        self.clips = Clips(folder.clips, self.notice)
        self.scenes: list[Scene] = []
        # Each file that is locked, with the scene that has it open.
        self._locks: list[tuple[Scene, Lock]] = []
        self._waiting: list[Scene] = []
        self.seeds = Random(seed)
        self.settings = Settings()
        try:
            self.settings = read_settings(folder.settings)
        except ContentError as error:
            self.notice.warn(f"{error} Until then, changes to the settings will not be kept.")

    @property
    def visible(self) -> list[Scene]:
        solid = [index for index, scene in enumerate(self.scenes) if not scene.overlay]
        return self.scenes[max(solid, default=0) :]

    @property
    def home(self) -> str:
        """Where leaving a battle leads."""
        return self.scenes[self._home_index].home or "the main menu"

    @property
    def _home_index(self) -> int:
        return max((index for index, scene in enumerate(self.scenes) if scene.home), default=0)

    def new_seed(self) -> int:
        return seed_from(self.seeds)

    def change_settings(self, **changes: Any) -> None:
        """They last until the game quits, even if they cannot be stored."""
        self.settings = replace(self.settings, **changes)
        try:
            # Another window may have changed others since they were read.
            stored = read_settings(self.folder.settings)
            write_settings(self.folder.settings, replace(stored, **changes))
        except ContentError as error:
            self.notice.warn(f"The settings are not being kept. {error}")

    def hold_lock(self, scene: Scene, lock: Lock) -> None:
        """Keep a file locked until the scene has left the stage, and the file has been written."""
        self._locks.append((scene, lock))

    def release_locks(self) -> None:
        """Of the scenes that have left."""
        if left := [held for held in self._locks if held[0] not in self.scenes]:
            self.autosaver.finish()
            if not self.autosaver.cause:
                for held in left:
                    held[1].release()
                    self._locks.remove(held)

    def update(self, dt_s: float) -> None:
        self.speaker.volume = self.settings.volume
        self.notice.update(dt_s)
        self.clips.update()
        self.release_locks()
        if self._waiting:
            self.push(self._waiting.pop())
        if failure := self.autosaver.failure():
            self.notice.warn(f"The game is not being saved. {failure}")

    def close(self) -> None:
        self.autosaver.finish()
        for _, lock in self._locks:
            lock.release()
        self.speaker.close()
        self.clips.finish()

    def push(self, scene: Scene) -> None:
        self.canvas.hovered = None
        if self.scenes:
            self.scenes[-1].on_covered()
        self.scenes.append(scene)

    def open_replays(self, shelf: Shelf = "played") -> None:
        self.push(self._replays(self, shelf))

    def push_soon(self, scene: Scene) -> None:
        """At the end of this frame: for a dialog over a scene that is still being made."""
        self._waiting.append(scene)

    def pop(self) -> None:
        if len(self.scenes) > 1:
            self.scenes.pop()
            self.scenes[-1].on_uncovered()

    def go_to(self, scene: Scene) -> None:
        """In place of everything above the menu, or whichever scene is home."""
        self.scenes[self._home_index + 1 :] = [scene]

    def go_home(self) -> None:
        del self.scenes[self._home_index + 1 :]
        self.scenes[-1].on_uncovered()

    def quit(self) -> None:
        """Once every scene has had its say."""
        close: Callback = self.scenes.clear
        for scene in self.scenes:
            close = partial(scene.before_quitting, close)
        close()

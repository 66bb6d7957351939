"""The stack of scenes, and what they share."""

from abc import ABC, abstractmethod
from random import Random

import pygame

from sim.storage.settings import Settings
from sim.ui.canvas import Canvas
from sim.ui.thinker import Thinker

_SEEDS = 1_000_000


class Scene(ABC):
    #: Whether the scene below shows through. It is drawn, but stands still and takes no input.
    overlay = False

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage

    def handle(self, event: pygame.Event) -> None:
        """Input that no control took. Escape goes back, unless a scene knows better."""
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.stage.pop()

    def update(self, dt_s: float) -> None:  # noqa: B027 (a still scene has nothing to do)
        """Let time pass. Only the top scene is asked to."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...


class Stage:
    """The first scene is the menu, and stays at the bottom until the game quits."""

    def __init__(self, thinker: Thinker, seeds: Random) -> None:
        self.thinker = thinker
        self.settings = Settings()
        self.scenes: list[Scene] = []
        self._seeds = seeds

    @property
    def visible(self) -> list[Scene]:
        solid = [index for index, scene in enumerate(self.scenes) if not scene.overlay]
        return self.scenes[max(solid, default=0) :]

    def new_seed(self) -> int:
        return self._seeds.randrange(_SEEDS)

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)

    def pop(self) -> None:
        if len(self.scenes) > 1:
            self.scenes.pop()

    def back_to_menu(self) -> None:
        del self.scenes[1:]

    def quit(self) -> None:
        self.scenes.clear()

"""Matches drawn by lot: one, or one after another for ever."""

from collections.abc import Callable

import pygame

from sim.battle.engine import Battle
from sim.ui.battle.result import ResultScene, WayOn
from sim.ui.battle.scene import BattleScene
from sim.ui.playback.demo_matches import DemoMatches
from sim.ui.playback.session import Session
from sim.ui.shell.stage import Stage

_INTERVAL_S = 12.0
# However fast the battles go by, a result can be glanced at.
_LEAST_INTERVAL_S = 3.0


class WatchScene(BattleScene):
    def __init__(
        self, stage: Stage, matches: DemoMatches, battle: Battle, *, loop: bool = False
    ) -> None:
        super().__init__(stage, Session(battle, stage.bot_runner))
        self._matches = matches
        self._loop = loop

    def _end(self) -> None:
        stage, session = self.stage, self.session
        home = WayOn("menu", f"Back to {stage.home}", stage.go_home)
        if self._loop:
            stage.speaker.play("victory")
            stage.go_to(IntervalScene(self, self._again, home))
        else:
            self._show_result(session.people, [WayOn("again", "Watch another", self._again), home])

    def _again(self) -> None:
        stage, matches = self.stage, self._matches
        scene = WatchScene(stage, matches, matches.battle(stage.new_seed()), loop=self._loop)
        assert scene.show and self.show
        scene.session.speed, scene.show.faces = self.session.speed, self.show.faces
        stage.go_to(scene)


class IntervalScene(ResultScene):
    """A result that gives way to the next match, once nobody is clicking about in it."""

    keeps_awake = True

    def __init__(self, ended: BattleScene, go_on: Callable[[], object], home: WayOn) -> None:
        self._next = WayOn("again", "Next match", go_on)
        super().__init__(ended.stage, ended.session, ended.board, [], [self._next, home])
        self._left_s = max(_LEAST_INTERVAL_S, _INTERVAL_S / max(1, ended.session.speed))

    def left_button(self, event: pygame.Event) -> None:
        self._left_s = 3 * _INTERVAL_S

    def update(self, dt_s: float) -> None:
        super().update(dt_s)
        self._left_s -= dt_s
        self._ways_on[0] = self._next._replace(label=f"Next match in {self._left_s:.0f} s")
        if self._left_s <= 0:
            self._next.take()

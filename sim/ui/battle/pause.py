"""The menu inside a battle."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from sim.battle.setup import Setup
from sim.ui.dialogs.controls import ControlsScene
from sim.ui.dialogs.rules import RulesScene
from sim.ui.dialogs.save_elsewhere import once_saved
from sim.ui.dialogs.settings import SettingsScene
from sim.ui.shell.stage import Scene, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.forms import sheet
from sim.ui.toolkit.widgets import Look, button

_WIDTH = 300
_ROW = 46


class PauseScene(Scene):
    overlay = True

    def __init__(
        self, stage: Stage, setup: Setup, save: Callable[[], object] | None, on_leaving: str
    ) -> None:
        """`on_leaving` says what would become of the battle."""
        super().__init__(stage)
        self._setup = setup
        self._save = save
        self._on_leaving = on_leaving

    def draw(self, canvas: Canvas) -> None:
        stage = self.stage
        choices: dict[str, tuple[str, Callable[[], object] | None]] = {
            "close": ("Play on", stage.pop),
            "save": ("Save under a name", self._save and partial(self._instead, self._save)),
            "rules": (
                "Rules",
                lambda: self._open(RulesScene(stage, self._setup.rules, self._setup.scenario)),
            ),
            "controls": ("Controls", lambda: self._open(ControlsScene(stage))),
            "settings": ("Settings", lambda: self._open(SettingsScene(stage))),
            "leave": (f"Leave for {stage.home}", partial(once_saved, stage, stage.go_home)),
            "quit": ("Quit the game", stage.quit),
        }
        lines = canvas.wrap(self._on_leaving, theme.SMALL, _WIDTH)
        box = sheet(canvas, "Paused", (_WIDTH, _ROW * len(choices) + len(lines) * theme.SMALL.line))
        for number, (key, (label, choose)) in enumerate(choices.items()):
            look: Look = "plain" if number else "primary"
            row = FRect(box.left, box.top + number * _ROW, _WIDTH, _ROW - 8)
            button(canvas, key, row, label, choose, look=look)
        canvas.lines(lines, (box.left, box.top + _ROW * len(choices)), theme.SMALL, theme.MUTED)

    def _open(self, scene: Scene) -> None:
        self._instead(partial(self.stage.push, scene))

    def _instead(self, do: Callable[[], object]) -> None:
        self.stage.pop()
        do()

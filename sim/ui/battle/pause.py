"""The menu inside a battle."""

from functools import partial

from pygame import FRect

from sim.battle.setup import Setup
from sim.ui.dialogs.confirm import close_then
from sim.ui.dialogs.controls import ControlsScene
from sim.ui.dialogs.rules import RulesScene
from sim.ui.dialogs.save_elsewhere import once_saved
from sim.ui.dialogs.settings import SettingsScene
from sim.ui.shell.stage import Dialog, Scene, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback, Canvas
from sim.ui.toolkit.forms import sheet
from sim.ui.toolkit.widgets import button

_WIDTH = 300
_ROW = 46


class PauseScene(Dialog):
    def __init__(self, stage: Stage, setup: Setup, save: Callback | None, on_leaving: str) -> None:
        """`on_leaving` says what would become of the battle."""
        super().__init__(stage)
        self._setup = setup
        self._save = save
        self._on_leaving = on_leaving

    def draw(self, canvas: Canvas) -> None:
        stage, rules, scenario = self.stage, self._setup.rules, self._setup.scenario
        choices: dict[str, tuple[str, Callback | None]] = {
            "close": ("Play on", stage.pop),
            "save": ("Save under a name", self._save and partial(close_then, stage, self._save)),
            "rules": ("Rules", lambda: self._open(RulesScene(stage, rules, scenario))),
            "controls": ("Controls", lambda: self._open(ControlsScene(stage))),
            "settings": ("Settings", lambda: self._open(SettingsScene(stage))),
            "leave": (f"Leave for {stage.home}", partial(once_saved, stage, stage.go_home)),
            "quit": ("Quit the game", stage.quit),
        }
        lines = canvas.wrap(self._on_leaving, theme.SMALL, _WIDTH)
        box = sheet(canvas, "Paused", (_WIDTH, _ROW * len(choices) + len(lines) * theme.SMALL.line))
        for number, (key, (label, choose)) in enumerate(choices.items()):
            row = FRect(box.left, box.top + number * _ROW, _WIDTH, _ROW - 8)
            button(canvas, key, row, label, choose, primary=not number)
        canvas.lines(lines, (box.left, box.top + _ROW * len(choices)), theme.SMALL, theme.MUTED)

    def _open(self, scene: Scene) -> None:
        self.stage.pop()
        self.stage.push(scene)

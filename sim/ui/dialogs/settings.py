"""Show the player's settings. Each takes effect, and is stored, as it is chosen."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from sim.ai.bots.levels import LEVELS
from sim.ui.shell.stage import Dialog
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.forms import ON_OFF, foot, labelled, segments, sheet
from sim.ui.toolkit.keys import Key
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import button

_ROW = 42


class _Setting(NamedTuple):
    field: str
    label: str
    options: Mapping[Any, str]
    tip: str


def _percentages(*shares: float) -> dict[float, str]:
    return {share: f"{share:.0%}" if share else "Off" for share in shares}


_SETTINGS = (
    _Setting("volume", "Volume", _percentages(0, 0.2, 0.45, 0.7, 1), "How loud every sound is."),
    _Setting(
        "animation_speed",
        "Animation speed",
        {speed: f"{speed:g}x" for speed in (0.5, 1, 1.5, 2, 4)},
        "How fast moves and shots are shown. The AI's can also be hurried during a battle.",
    ),
    _Setting(
        "ui_scale",
        "Size of text and panels",
        _percentages(0.75, 0.9, 1, 1.1) | {2: "Most"},
        "Smaller panels leave more room for the table. They grow only as far as the window allows.",
    ),
    _Setting("full_screen", "Full screen", ON_OFF, f"{Key.FULL_SCREEN.cap} does this anywhere."),
    _Setting(
        "reduced_motion",
        "Reduced motion",
        ON_OFF,
        "Nothing slides, shakes, pulses or flashes. Everything is still shown.",
    ),
    _Setting(
        "menu_battle",
        "Battle behind the menu",
        ON_OFF,
        "Two AI gangs fight behind the main menu, a move at a time, unless motion is reduced.",
    ),
    _Setting(
        "automatic_steps",
        "Automatic steps",
        ON_OFF,
        "An activation ends when nothing useful is left, and a long walk goes on in the next turn.",
    ),
    _Setting(
        "hurry_walks",
        "Hurry quiet moves",
        ON_OFF,
        "The AI's walks are shown together, and a demo that is decided hurries to its end.",
    ),
    _Setting(
        "warn_of_unspent_shot",
        "Warn of an unspent shot",
        ON_OFF,
        "Ask before ending the activation of a figure that could still shoot an enemy.",
    ),
    _Setting(
        "quick_level",
        "Quick Battle's opponent",
        {level: level.title() for level in LEVELS},
        "\n".join(
            ["The AI's level", *(f"{name.title()}: {about}" for name, (_, about) in LEVELS.items())]
        ),
    ),
)


class SettingsScene(Dialog):
    def draw(self, canvas: Canvas) -> None:
        box = sheet(canvas, "Settings", (520, _ROW * len(_SETTINGS) + 52))
        for number, (field, label, options, tip) in enumerate(_SETTINGS):
            row = labelled(canvas, FRect(box.x, box.y + number * _ROW, box.w, 32), label, tip, 310)
            current = getattr(self.stage.settings, field)
            segments(canvas, field, row, options, current, partial(self._change, field))
        close = columns(foot(box), 3, 10)[2]
        button(canvas, "close", close, "Done", self.stage.pop, primary=True)

    def _change(self, field: str, value: Any) -> None:
        self.stage.change_settings(**{field: value})

"""Choosing which gang of a watched battle to play."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from sim.battle.state import State
from sim.narration.names import plural
from sim.ui.shell.stage import Dialog, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.forms import foot, sheet
from sim.ui.toolkit.widgets import button

_WIDTH = 400
_ROW = 58
_TERMS = (
    "It goes on from here as a battle of your own, and is saved as you play. The face-down discs "
    "and the dice are dealt afresh, so nothing that you have seen of them will help."
)


class TakeOverScene(Dialog):
    def __init__(self, stage: Stage, state: State, take: Callable[[str], object]) -> None:
        """`take` is given the id of the gang that is chosen."""
        super().__init__(stage)
        self._state = state
        self._take = take

    def draw(self, canvas: Canvas) -> None:
        sides, lines = self._state.setup.sides, canvas.wrap(_TERMS, theme.BODY, _WIDTH)
        height = len(lines) * theme.BODY.line + 14 + _ROW * len(sides) + 40
        box = sheet(canvas, "Take over a gang", (_WIDTH, height))
        top = canvas.lines(lines, box.topleft, theme.BODY, theme.MUTED) + 14
        for number, side in enumerate(sides):
            standing = sum(figure.standing for figure in self._state.members(side.id))
            gone = self._state.gangs[side.id].withdrawn
            row = FRect(box.left, top + number * _ROW, _WIDTH, _ROW - 8)
            take = partial(self._take, side.id) if standing and not gone else None
            note = "It has withdrawn" if gone else f"{plural(standing, 'figure')} standing"
            button(canvas, f"take:{side.id}", row, side.gang.name, take, note=note, primary=True)
        button(canvas, "close", foot(box), "Go on watching", self.stage.pop)

"""Handle the editor's keys while nothing is being typed."""

from collections.abc import Callable
from functools import partial
from typing import get_args

import pygame

from sim.ui.map_editor.filing import MapFiling
from sim.ui.map_editor.model import shapes
from sim.ui.map_editor.model.parts import parts
from sim.ui.map_editor.model.snapping import STEP_DEG
from sim.ui.map_editor.model.tool_input import SELECT
from sim.ui.map_editor.table import TableView
from sim.ui.map_editor.toolbox import TOOLS
from sim.ui.toolkit.keyboard import ENTER, commanded, pressed, shifted
from sim.ui.toolkit.keys import Key, key_of

_Do = Callable[[], object]

_ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
_FORM_KEYS = dict(zip((pygame.K_1, pygame.K_2, pygame.K_3), get_args(shapes.Form), strict=True))
_PAN_PX = 80


class Hotkeys:
    def __init__(self, table: TableView, filing: MapFiling, leave: _Do) -> None:
        self._table, self._hand, self._filing = table, table.hand, filing
        self._leave = leave

    def press(self, event: pygame.Event) -> None:
        if key := commanded(event):
            self._command(key, shift=shifted(event))
        elif (key := pressed(event)) and not self._steer(key_of(event)):
            self._press(key, shift=shifted(event))

    def _command(self, key: int, *, shift: bool) -> None:
        work, filing = self._hand.work, self._filing
        commands: dict[int, _Do] = {
            pygame.K_z: work.redo if shift else work.undo,
            pygame.K_y: work.redo,
            pygame.K_d: work.duplicate,
            pygame.K_a: self._select_all,
            pygame.K_s: filing.save_as if shift else filing.save,
            pygame.K_o: filing.choose,
            pygame.K_n: filing.new,
        }
        if key == pygame.K_z and self._hand.busy:
            self._hand.take_back()
        elif key in commands:
            self._hand.finish_and(commands[key])

    def _steer(self, key: Key | None) -> bool:
        """Handle a key that does the same as in a battle, and say whether it was one."""
        keys: dict[Key | None, _Do] = {
            Key.BACK: self._back,
            Key.ZOOM_IN: partial(self._table.zoom, 1),
            Key.ZOOM_OUT: partial(self._table.zoom, -1),
            Key.WHOLE_TABLE: self._table.camera.show_all,
        }
        if key in keys:
            keys[key]()
        return key in keys

    def _press(self, key: int, *, shift: bool) -> None:
        hand, work = self._hand, self._hand.work
        if tool := next((id_ for id_, tool in TOOLS.items() if tool.key == key), None):
            hand.take(tool)
        elif key in _FORM_KEYS and hand.tool != SELECT:
            hand.choose_form(_FORM_KEYS[key])
        elif key in ENTER:
            hand.finish()
        elif key in (pygame.K_DELETE, pygame.K_BACKSPACE):
            (hand.take_back if hand.busy else work.delete)()
        elif key == pygame.K_r:
            self._hand.finish_and(partial(work.turn, -STEP_DEG if shift else STEP_DEG))
        elif key in _ARROWS and work.selection:
            (x, y), step_cm = _ARROWS[key], hand.snapping.step_cm
            self._hand.finish_and(partial(work.move, (x * step_cm, y * step_cm)))
        elif key in _ARROWS:
            self._table.camera.pan((-_ARROWS[key][0] * _PAN_PX, -_ARROWS[key][1] * _PAN_PX))

    def _back(self) -> None:
        if self._hand.busy:
            self._hand.cancel()
        elif self._hand.tool != SELECT or self._hand.work.selection:
            self._hand.select(())
        else:
            self._leave()

    def _select_all(self) -> None:
        self._hand.select(tuple(part for part, _ in parts(self._hand.work.map)))

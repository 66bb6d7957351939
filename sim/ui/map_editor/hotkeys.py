"""Handle the editor's keys while nothing is being typed."""

from functools import partial
from typing import get_args

import pygame

from sim.ui.map_editor.file_menu import MapFileMenu
from sim.ui.map_editor.model import shapes
from sim.ui.map_editor.model.parts import parts
from sim.ui.map_editor.model.snapping import STEP_DEG
from sim.ui.map_editor.model.tool_input import SELECT
from sim.ui.map_editor.table import TableView
from sim.ui.map_editor.toolbox import TOOLS
from sim.ui.toolkit.canvas import Callback
from sim.ui.toolkit.keyboard import ARROWS, ENTER, ctrl_key, pressed, shifted
from sim.ui.toolkit.keys import Key, key_of

_FORM_KEYS = dict(
    zip((pygame.K_1, pygame.K_2, pygame.K_3), get_args(shapes.ShapeForm), strict=True)
)
_PAN_PX = 80


class Hotkeys:
    def __init__(self, table: TableView, file_menu: MapFileMenu) -> None:
        self._table, self._tools, self._file_menu = table, table.tools, file_menu

    def press(self, event: pygame.Event) -> None:
        if key := ctrl_key(event):
            self._command(key, shift=shifted(event))
        elif (key := pressed(event)) and not self._view_key(key_of(event)):
            self._press(key, shift=shifted(event))

    def _command(self, key: int, *, shift: bool) -> None:
        commands = self._file_menu.shortcuts(shift=shift)
        commands |= {pygame.K_d: self._tools.doc.duplicate, pygame.K_a: self._select_all}
        if key == pygame.K_z and self._tools.busy:
            self._tools.step_back()
        elif key in commands:
            self._tools.finish_and(commands[key])

    def _view_key(self, key: Key | None) -> bool:
        """Handle a key that does the same as in a battle, and say whether it was one."""
        keys: dict[Key | None, Callback] = {
            Key.BACK: self._back,
            Key.ZOOM_IN: partial(self._table.zoom, 1),
            Key.ZOOM_OUT: partial(self._table.zoom, -1),
            Key.WHOLE_TABLE: self._table.camera.show_all,
        }
        if key in keys:
            keys[key]()
        return key in keys

    def _press(self, key: int, *, shift: bool) -> None:
        tools, doc = self._tools, self._tools.doc
        if tool := next((id_ for id_, tool in TOOLS.items() if tool.key == key), None):
            tools.choose_tool(tool)
        elif key in _FORM_KEYS and tools.tool != SELECT:
            tools.choose_form(_FORM_KEYS[key])
        elif key in ENTER:
            tools.finish()
        elif key in (pygame.K_DELETE, pygame.K_BACKSPACE):
            (tools.step_back if tools.busy else doc.delete)()
        elif key == pygame.K_r:
            self._tools.finish_and(partial(doc.turn, -STEP_DEG if shift else STEP_DEG))
        elif key in ARROWS and doc.selection:
            (x, y), step_cm = ARROWS[key], tools.snapping.step_cm
            self._tools.finish_and(partial(doc.move, (x * step_cm, y * step_cm)))
        elif key in ARROWS:
            self._table.camera.pan((-ARROWS[key][0] * _PAN_PX, -ARROWS[key][1] * _PAN_PX))

    def _back(self) -> None:
        if self._tools.busy:
            self._tools.cancel()
        elif self._tools.tool != SELECT or self._tools.doc.selection:
            self._tools.select(())
        else:
            self._file_menu.leave()

    def _select_all(self) -> None:
        self._tools.select(tuple(part for part, _ in parts(self._tools.doc.map)))

"""List what the mouse and each key do on the screen below."""

import pygame
from pygame import FRect

from sim.ui.shell.help_topics import Group
from sim.ui.shell.stage import Dialog, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.forms import foot, sheet
from sim.ui.toolkit.keys import Key, key_of
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import button

_ROW = 26
_HEAD = 22
_BETWEEN = 14
_COLUMN = 320
_LEAST_WIDTH = 800
_FOOT = 40


class ControlsScene(Dialog):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._guide = stage.visible[0].help_page

    def handle(self, event: pygame.Event) -> None:
        if key_of(event) in (Key.BACK, Key.HELP):
            self.stage.pop()

    def draw(self, canvas: Canvas) -> None:
        title, lists = self._guide
        height = max(sum(_height(group) for group in groups) for groups in lists)
        box = sheet(canvas, title, (max(_LEAST_WIDTH, _COLUMN * len(lists)), height + _FOOT))
        for groups, column in zip(lists, columns(box, len(lists), 20), strict=True):
            top = column.top
            for group in groups:
                _draw_group(canvas, FRect(column.x, top, column.w, 0), group)
                top += _height(group)
        close = columns(foot(box, _FOOT), 6, 10)[-1]
        button(canvas, "close", close, "Close", self.stage.pop, primary=True)


def _height(group: Group) -> float:
    return _HEAD + len(group.rows) * _ROW + _BETWEEN


def _draw_group(canvas: Canvas, box: FRect, group: Group) -> None:
    title, rows = group
    canvas.text(title.upper(), box.topleft, theme.CAPTION, theme.ACCENT)
    width = max(canvas.width(cap, theme.TAG) for cap, _ in rows) + 14
    for number, (cap, does) in enumerate(rows):
        key = FRect(box.left, box.top + _HEAD + number * _ROW, width, _ROW - 4)
        canvas.panel(key, theme.RAISED, corner=4)
        canvas.text(cap, key.center, theme.TAG, anchor="center")
        canvas.text(does, (key.right + 8, key.centery), anchor="midleft", room=box.w - width - 8)

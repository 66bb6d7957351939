"""What the mouse and each key do."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from sim.ui import theme
from sim.ui.canvas import Canvas
from sim.ui.forms import foot, sheet
from sim.ui.keys import Key, key_of
from sim.ui.panels.layout import columns
from sim.ui.stage import Scene
from sim.ui.widgets import button

_ROW = 26
_MOUSE = (
    ("Point", "See the cost and the odds first"),
    ("Click", "Walk there, or do the obvious thing"),
    ("Shift+click", "Add a waypoint"),
    ("Alt", "Hold to move without snapping"),
    ("Right-click", "Cancel"),
    ("Right-drag", "Pan"),
    ("Wheel", "Zoom; scroll a list"),
    ("Drag kit", "Pass it from the card to a friend"),
)
_COLUMNS = (("The mouse", "The game"), ("Orders", "The AI"), ("The table", "Watching"))


class ControlsScene(Scene):
    overlay = True

    def handle(self, event: pygame.Event) -> None:
        if key_of(event) in (Key.BACK, Key.HELP):
            self.stage.pop()

    def draw(self, canvas: Canvas) -> None:
        box = sheet(canvas, "Controls", (960, 500))
        for groups, column in zip(_COLUMNS, columns(box, len(_COLUMNS), 20), strict=True):
            top = column.top
            for group in groups:
                rows = [(key.cap, key.does) for key in Key if key.group == group] or _MOUSE
                top = _draw_group(canvas, FRect(column.x, top, column.w, 0), group, rows) + 14
        close = columns(foot(box), 6, 10)[-1]
        button(canvas, "close", close, "Close", self.stage.pop, look="primary")


def _draw_group(canvas: Canvas, box: FRect, title: str, rows: Sequence[tuple[str, str]]) -> float:
    """Gives its bottom."""
    canvas.text(title.upper(), box.topleft, theme.CAPTION, theme.ACCENT)
    width = max(canvas.width(cap, theme.TAG) for cap, _ in rows) + 14
    for number, (cap, does) in enumerate(rows):
        key = FRect(box.left, box.top + 22 + number * _ROW, width, _ROW - 4)
        canvas.panel(key, theme.RAISED, corner=4)
        canvas.text(cap, key.center, theme.TAG, anchor="center")
        canvas.text(does, (key.right + 8, key.centery), anchor="midleft", room=box.w - width - 8)
    return box.top + 22 + len(rows) * _ROW

"""The list of the editor's controls."""

import pygame

from sim.ui import theme
from sim.ui.canvas import Canvas
from sim.ui.forms import foot, sheet
from sim.ui.keys import Key, key_of
from sim.ui.panels.layout import columns
from sim.ui.stage import Scene
from sim.ui.widgets import button

_KEYS = (
    ("Click, Shift+click", "Select; add to the selection"),
    ("Drag on bare ground", "Select all within a box"),
    ("Right-click", "End a shape; remove a corner"),
    ("Wheel, + and -, 0", "Zoom; show the whole table"),
    ("Right-drag", "Pan"),
    ("Alt", "Hold to snap to nothing"),
    ("Enter, Backspace", "End a shape; take back a corner"),
    ("Esc", "Cancel; put the tool down; leave"),
    ("1, 2, 3", "Draw rectangles, lines, polygons"),
    ("Arrows", "Nudge by a grid step; or pan"),
    ("R, Shift+R", "Rotate one way, or the other"),
    ("Ctrl+D, Delete", "Duplicate; delete"),
    ("Ctrl+A", "Select everything"),
    ("Ctrl+Z, Ctrl+Y", "Undo; redo"),
    ("Ctrl+S, Ctrl+Shift+S", "Save; save as"),
    ("Ctrl+N, Ctrl+O", "A new map; open one"),
)


class KeysScene(Scene):
    overlay = True

    def handle(self, event: pygame.Event) -> None:
        if key_of(event) in (Key.BACK, Key.HELP):
            self.stage.pop()

    def draw(self, canvas: Canvas) -> None:
        half = len(_KEYS) // 2
        box = sheet(canvas, "The editor's controls", (800, half * 28 + 56))
        for number, (cap, does) in enumerate(_KEYS):
            x, y = columns(box, 2, 20)[number // half].left, box.top + number % half * 28
            canvas.text(cap, (x, y), theme.STRONG, theme.ACCENT)
            canvas.text(does, (x + 165, y))
        button(canvas, "close", columns(foot(box), 4, 10)[-1], "Close", self.stage.pop)

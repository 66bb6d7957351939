"""The editor's dialogs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from sim.content.library import shipped
from sim.content.spelling import printable
from sim.mapmaking.generate import THEMES
from sim.ui import theme
from sim.ui.canvas import Canvas
from sim.ui.editor.inspector import as_name
from sim.ui.editor.model.files import path_for
from sim.ui.editor.model.limits import LONGEST_NAME
from sim.ui.editor.toolbox import caption
from sim.ui.forms import foot, sheet
from sim.ui.keys import Key, key_of
from sim.ui.panels.layout import columns
from sim.ui.scenes.confirm import MessageScene
from sim.ui.stage import Scene, Stage
from sim.ui.text_field import ENTER, TextField
from sim.ui.widgets import Scroll, button

_Do = Callable[[], object]

_ROW = 40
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


class UnsavedScene(MessageScene):
    def __init__(self, stage: Stage, name: str, save: _Do, discard: _Do) -> None:
        detail = f"{name} has changes that are not saved, and would be lost."
        super().__init__(stage, "Save this map first?", detail)
        self._save, self._discard = save, discard

    def _draw_buttons(self, canvas: Canvas, box: FRect) -> None:
        stage, (back, discard, save) = self.stage, columns(box, 3, 10)
        button(canvas, "no", back, "Go back", stage.pop)
        button(canvas, "discard", discard, "Discard changes", partial(_close, stage, self._discard))
        button(canvas, "save", save, "Save", partial(_close, stage, self._save), look="primary")


class NameScene(Scene):
    """It stays open until `save`, given the name, has put it away."""

    overlay = True

    def __init__(self, stage: Stage, name: str, save: Callable[[Path, str], object]) -> None:
        super().__init__(stage)
        self._field = TextField(name, LONGEST_NAME)
        self._save_as = save

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in ENTER:
            self._save()
        else:
            self._field.handle(event)
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        box, name = sheet(canvas, "Save the map as", (520, 124)), as_name(self._field.text)
        self._field.draw(canvas, "name", FRect(box.topleft, (box.width, 36)))
        file = path_for(self.stage.folder, name).name
        where = f"It will be {file} in your maps folder." if name else "Type a name."
        canvas.text(where, (box.left, box.top + 46), theme.SMALL, theme.MUTED, room=box.width)
        back, save = columns(foot(box), 2, 10)
        button(canvas, "close", back, "Go back", self.stage.pop)
        button(canvas, "save", save, "Save", self._save if name else None, look="primary")

    def _save(self) -> None:
        if name := as_name(self._field.text):
            self._save_as(path_for(self.stage.folder, name), name)


class OpenScene(Scene):
    overlay = True

    def __init__(
        self, stage: Stage, open_file: Callable[[Path], object], generate: Callable[[str], object]
    ) -> None:
        super().__init__(stage)
        found = stage.folder.content("map").glob("*")
        own = sorted(path for path in found if path.suffix.lower() == ".toml")
        self._lists: dict[str, dict[str, _Do]] = {
            "Your maps": {f"own:{printable(path.stem)}": partial(open_file, path) for path in own},
            "A copy of the game's": {
                f"shipped:{id_}": partial(open_file, path) for id_, path in shipped("map").items()
            },
            "Generate one": {f"generate:{name}": partial(generate, name) for name in THEMES},
        }
        self._scrolls = [Scroll(title) for title in self._lists]

    def draw(self, canvas: Canvas) -> None:
        box = sheet(canvas, "Open a map", (780, 8 * _ROW + 76))
        views = columns(FRect(box.left, box.top + 24, box.width, 8 * _ROW), len(self._lists), 16)
        for (title, choices), view, scroll in zip(
            self._lists.items(), views, self._scrolls, strict=True
        ):
            caption(canvas, title, view.left, box.top)
            top = scroll.place(canvas, view, len(choices) * _ROW)
            with canvas.clipped(view):
                for number, (key, choose) in enumerate(choices.items()):
                    row = FRect(view.left, top + number * _ROW, view.width, _ROW - 5)
                    if row.colliderect(view):
                        label = key.partition(":")[2].replace("_", " ").title()
                        button(canvas, key, row, label, partial(_close, self.stage, choose))
            if not choices:
                canvas.text("None yet.", (view.left + 2, view.top), theme.BODY, theme.MUTED)
        close = columns(foot(box), 4, 10)[-1]
        hint = "Or drop a file on the editor: a map, or a .dd2vtt, .uvtt or .df2vtt battle map."
        canvas.text(hint, (box.left, close.centery), theme.BODY, theme.MUTED, "midleft")
        button(canvas, "close", close, "Close", self.stage.pop)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self.stage.pop()
            self.stage.scenes[-1].handle(event)
        else:
            super().handle(event)


def _close(stage: Stage, then: _Do) -> None:
    stage.pop()
    then()

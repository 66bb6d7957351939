"""Provide the dialogs for opening and saving."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from sim.content.folders import FOLDERS, Kind, shipped
from sim.content.spelling import printable
from sim.ui.dialogs.confirm import MessageScene, close_then
from sim.ui.dialogs.text_dialog import TextDialog
from sim.ui.documents.files import path_for
from sim.ui.shell.stage import Dialog, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback, Canvas
from sim.ui.toolkit.forms import caption, close_button, foot, sheet
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.text_field import as_name
from sim.ui.toolkit.widgets import Scroll, button

_ROW = 40


class UnsavedScene(MessageScene):
    def __init__(
        self, stage: Stage, kind: Kind, name: str, save: Callback, discard: Callback
    ) -> None:
        detail = f"{name} has changes that are not saved, and would be lost."
        super().__init__(stage, f"Save this {kind} first?", detail)
        self._save = partial(close_then, stage, save)
        self._discard = partial(close_then, stage, discard)

    def _draw_buttons(self, canvas: Canvas, box: FRect) -> None:
        back, discard, save = columns(box, 3, 10)
        button(canvas, "no", back, "Go back", self.stage.pop)
        button(canvas, "discard", discard, "Discard changes", self._discard)
        button(canvas, "save", save, "Save", self._save, primary=True)


class NameScene(TextDialog):
    """This dialog stays open until `save`, given the path and the name, closes it."""

    def __init__(
        self, stage: Stage, kind: Kind, name: str, save: Callable[[Path, str], object]
    ) -> None:
        super().__init__(stage, name)
        self._kind: Kind = kind
        self._save_as = save

    def draw(self, canvas: Canvas) -> None:
        box = sheet(canvas, f"Save the {self._kind} as", (520, 124))
        name, folder = as_name(self._field.text), FOLDERS[self._kind]
        self._field.draw(canvas, "name", FRect(box.topleft, (box.width, 36)))
        file = path_for(self.stage.folder, self._kind, name).name
        where = f"It will be {file} in your {folder} folder." if name else "Type a name."
        canvas.text(where, (box.left, box.top + 46), theme.SMALL, theme.MUTED, room=box.width)
        back, save = columns(foot(box), 2, 10)
        button(canvas, "close", back, "Go back", self.stage.pop)
        button(canvas, "save", save, "Save", self._save if name else None, primary=True)

    def _save(self) -> None:
        if name := as_name(self._field.text):
            self._save_as(path_for(self.stage.folder, self._kind, name), name)


class OpenScene(Dialog):
    def __init__(
        self,
        stage: Stage,
        kind: Kind,
        open_file: Callable[[Path], object],
        hint: str,
        more: Mapping[str, Mapping[str, Callback]],
    ) -> None:
        """`more` has further lists by their titles, with keys such as `generate:desert`."""
        super().__init__(stage)
        self._kind, self._hint = kind, hint
        found = stage.folder.content(kind).glob("*")
        own = sorted(path for path in found if path.suffix.lower() == ".toml")
        self._lists: dict[str, Mapping[str, Callback]] = {
            f"Your {FOLDERS[kind]}": {
                f"own:{printable(path.stem)}": partial(open_file, path) for path in own
            },
            "A copy of the game's": {
                f"shipped:{id_}": partial(open_file, path) for id_, path in shipped(kind).items()
            },
            **more,
        }
        self._scrolls = {title: Scroll(title) for title in self._lists}

    def draw(self, canvas: Canvas) -> None:
        box = sheet(canvas, f"Open a {self._kind}", (780, 8 * _ROW + 76))
        views = columns(FRect(box.left, box.top + 24, box.width, 8 * _ROW), len(self._lists), 16)
        for (title, choices), view in zip(self._lists.items(), views, strict=True):
            caption(canvas, title, view.left, box.top)
            for key, row in self._scrolls[title].rows(canvas, view, choices, _ROW, 5):
                label = key.partition(":")[2].replace("_", " ").title()
                button(canvas, key, row, label, partial(close_then, self.stage, choices[key]))
            if not choices:
                canvas.text("None yet.", (view.left + 2, view.top), theme.BODY, theme.MUTED)
        close_button(canvas, box, self.stage.pop, self._hint)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self.stage.pop()
            self.stage.scenes[-1].handle(event)
        else:
            super().handle(event)

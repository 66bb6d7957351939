"""Let the player find a photo among their files."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

import platformdirs
import pygame
from pygame import FRect

from sim.content.folders import FOLDERS, Kind
from sim.content.pictures import is_photo
from sim.content.spelling import printable
from sim.ui.shell.stage import Dialog, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas, Control
from sim.ui.toolkit.forms import close_button, sheet
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import Scroll, button

_ROW = 30
_ROWS = 12


class PhotoListScene(Dialog):
    """This dialog stays open under whatever `choose` shows."""

    def __init__(
        self, stage: Stage, kind: Kind, choose: Callable[[Path], object], folder: Path | None
    ) -> None:
        super().__init__(stage)
        self._choose = choose
        home = Path.home()
        places = {
            "Pictures": platformdirs.user_pictures_path(),
            "Desktop": platformdirs.user_desktop_path(),
            "Downloads": platformdirs.user_downloads_path(),
            "Home": home,
            f"Your {FOLDERS[kind]}": stage.folder.content(kind),
        }
        self._places = {name: path for name, path in places.items() if _is_folder(path)}
        self._enter(folder or next(iter(self._places.values()), home))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE and (dropped := event.dict.get("file")):
            self._choose(Path(dropped))
        else:
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        box = sheet(canvas, "Choose a photo", (680, _ROWS * _ROW + 130))
        cells = columns(FRect(box.topleft, (box.width, 30)), 6)
        parent = self.folder.parent
        up = partial(self._enter, parent) if parent != self.folder else None
        button(canvas, "up", cells[0], "Up", up)
        for (name, path), cell in zip(self._places.items(), cells[1:], strict=False):
            button(canvas, f"place:{name}", cell, name, partial(self._enter, path), font=theme.BODY)
        where = printable(str(self.folder))
        canvas.text(where, (box.left, box.top + 42), theme.BODY, theme.MUTED, room=box.width)
        self._draw_entries(canvas, FRect(box.left, box.top + 70, box.width, _ROWS * _ROW))
        hint = "A PNG, JPEG or WebP file. Or drop one on the window."
        close_button(canvas, box, self.stage.pop, hint)

    def _draw_entries(self, canvas: Canvas, view: FRect) -> None:
        canvas.panel(view, theme.BACKGROUND)
        if not self._entries:
            canvas.text(self._empty_text, view.center, theme.BODY, theme.MUTED, "center")
        for (is_file, path), row in self._scroll.rows(canvas, view, self._entries, _ROW):
            name, do = printable(path.name), self._choose if is_file else self._enter
            if canvas.control(f"file:{name}", Control(row, partial(do, path))):
                canvas.panel(row, theme.RAISED)
            sort, ink = ("Photo", theme.ACCENT) if is_file else ("Folder", theme.MUTED)
            canvas.text(sort, (row.left + 10, row.centery), theme.TAG, ink, "midleft")
            canvas.text(name, (row.left + 66, row.centery), anchor="midleft", room=row.w - 76)

    def _enter(self, folder: Path) -> None:
        self.folder, self._scroll = folder, Scroll("files")
        self._empty_text = "There are no photos or folders here."
        try:
            paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
        except OSError as error:
            paths, self._empty_text = [], f"This folder cannot be read ({error.strerror})."
        found = [(not _is_folder(path), path) for path in paths]
        shown = (each for each in found if not each[0] or is_photo(each[1]))
        self._entries = sorted(shown, key=lambda each: (each[0], each[1].name.casefold()))


def _is_folder(path: Path) -> bool:
    # `Path.is_dir` raises where it is not allowed to look.
    return os.path.isdir(path)  # noqa: PTH112

"""Choosing a kept battle to watch again."""

from functools import cache, partial
from pathlib import Path

import pygame
from pygame import FRect

from sim.content.reader import ContentError
from sim.storage.headlines import headline
from sim.storage.replays import MOST_KEPT, Replay, Shelf, replays_in
from sim.ui.dialogs.saved_files import ROW, ask_to_delete, draw_saved
from sim.ui.replay.scene import open_replay
from sim.ui.replay.sharing import ShareScene
from sim.ui.shell.stage import Dialog, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback, Canvas
from sim.ui.toolkit.forms import close_button, segments, sheet
from sim.ui.toolkit.widgets import Scroll

_ROWS = 7
_SHELVES: dict[Shelf, str] = {"played": "Played", "watched": "Watched"}


class ReplaysScene(Dialog):
    home = "the replays"

    def __init__(self, stage: Stage, shelf: Shelf = "played") -> None:
        super().__init__(stage)
        self.replays: list[Replay] = []
        # Each is read when it first comes into view.
        self._words = cache(_words)
        self._show(shelf)
        if not self.replays and replays_in(stage.folder.replays, "watched"):
            self._show("watched")

    def on_uncovered(self) -> None:
        self.stage.autosaver.finish()
        self.replays = replays_in(self.stage.folder.replays, self._shelf)

    def handle(self, event: pygame.Event) -> None:
        # An error report keeps no file's name.
        if event.type == pygame.DROPFILE and (name := getattr(event, "file", None)):
            open_replay(self.stage, Path(name))
        else:
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        box = sheet(canvas, "Replays", (860, _ROWS * ROW + 52))
        tabs = FRect(box.right - 240, box.top - 42, 240, 30)
        segments(canvas, "shelf", tabs, _SHELVES, self._shelf, self._show)
        view = FRect(box.topleft, (box.width, _ROWS * ROW))
        rows = self._scroll.rows(canvas, view, [*enumerate(self.replays)], ROW, 6)
        for (number, replay), row in rows:
            self._draw_row(canvas, row, number, replay)
        if not self.replays:
            none = "There are none yet. A battle is kept here when it ends."
            canvas.text(none, view.center, theme.BODY, theme.MUTED, "center")
        note = f"The latest {MOST_KEPT} are kept, and all pinned ones. Drop a log here to watch it."
        close_button(canvas, box, self.stage.pop, note)

    def _show(self, shelf: Shelf) -> None:
        self._shelf, self._scroll = shelf, Scroll("replays")
        self.on_uncovered()

    def _draw_row(self, canvas: Canvas, row: FRect, number: int, replay: Replay) -> None:
        stage, save = self.stage, replay.save
        about, delete = self._words(save.path), partial(self._change, save.delete)
        pin = partial(self._change, partial(replay.pin, not replay.pinned))
        actions: dict[str, tuple[str, Callback]] = {
            "pin": ("Pinned" if replay.pinned else "Pin", pin),
            "share": ("Share", lambda: stage.push(ShareScene(stage, save.path))),
            "delete": ("Delete", partial(ask_to_delete, stage, "replay", about, delete)),
        }
        watch, chosen = partial(open_replay, stage, save.path), "pin" if replay.pinned else None
        draw_saved(canvas, row, number, about, save.written, watch, actions, chosen)

    def _change(self, change: Callback) -> None:
        try:
            change()
        except ContentError as error:
            self.stage.notice.warn(str(error))
        self.on_uncovered()


def _words(path: Path) -> tuple[str, str]:
    if (told := headline(path)) is None:
        return path.name, "Cannot be opened: click to see why"
    gangs = (name if points is None else f"{name} {points}" for name, points in told.gangs)
    return ", ".join(gangs), f"{told.scenario} at {told.map}"

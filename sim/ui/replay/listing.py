"""Choosing a kept battle to watch again."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from sim.content.reader import ContentError
from sim.storage.headlines import headline
from sim.storage.replays import MOST_KEPT, Replay, Shelf, replays_in
from sim.ui.dialogs.confirm import ConfirmScene
from sim.ui.replay.scene import open_replay
from sim.ui.replay.sharing import ShareScene
from sim.ui.shell.stage import Scene, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.forms import foot, segments, sheet
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import Look, Scroll, button

_ROW = 58
_ROWS = 7
_SMALL_BUTTON = 70
_SHELVES: dict[Shelf, str] = {"played": "Played", "watched": "Watched"}


class ReplaysScene(Scene):
    overlay = True
    home = "the replays"

    def __init__(self, stage: Stage, shelf: Shelf = "played") -> None:
        super().__init__(stage)
        self.replays: list[Replay] = []
        # Each is read when it first comes into view.
        self._words: dict[Path, tuple[str, str]] = {}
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
        box = sheet(canvas, "Replays", (860, _ROWS * _ROW + 52))
        tabs = FRect(box.right - 240, box.top - 42, 240, 30)
        segments(canvas, "shelf", tabs, _SHELVES, self._shelf, self._show)
        view = FRect(box.topleft, (box.width, _ROWS * _ROW))
        top = self._scroll.place(canvas, view, len(self.replays) * _ROW)
        with canvas.clipped(view):
            for number, replay in enumerate(self.replays):
                row = FRect(view.left, top + number * _ROW, view.width, _ROW - 6)
                if row.colliderect(view):
                    self._draw_row(canvas, row, number, replay)
        if not self.replays:
            none = "There are none yet. A battle is kept here when it ends."
            canvas.text(none, view.center, theme.BODY, theme.MUTED, "center")
        close = columns(foot(box), 5, 10)[-1]
        note = f"The latest {MOST_KEPT} are kept, and all pinned ones. Drop a log here to watch it."
        canvas.text(note, (box.left, close.centery), theme.SMALL, theme.MUTED, "midleft")
        button(canvas, "close", close, "Close", self.stage.pop)

    def _show(self, shelf: Shelf) -> None:
        self._shelf, self._scroll = shelf, Scroll("replays")
        self.on_uncovered()

    def _draw_row(self, canvas: Canvas, row: FRect, number: int, replay: Replay) -> None:
        path = replay.save.path
        if path not in self._words:
            self._words[path] = _words(path)
        main = FRect(row.topleft, (row.width - 3 * (_SMALL_BUTTON + 6), row.height))
        button(canvas, f"open:{number}", main, "", partial(open_replay, self.stage, path))
        inner, (scores, where) = main.inflate(-24, -12), self._words[path]
        when = f"{written:%d %b %Y, %H:%M}" if (written := replay.save.written) else ""
        date = canvas.text(when, inner.topright, theme.SMALL, theme.MUTED, "topright")
        canvas.text(scores, inner.topleft, theme.STRONG, room=date.left - inner.left - 10)
        canvas.text(where, (inner.left, inner.top + 21), theme.SMALL, theme.MUTED, room=inner.width)
        pin = partial(self._change, partial(replay.pin, not replay.pinned))
        deeds: dict[str, tuple[str, Callable[[], object]]] = {
            "pin": ("Pinned" if replay.pinned else "Pin", pin),
            "share": ("Share", partial(self._share, path)),
            "delete": ("Delete", partial(self._ask_to_delete, replay)),
        }
        cells = columns(FRect(main.right + 6, row.top, row.right - main.right - 6, row.h), 3, 6)
        for (key, (label, do)), cell in zip(deeds.items(), cells, strict=True):
            look: Look = "chosen" if key == "pin" and replay.pinned else "plain"
            button(canvas, f"{key}:{number}", cell, label, do, look=look, font=theme.BODY)

    def _share(self, path: Path) -> None:
        self.stage.push(ShareScene(self.stage, path))

    def _ask_to_delete(self, replay: Replay) -> None:
        detail = "\n".join([*self._words[replay.save.path], "", "It cannot be brought back."])
        delete = partial(self._change, replay.save.delete)
        self.stage.push(ConfirmScene(self.stage, "Delete this replay?", detail, "Delete", delete))

    def _change(self, change: Callable[[], object]) -> None:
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

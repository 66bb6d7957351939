"""Where a replay's file is, and the buttons that make a film of it."""

from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from sim.content.reader import ContentError
from sim.storage.log import read_battle
from sim.ui.dialogs.confirm import MessageScene
from sim.ui.shell.clips import Part
from sim.ui.shell.stage import Stage
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import button


class ShareScene(MessageScene):
    def __init__(self, stage: Stage, path: Path) -> None:
        self._path = path.absolute()
        detail = f"Anyone with Glowlands can watch this file:\n{self._path}"
        detail += f"\n\nA film plays in any browser. It is saved in:\n{stage.folder.clips}"
        super().__init__(stage, "Share this replay", detail)

    def _draw_buttons(self, canvas: Canvas, box: FRect) -> None:
        path, best, whole, close = columns(box, 4, 8)
        button(canvas, "copy_path", path, "Copy path", self._copy)
        film = partial(self._film, "highlights")
        button(canvas, "film:highlights", best, "Film", film, note="the highlights")
        button(canvas, "film:battle", whole, "Film", partial(self._film, "battle"), note="it all")
        button(canvas, "close", close, "Close", self.stage.pop, primary=True)

    def _film(self, part: Part) -> None:
        try:
            self.stage.clips.make(read_battle(self._path).events, part)
        except ContentError as error:
            self.stage.notice.warn(str(error))

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(str(self._path))
        except UnicodeError:
            self.stage.notice.warn("It could not be copied: the path is not UTF-8. Rename it.")
        except pygame.error as error:
            self.stage.notice.warn(f"It could not be copied ({error}).")
        else:
            self.stage.notice.say("Copied.")

"""Where a replay's file is, and the command that makes a film of it."""

import os
import shlex
import subprocess
import sys
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from sim.ui.canvas import Canvas
from sim.ui.panels.layout import columns
from sim.ui.scenes.confirm import MessageScene
from sim.ui.stage import Stage
from sim.ui.widgets import button


class ShareScene(MessageScene):
    def __init__(self, stage: Stage, path: Path) -> None:
        self._path = str(path.absolute())
        # After `uv run`, the `glowlands` command is not on a new terminal's path.
        game = sys.executable, "-m", "sim"
        self._command = _for_the_shell([*game, "render", self._path, "-o", "film.webp"])
        detail = (
            f"Anyone with Glowlands can watch this file:\n{self._path}\n\n"
            f"To make a film of it, run this in a terminal:\n{self._command}"
        )
        super().__init__(stage, "Share this replay", detail)

    def _draw_buttons(self, canvas: Canvas, box: FRect) -> None:
        path, command, close = columns(box, 3, 10)
        button(canvas, "copy_path", path, "Copy path", partial(self._copy, self._path))
        button(canvas, "copy_command", command, "Copy command", partial(self._copy, self._command))
        button(canvas, "close", close, "Close", self.stage.pop, look="primary")

    def _copy(self, text: str) -> None:
        try:
            pygame.scrap.put_text(text)
        except pygame.error as error:
            self.stage.notice.warn(f"It could not be copied ({error}).")
        else:
            self.stage.notice.say("Copied.")


def _for_the_shell(words: list[str]) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)

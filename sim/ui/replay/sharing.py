"""Where a replay's file is, and the command that makes a film of it."""

import re
import shlex
import sys
from functools import partial
from pathlib import Path

import mslex
import pygame
from pygame import FRect

from sim.ui.dialogs.confirm import MessageScene
from sim.ui.shell.stage import Stage
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import button

_BARE_IN_POWERSHELL = re.compile(r"-?[a-z]+|[a-z.]+")
# PowerShell takes curly quotes for straight ones.
_POWERSHELL_QUOTES = re.compile("['\u2018-\u201b]")


class ShareScene(MessageScene):
    def __init__(self, stage: Stage, path: Path) -> None:
        self._path = str(path.absolute())
        # After `uv run`, the `glowlands` command is not on a new terminal's path.
        words = [sys.executable, "-m", "sim", "render", self._path, "-o", "film.webp"]
        self._commands = for_each_shell(words, windows=sys.platform == "win32")
        detail = f"Anyone with Glowlands can watch this file:\n{self._path}"
        for shell, command in self._commands.items():
            detail += f"\n\nTo make a film of it, run this in {shell}:\n{command}"
        super().__init__(stage, "Share this replay", detail)

    def _draw_buttons(self, canvas: Canvas, box: FRect) -> None:
        path, *cells, close = columns(box, len(self._commands) + 2, 10)
        button(canvas, "copy_path", path, "Copy path", partial(self._copy, self._path))
        for (shell, command), cell in zip(self._commands.items(), cells, strict=True):
            copy = partial(self._copy, command)
            button(canvas, f"copy:{shell}", cell, "Copy", copy, note=f"for {shell}")
        button(canvas, "close", close, "Close", self.stage.pop, primary=True)

    def _copy(self, text: str) -> None:
        try:
            pygame.scrap.put_text(text)
        except UnicodeError:
            self.stage.notice.warn("It could not be copied: the path is not UTF-8. Rename it.")
        except pygame.error as error:
            self.stage.notice.warn(f"It could not be copied ({error}).")
        else:
            self.stage.notice.say("Copied.")


def for_each_shell(words: list[str], *, windows: bool) -> dict[str, str]:
    """Quote a command. Windows has two shells, and no one line that suits them both."""
    if not windows:
        return {"a terminal": shlex.join(words)}
    return {"PowerShell": " ".join(["&", *map(_for_powershell, words)]), "cmd": mslex.join(words)}


def _for_powershell(word: str) -> str:
    if _BARE_IN_POWERSHELL.fullmatch(word):
        return word
    doubled = _POWERSHELL_QUOTES.sub(lambda quote: 2 * quote[0], word)
    return f"'{doubled}'"

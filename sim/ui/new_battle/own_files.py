"""Show where the player's own content goes, and what is wrong with any of it."""

from collections.abc import Callable, Sequence

import pygame
from pygame import FRect

from sim.content.folders import FOLDERS
from sim.content.reader import ContentError
from sim.content.spelling import printable
from sim.narration.names import listed, sentence
from sim.storage.files import make_folder
from sim.ui.shell.stage import Dialog, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback, Canvas
from sim.ui.toolkit.forms import foot, sheet
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import Scroll, button

_HOW = f"Put .toml files in its folders {listed(FOLDERS.values())}. They are marked (yours)."
_MOST_PROBLEMS = 30


class OwnFilesScene(Dialog):
    def __init__(
        self, stage: Stage, errors: Callable[[], Sequence[ContentError]], reload: Callback
    ) -> None:
        super().__init__(stage)
        self.errors = errors
        self._reload = reload
        self._scroll = Scroll("problems")

    def draw(self, canvas: Canvas) -> None:
        errors = self.errors()
        box = sheet(canvas, "Your own files", (820, 460 if errors else 150))
        root = printable(str(self.stage.folder.root))
        canvas.text(root, box.topleft, theme.STRONG, theme.ACCENT, room=box.width)
        canvas.text(_HOW, (box.left, box.top + 24), theme.BODY, theme.MUTED, room=box.width)
        view = FRect(box.left, box.top + 60, box.width - 10, box.height - 112)
        if errors:
            self._draw_errors(canvas, view, errors)
        else:
            canvas.text("No problems were found.", view.topleft)
        cells = columns(foot(box), 5, 10)
        tip = "Makes its folders too, if they are not there."
        button(canvas, "copy", cells[0], "Copy the path", lambda: self._copy(root), tip=tip)
        button(canvas, "again", cells[1], "Look again", self._reload)
        button(canvas, "close", cells[-1], "Close", self.stage.pop, primary=True)

    def _draw_errors(self, canvas: Canvas, view: FRect, errors: Sequence[ContentError]) -> None:
        rows = []
        for error in errors:
            source = error.source.removeprefix(str(self.stage.folder.root)).lstrip("/\\")
            rows.append((printable(source), theme.STRONG, theme.DANGER))
            said = [
                printable(str(p) if p.place else sentence(str(p)))
                for p in error.problems[:_MOST_PROBLEMS]
            ]
            said += ["glowlands check lists the rest."] * (len(error.problems) > _MOST_PROBLEMS)
            lines = [line for text in said for line in canvas.wrap(text, theme.BODY, view.width)]
            rows += [(line, theme.BODY, theme.TEXT) for line in (*lines, "")]
        for (text, font, ink), row in self._scroll.rows(canvas, view, rows, theme.STRONG.line):
            canvas.text(text, row.topleft, font, ink, room=view.width + 1)

    def _copy(self, root: str) -> None:
        try:
            for kind in FOLDERS:
                make_folder(self.stage.folder.content(kind))
            pygame.scrap.put_text(root)
        except (ContentError, pygame.error) as error:
            self.stage.notice.warn(str(error))
        else:
            self.stage.notice.say("Copied. Paste it into your file manager.")

"""Offer ways to keep what could not be saved where it belongs."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from pygame import FRect

from sim.content.reader import ContentError
from sim.storage.files import make_folder, unused_name, write_atomically
from sim.ui.dialogs.confirm import ConfirmScene, MessageScene, close_then
from sim.ui.dialogs.text_dialog import TextDialog
from sim.ui.shell.stage import Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback, Canvas
from sim.ui.toolkit.forms import caption, foot, sheet
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import button

_WIDTH = 620
_MOST_LINES = 10
_LONGEST_PATH = 250


class SaveElsewhereScene(TextDialog):
    def __init__(
        self,
        stage: Stage,
        cause: ContentError,
        files: Mapping[Path, bytes],
        try_again: Callback,
        move_on: Callback,
    ) -> None:
        """`move_on` is called once the files have been saved elsewhere, or given up."""
        super().__init__(stage, str(Path("~").expanduser()), _LONGEST_PATH)
        self.detail = str(cause)
        self._files = files
        self._try_again = partial(close_then, stage, try_again)
        self._move_on = move_on

    def draw(self, canvas: Canvas) -> None:
        lines = canvas.wrap(self.detail, theme.BODY, _WIDTH)[:_MOST_LINES]
        told = len(lines) * theme.BODY.line
        box = sheet(canvas, "This has not been saved", (_WIDTH, told + 136))
        canvas.lines(lines, box.topleft, theme.BODY, theme.MUTED)
        label = "Another folder, such as one on another disk"
        caption(canvas, label, box.left, box.top + told + 12)
        self._field.draw(canvas, "folder", FRect(box.left, box.top + told + 36, box.width, 38))
        back, discard, again, save = columns(foot(box), 4, 10)
        button(canvas, "no", back, "Go back", self.stage.pop)
        button(canvas, "discard", discard, "Don't save", self._ask_to_discard)
        button(canvas, "again", again, "Try again", self._try_again)
        button(canvas, "save", save, "Save there", self._save, primary=True)

    def _ask_to_discard(self) -> None:
        detail = "Whatever has happened since it was last saved will be lost."
        stage, discard = self.stage, partial(close_then, self.stage, self._move_on)
        stage.push(ConfirmScene(stage, "Go on without saving?", detail, "Lose it", discard))

    def _save(self) -> None:
        root = self.stage.folder.root
        try:
            typed = Path(self._field.text.strip().strip('"')).expanduser().absolute()
            folder = unused_name(typed / "glowlands-rescued")
            for path, data in self._files.items():
                inner = path.relative_to(root) if path.is_relative_to(root) else path.name
                make_folder((folder / inner).parent)
                write_atomically(folder / inner, data)
        except (ContentError, RuntimeError) as error:
            self.detail = str(error)
            return
        detail = f"It is in\n{folder}\n\nTo go on with it, copy what is in there to\n{root}"
        self.stage.pop()
        self.stage.push(MessageScene(self.stage, "Saved", detail, then=self._move_on))


def once_saved(stage: Stage, then: Callback) -> None:
    """Go on when every autosave is on the disk, or the player has settled what becomes of it."""
    autosaver = stage.autosaver
    autosaver.try_again()

    def move_on() -> None:
        autosaver.give_up()
        then()

    if cause := autosaver.cause:
        if isinstance(stage.scenes[-1], SaveElsewhereScene):
            stage.pop()
        again = partial(once_saved, stage, then)
        stage.push(SaveElsewhereScene(stage, cause, autosaver.unsaved(), again, move_on))
    else:
        then()

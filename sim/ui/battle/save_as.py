"""Saving a battle under a name."""

from functools import partial

from pygame import FRect

from sim.content.reader import ContentError
from sim.storage.log import encode_log
from sim.storage.saves import Save, named_save
from sim.ui.battle.table_pane import TablePane
from sim.ui.dialogs.confirm import ConfirmScene, MessageScene
from sim.ui.dialogs.save_elsewhere import SaveElsewhereScene
from sim.ui.dialogs.text_dialog import TextDialog
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback, Canvas
from sim.ui.toolkit.forms import foot, sheet
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import button


def save_as_action(pane: TablePane) -> Callback | None:
    """Return what opens the dialog, unless the battle has no whole log to save."""
    return (lambda: pane.stage.push(SaveAsScene(pane))) if pane.session.has_whole_log else None


class SaveAsScene(TextDialog):
    def __init__(self, pane: TablePane) -> None:
        self._events, state = pane.session.events_so_far, pane.session.state
        super().__init__(pane.stage, f"Turn {state.turn} at {state.setup.map.name}")
        self._suggestion = self._field.text

    def draw(self, canvas: Canvas) -> None:
        box = sheet(canvas, "Save the battle", (520, 124))
        canvas.text("Type a name, or keep this one.", box.topleft, theme.BODY, theme.MUTED)
        self._field.draw(canvas, "name", FRect(box.left, box.top + 26, box.width, 38))
        back, save = columns(foot(box), 2, 10)
        button(canvas, "close", back, "Go back", self.stage.pop)
        button(canvas, "save", save, "Save", self._save, primary=True)

    def _save(self) -> None:
        stage = self.stage
        save = named_save(stage.folder.saves, self._field.text.strip() or self._suggestion)
        if save.written is None:
            self._write(save)
            return
        try:
            save.read()
        except ContentError as error:
            stage.push(MessageScene(stage, "Choose another name", str(error)))
        else:
            detail = f"There is already a save called {save.name}."
            replace = partial(self._write, save)
            stage.push(ConfirmScene(stage, "Replace it?", detail, "Replace", replace))

    def _write(self, save: Save) -> None:
        try:
            save.write(self._events)
        except ContentError as error:
            stage, files = self.stage, {save.path: encode_log(self._events)}
            stage.push(
                SaveElsewhereScene(stage, error, files, partial(self._write, save), stage.pop)
            )
        else:
            self.stage.pop()
            self.stage.notice.say(f"Saved as {save.name}.")

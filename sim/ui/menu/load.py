"""Choosing a saved battle, and opening it."""

from functools import cache, partial

from pygame import FRect

from sim.battle.engine import Battle
from sim.content.reader import ContentError
from sim.storage.headlines import headline
from sim.storage.locks import Lock
from sim.storage.saves import Save, saves_in
from sim.ui.battle.modes import autosaved_play_scene
from sim.ui.dialogs.saved_files import (
    ROW,
    ask_to_delete,
    delete_unless_open,
    draw_saved,
    lock_or_offer_copy,
    report_damage,
)
from sim.ui.shell.stage import Dialog, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback, Canvas
from sim.ui.toolkit.forms import close_button, sheet
from sim.ui.toolkit.widgets import Scroll


def open_save(stage: Stage, save: Save) -> None:
    """Play on from a save; or say why not, and offer a copy or the one before it."""
    if not save.automatic:
        _open(stage, save, None)
    elif lock := lock_or_offer_copy(stage, save.path, "battle", partial(_open, stage, save, None)):
        _open(stage, save, lock)


def _open(stage: Stage, save: Save, lock: Lock | None) -> None:
    """Without a lock the battle gets an autosave of its own, and the file is not touched."""
    try:
        battle = save.read()
    except ContentError as error:
        if lock:
            lock.release()
        report_damage(stage, "save", error, _previous(stage, save))
    else:
        _play_on(stage, battle, lock)


def _play_on(stage: Stage, battle: Battle, lock: Lock | None) -> None:
    stage.go_to(autosaved_play_scene(stage, battle, lock=lock))


def summary(save: Save) -> str:
    if (told := headline(save.path)) is None:
        return "Cannot be opened: click to see why"
    when = f"Turn {told.turn}" if told.turn else "Setting up"
    return " · ".join([when, told.map, " against ".join(name for name, _ in told.gangs)])


def _previous(stage: Stage, save: Save) -> Callback | None:
    try:
        return partial(_play_on, stage, save.previous.read(), None)
    except ContentError:
        return None


class LoadScene(Dialog):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._saves = saves_in(stage.folder.saves)
        # Each is read when it first comes into view.
        self._summary = cache(summary)
        self._scroll = Scroll("saves")

    def draw(self, canvas: Canvas) -> None:
        box = sheet(canvas, "Saved battles", (680, 7 * ROW + 52))
        view = FRect(box.topleft, (box.width, 7 * ROW))
        rows = self._scroll.rows(canvas, view, [*enumerate(self._saves)], ROW, 6)
        for (number, save), row in rows:
            about, open_it = (save.name, self._summary(save)), partial(open_save, self.stage, save)
            ask = partial(ask_to_delete, self.stage, "save", about, partial(self._delete, save))
            actions = {"delete": ("Delete", ask)}
            draw_saved(canvas, row, number, about, save.written, open_it, actions)
        if not self._saves:
            canvas.text("There are none.", view.center, theme.BODY, theme.MUTED, "center")
        close_button(canvas, box, self.stage.pop, f"Kept in {self.stage.folder.saves}")

    def _delete(self, save: Save) -> None:
        delete_unless_open(self.stage, save.path, save.delete)
        self._saves = saves_in(self.stage.folder.saves)

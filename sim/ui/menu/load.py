"""Choosing a saved battle, and opening it."""

from functools import partial

from pygame import FRect

from sim.battle.engine import Battle
from sim.content.reader import ContentError
from sim.storage.headlines import headline
from sim.storage.locks import Lock
from sim.storage.saves import Save, saves_in
from sim.ui.battle.modes import autosaved_play_scene
from sim.ui.dialogs.confirm import ConfirmScene, MessageScene
from sim.ui.dialogs.in_use import delete_unless_open, lock_or_offer_copy
from sim.ui.shell.stage import Scene, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.forms import foot, sheet
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import Scroll, button

_ROW = 58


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
        title = "This save cannot be opened"
        if previous := _read_previous(save):
            detail = f"{error}\n\nThe save before it is sound."
            before = partial(_play_on, stage, previous, None)
            stage.push(ConfirmScene(stage, title, detail, "Open the one before", before))
        else:
            stage.push(MessageScene(stage, title, str(error)))
    else:
        _play_on(stage, battle, lock)


def _play_on(stage: Stage, battle: Battle, lock: Lock | None) -> None:
    stage.go_to(autosaved_play_scene(stage, battle, lock=lock))


def summary(save: Save) -> str:
    if (told := headline(save.path)) is None:
        return "Cannot be opened: click to see why"
    when = f"Turn {told.turn}" if told.turn else "Setting up"
    return " · ".join([when, told.map, " against ".join(name for name, _ in told.gangs)])


def _read_previous(save: Save) -> Battle | None:
    try:
        return save.previous.read()
    except ContentError:
        return None


class LoadScene(Scene):
    overlay = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._saves = saves_in(stage.folder.saves)
        # Each is read when it first comes into view.
        self._summaries: dict[Save, str] = {}
        self._scroll = Scroll("saves")

    def draw(self, canvas: Canvas) -> None:
        box = sheet(canvas, "Saved battles", (680, 7 * _ROW + 52))
        view = FRect(box.topleft, (box.width, 7 * _ROW))
        top = self._scroll.place(canvas, view, len(self._saves) * _ROW)
        with canvas.clipped(view):
            for number, save in enumerate(self._saves):
                row = FRect(view.left, top + number * _ROW, view.width, _ROW - 6)
                if row.colliderect(view):
                    self._draw_row(canvas, row, number, save)
        if not self._saves:
            canvas.text("There are none.", view.center, theme.BODY, theme.MUTED, "center")
        close = columns(foot(box), 4, 10)[-1]
        at, room = (box.left, close.centery), close.left - box.left - 10
        where = f"Kept in {self.stage.folder.saves}"
        canvas.text(where, at, theme.SMALL, theme.MUTED, "midleft", room=room)
        button(canvas, "close", close, "Close", self.stage.pop)

    def _draw_row(self, canvas: Canvas, row: FRect, number: int, save: Save) -> None:
        if save not in self._summaries:
            self._summaries[save] = summary(save)
        main = FRect(row.topleft, (row.width - 76, row.height))
        button(canvas, f"open:{number}", main, "", partial(open_save, self.stage, save))
        inner = main.inflate(-24, -12)
        when = f"{written:%d %b %Y, %H:%M}" if (written := save.written) else ""
        date = canvas.text(when, inner.topright, theme.SMALL, theme.MUTED, "topright")
        canvas.text(save.name, inner.topleft, theme.STRONG, room=date.left - inner.left - 10)
        at = inner.left, inner.top + 21
        canvas.text(self._summaries[save], at, theme.SMALL, theme.MUTED, room=inner.width)
        delete = FRect(main.right + 6, row.top, 70, row.height)
        ask = partial(self._ask_to_delete, save)
        button(canvas, f"delete:{number}", delete, "Delete", ask, font=theme.BODY)

    def _ask_to_delete(self, save: Save) -> None:
        detail = f"{save.name}\n{self._summaries[save]}\n\nIt cannot be brought back."
        delete = partial(self._delete, save)
        self.stage.push(ConfirmScene(self.stage, "Delete this save?", detail, "Delete", delete))

    def _delete(self, save: Save) -> None:
        delete_unless_open(self.stage, save.path, save.delete)
        self._saves = saves_in(self.stage.folder.saves)

"""List, open and delete saves, any of which another window may have open."""

from collections.abc import Mapping
from datetime import datetime
from pathlib import Path

from pygame import FRect

from sim.content.reader import ContentError
from sim.storage.locks import InUse, Lock
from sim.ui.dialogs.confirm import ConfirmScene, MessageScene
from sim.ui.shell.stage import Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback, Canvas
from sim.ui.toolkit.widgets import button

ROW = 58
_BUTTON = 70


def draw_saved(
    canvas: Canvas,
    row: FRect,
    number: int,
    about: tuple[str, str],
    written: datetime | None,
    open_it: Callback,
    actions: Mapping[str, tuple[str, Callback]],
    chosen: str | None = None,
) -> None:
    """Draw a save's name and summary on a button that opens it, and a button for each action."""
    main = row.move_to(width=row.width - len(actions) * (_BUTTON + 6))
    button(canvas, f"open:{number}", main, "", open_it)
    inner, when = main.inflate(-24, -12), f"{written:%d %b %Y, %H:%M}" if written else ""
    date = canvas.text(when, inner.topright, theme.SMALL, theme.MUTED, "topright")
    canvas.text(about[0], inner.topleft, theme.STRONG, room=date.left - inner.left - 10)
    canvas.text(about[1], (inner.left, inner.top + 21), theme.SMALL, theme.MUTED, room=inner.width)
    for place, (key, (label, do)) in enumerate(actions.items()):
        cell = FRect(main.right + 6 + place * (_BUTTON + 6), row.top, _BUTTON, row.height)
        button(canvas, f"{key}:{number}", cell, label, do, chosen=key == chosen, font=theme.BODY)


def ask_to_delete(stage: Stage, what: str, about: tuple[str, str], delete: Callback) -> None:
    detail = "\n".join([*about, "", "It cannot be brought back."])
    stage.push(ConfirmScene(stage, f"Delete this {what}?", detail, "Delete", delete))


def lock_or_offer_copy(stage: Stage, path: Path, what: str, open_copy: Callback) -> Lock | None:
    """Lock a save. If another window has it, offer a copy and return None."""
    stage.release_locks()
    try:
        return Lock(path)
    except InUse:
        detail = "Close it there to go on with it here. Or open a copy, which is saved separately."
        title = f"This {what} is open in another window"
        stage.push(ConfirmScene(stage, title, detail, "Open a copy", open_copy))
        return None


def delete_unless_open(stage: Stage, path: Path, delete: Callback) -> None:
    try:
        lock = Lock(path)
    except InUse:
        stage.notice.warn("It is open in another window, so it has not been deleted.")
        return
    try:
        delete()
    except ContentError as error:
        stage.notice.warn(str(error))
    finally:
        lock.release()


def report_damage(
    stage: Stage, what: str, error: ContentError, open_previous: Callback | None
) -> None:
    """Say why a save cannot be opened, and offer the one before it if that is sound."""
    title, detail = f"This {what} cannot be opened", f"{error}\n\nThe save before it is sound."
    if open_previous:
        stage.push(ConfirmScene(stage, title, detail, "Open the one before", open_previous))
    else:
        stage.push(MessageScene(stage, title, str(error)))

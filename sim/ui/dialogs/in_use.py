"""Lock a save to open or delete it, when another window may have it."""

from collections.abc import Callable
from pathlib import Path

from sim.content.reader import ContentError
from sim.storage.locks import InUse, Lock
from sim.ui.dialogs.confirm import ConfirmScene
from sim.ui.shell.stage import Stage


def lock_or_offer_copy(
    stage: Stage, path: Path, what: str, open_copy: Callable[[], object]
) -> Lock | None:
    """Lock a save. If another window has it, offer a copy and return None."""
    stage.release_locks()
    try:
        return Lock(path)
    except InUse:
        detail = "Close it there to go on with it here. Or open a copy, which is saved separately."
        title = f"This {what} is open in another window"
        stage.push(ConfirmScene(stage, title, detail, "Open a copy", open_copy))
        return None


def delete_unless_open(stage: Stage, path: Path, delete: Callable[[], object]) -> None:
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

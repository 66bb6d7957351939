"""Writing results that took too long to get to be lost to one bad path."""

import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from sim.content.reader import ContentError
from sim.content.spelling import printable
from sim.storage.files import make_folder, unused_name, write_atomically
from sim.storage.folder import UserFolder


def keep(path: Path, data: bytes) -> str | None:
    """Write it there. Failing that, write it elsewhere and give a message for the user."""
    try:
        write_atomically(path, data)
    except ContentError as error:
        # Beside a device is no place for a file.
        device = os.path.exists(path) and not os.path.isfile(path)  # noqa: PTH110, PTH113 (no errors)
        rescue = keep_elsewhere(path.name, data, None if device else path.parent)
        return printable(f"{path}: {error.problems[0].cause}. {rescue}")
    return None


def keep_elsewhere(name: str, data: bytes, first_choice: Path | None = None) -> str:
    """It replaces no file. Gives a sentence that says where it went."""
    folders: list[Callable[[], Path | None]] = [
        lambda: first_choice,
        lambda: UserFolder.usual().root / "lab",
        lambda: Path(tempfile.mkdtemp(prefix="glowlands-")),
    ]
    for find in folders:
        with suppress(ContentError, OSError):
            if folder := find():
                make_folder(folder)
                write_atomically(path := unused_name(folder / name), data)
                return printable(f"It was saved as {path} instead.")
    return "Nor could it be saved anywhere else."

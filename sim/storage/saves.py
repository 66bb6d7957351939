"""Saved battles: an autosave for each one under way, and those that a player has named."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from sim.battle.engine import Battle
from sim.battle.messages import Message
from sim.content.reader import read_at_most
from sim.storage.files import make_folder, remove, write_atomically
from sim.storage.lines import MOST_LOG_BYTES
from sim.storage.log import read_battle, write_log

#: In characters. At four bytes each, a file's name still fits every file system.
LONGEST_NAME = 40

# A prefix also keeps a name such as CON from meaning a device on Windows.
_AUTO, _NAMED = "auto-", "saved-"
_NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*%]')


class Save(NamedTuple):
    path: Path

    @property
    def automatic(self) -> bool:
        return self.path.name.startswith(_AUTO)

    @property
    def name(self) -> str:
        return "Autosave" if self.automatic else unquote(self.path.stem.removeprefix(_NAMED))

    @property
    def written(self) -> datetime | None:
        """None if there is no such file."""
        with suppress(OSError):
            return datetime.fromtimestamp(self.path.stat().st_mtime)
        return None

    @property
    def previous(self) -> "Save":
        """What it held before it was last written."""
        return Save(self.path.parent / "previous" / self.path.name)

    def read(self) -> Battle:
        return read_battle(self.path)

    def write(self, events: Sequence[Message]) -> None:
        """At every moment, both this and the previous save are whole."""
        make_folder(self.previous.path.parent)
        if self.path.exists():
            write_atomically(self.previous.path, read_at_most(self.path, MOST_LOG_BYTES))
        write_log(self.path, events)

    def delete(self) -> None:
        remove(self.path)
        remove(self.previous.path)


def saves_in(folder: Path) -> list[Save]:
    """The latest first."""
    saves = map(Save, sorted(folder.glob("*.jsonl")))
    return sorted(saves, key=lambda save: save.written or datetime.min, reverse=True)


def latest_autosave(folder: Path) -> Save | None:
    return next((save for save in saves_in(folder) if save.automatic), None)


def new_autosave(folder: Path, seed: int) -> Save:
    """Each battle has its own, so that starting one never costs another."""
    saves = (Save(folder / f"{_AUTO}{seed}-{number}.jsonl") for number in count(1))
    return next(save for save in saves if save.written is None)


def named_save(folder: Path, name: str) -> Save:
    name = unicodedata.normalize("NFC", name).strip()[:LONGEST_NAME]
    escaped = _NOT_IN_FILE_NAMES.sub(lambda match: f"%{ord(match[0]):02X}", name)
    return Save(folder / f"{_NAMED}{escaped}.jsonl")

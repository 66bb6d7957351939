"""Saved battles: an autosave for each one under way, and those that a player has named."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

from sim.battle.engine import Battle
from sim.battle.messages import Message
from sim.content.reader import ContentError
from sim.storage.files import back_up, make_folder, remove, require_writable, unused_name
from sim.storage.locks import InUse, Lock
from sim.storage.log import read_battle, require_battle, write_log

#: In characters. At four bytes each, a file's name still fits every file system.
LONGEST_NAME = 40

# A prefix also keeps a name such as CON from meaning a device on Windows.
_AUTO, _NAMED = "auto-", "saved-"
_NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*%]')


class Save(NamedTuple):
    path: Path
    #: Raises `ContentError` unless a file of this save's kind would open.
    require_sound: Callable[[Path], object] = require_battle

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
        return self._replace(path=self.path.parent / "previous" / self.path.name)

    def read(self) -> Battle:
        return read_battle(self.path)

    def write(self, events: Sequence[Message]) -> None:
        """At every moment, both this and the previous save are whole.

        What it held becomes the previous save only if it opens. If not, it is set aside.
        """
        make_folder(self.path.parent)
        if self.written is not None:
            require_writable(self.path)
            try:
                self.require_sound(self.path)
            except ContentError:
                back_up(self.path, unused_name(self.path.parent / "unreadable" / self.path.name))
            else:
                back_up(self.path, self.previous.path)
        write_log(self.path, events)

    def delete(self) -> None:
        remove(self.path)
        remove(self.previous.path)


def saves_in(folder: Path) -> list[Save]:
    """The latest first."""
    try:
        saves = map(Save, sorted(folder.glob("*.jsonl")))
    except OSError:
        return []
    return sorted(saves, key=lambda save: save.written or datetime.min, reverse=True)


def latest_autosave(folder: Path) -> Save | None:
    return next((save for save in saves_in(folder) if save.automatic), None)


def lock_new_autosave(folder: Path, seed: int) -> Lock:
    """Each battle has its own, so that starting one never costs another."""
    return lock_unused(folder, f"{_AUTO}{seed}")


def lock_unused(folder: Path, stem: str) -> Lock:
    """A numbered name that no save has, and that no other window is about to use."""
    number = 1
    while True:
        if Save(path := folder / f"{stem}-{number}.jsonl").written is None:
            with suppress(InUse):
                return Lock(path)
        number += 1


def named_save(folder: Path, name: str) -> Save:
    name = unicodedata.normalize("NFC", name).strip()[:LONGEST_NAME]
    escaped = _NOT_IN_FILE_NAMES.sub(lambda match: quote(match[0], safe=""), name)
    return Save(folder / f"{_NAMED}{escaped}.jsonl")

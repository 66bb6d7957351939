"""Finished battles, kept to be watched again."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from sim.battle.events import Event
from sim.content.fields import Problem
from sim.content.reader import ContentError
from sim.storage.files import make_folder, move, remove
from sim.storage.log import encode_log, write_log
from sim.storage.saves import Save, saves_in

#: Of each shelf. Demos have their own, so that a night of them costs a player no battle.
MOST_KEPT = 50

Shelf = Literal["played", "watched"]

_PINNED = "pinned"


class Replay(NamedTuple):
    save: Save

    @property
    def pinned(self) -> bool:
        return self.save.path.parent.name == _PINNED

    def pin(self, pinned: bool) -> None:
        """A pinned one lies in a folder within its shelf, and is never cleared away."""
        path = self.save.path
        if pinned == self.pinned:
            return
        to = (path.parent / _PINNED if pinned else path.parent.parent) / path.name
        if to.exists():
            problem = Problem("", f"cannot be moved, since {to} exists", "Rename or delete one")
            raise ContentError(str(path), [problem])
        move(path, to)


def replay_path(folder: Path, shelf: Shelf, events: Sequence[Event]) -> Path:
    """It is named by its content, so that keeping a battle twice keeps it once."""
    digest = hashlib.blake2b(encode_log(events), digest_size=6).hexdigest()
    return folder / shelf / f"battle-{digest}.jsonl"


def keep(folder: Path, shelf: Shelf, events: Sequence[Event]) -> None:
    path = replay_path(folder, shelf, events)
    place, name = path.parent, path.name
    if Save(place / _PINNED / name).written is None:
        make_folder(place)
        write_log(path, events)
    # Only our own files: whatever else has been put there is the player's.
    ours = [save for save in saves_in(place) if save.path.name.startswith("battle-")]
    # This one is the latest, even if the clock has been put back.
    ours.sort(key=lambda save: save.path.name != name)
    for old in ours[MOST_KEPT:]:
        remove(old.path)


def replays_in(folder: Path, shelf: Shelf) -> list[Replay]:
    """The pinned ones, and then the rest; the latest first."""
    return [
        Replay(s) for place in (folder / shelf / _PINNED, folder / shelf) for s in saves_in(place)
    ]

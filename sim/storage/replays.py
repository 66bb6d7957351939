"""Finished battles, kept to be watched again."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from sim.battle.events import Event
from sim.storage.files import make_folder, move, remove, write_atomically
from sim.storage.log import encode_log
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
        if pinned != self.pinned:
            move(path, (path.parent / _PINNED if pinned else path.parent.parent) / path.name)


def keep(folder: Path, shelf: Shelf, events: Sequence[Event]) -> None:
    """It is named by its content, so that keeping a battle twice keeps it once."""
    log, place = encode_log(events), folder / shelf
    name = f"battle-{hashlib.blake2b(log, digest_size=6).hexdigest()}.jsonl"
    if not (place / _PINNED / name).exists():
        make_folder(place)
        write_atomically(place / name, log)
    # Only our own files: whatever else has been put there is the player's.
    ours = [save for save in saves_in(place) if save.path.name.startswith("battle-")]
    for old in ours[MOST_KEPT:]:
        remove(old.path)


def replays_in(folder: Path, shelf: Shelf) -> list[Replay]:
    """The pinned ones, and then the rest; the latest first."""
    return [
        Replay(s) for place in (folder / shelf / _PINNED, folder / shelf) for s in saves_in(place)
    ]

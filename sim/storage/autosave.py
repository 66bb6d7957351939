"""Saving in the background, so that a slow disk never holds up a frame."""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from sim.battle.events import Event
from sim.battle.messages import Message
from sim.content.reader import ContentError
from sim.storage.replays import Shelf, keep
from sim.storage.saves import Save


class Autosaver:
    def __init__(self) -> None:
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._jobs: deque[tuple[Save | None, Future[None]]] = deque()

    def save(self, save: Save, events: Sequence[Message]) -> None:
        if self._jobs and self._jobs[-1][0] == save and self._jobs[-1][1].cancel():
            # It had not begun, and is now out of date.
            self._jobs.pop()
        self._jobs.append((save, self._writer.submit(save.write, tuple(events))))

    def keep_replay(self, folder: Path, shelf: Shelf, events: Sequence[Event]) -> None:
        self._jobs.append((None, self._writer.submit(keep, folder, shelf, tuple(events))))

    def discard(self, save: Save) -> None:
        self._jobs.append((save, self._writer.submit(save.delete)))

    def failure(self) -> ContentError | None:
        """Why a save could not be written, given once. It never waits."""
        while self._jobs and self._jobs[0][1].done():
            try:
                self._jobs.popleft()[1].result()
            except ContentError as error:
                return error
        return None

    def finish(self) -> None:
        """Wait until all that was asked for is on the disk, or has failed."""
        wait([job for _, job in self._jobs])

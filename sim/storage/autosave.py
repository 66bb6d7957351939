"""Saving in the background, so that a slow disk never holds up a frame."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path
from typing import NamedTuple

from sim.battle.events import Event
from sim.battle.messages import Message
from sim.content.reader import ContentError
from sim.storage.log import encode_log
from sim.storage.replays import Shelf, keep, replay_path
from sim.storage.saves import Save


class _Job(NamedTuple):
    path: Path
    #: Empty if the file is to go.
    events: tuple[Message, ...]
    do: Callable[[], object]


class Autosaver:
    """What it could not write, it keeps until that has been written, replaced or given up."""

    def __init__(self) -> None:
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._jobs: deque[tuple[_Job, Future[object]]] = deque()
        self._failed: dict[Path, tuple[_Job, ContentError]] = {}
        self._news: ContentError | None = None

    def save(self, save: Save, events: Sequence[Message]) -> None:
        if self._jobs and self._jobs[-1][0].path == save.path and self._jobs[-1][1].cancel():
            # It had not begun, and is now out of date.
            self._jobs.pop()
        kept = tuple(events)
        self._begin(_Job(save.path, kept, partial(save.write, kept)))

    def keep_replay(self, folder: Path, shelf: Shelf, events: Sequence[Event]) -> None:
        kept = tuple(events)
        # Nobody's work is lost with a demo.
        to_rescue = kept if shelf == "played" else ()
        self._begin(
            _Job(replay_path(folder, shelf, kept), to_rescue, partial(keep, folder, shelf, kept))
        )

    def discard(self, save: Save) -> None:
        self._begin(_Job(save.path, (), save.delete))

    def failure(self) -> ContentError | None:
        """Why a save could not be written, given once. It never waits."""
        self._collect()
        news, self._news = self._news, None
        return news

    def finish(self) -> None:
        """Wait until all that was asked for is on the disk, or has failed."""
        wait([future for _, future in self._jobs])
        self._collect()

    @property
    def cause(self) -> ContentError | None:
        """Why something is `unsaved`, if anything is."""
        return next((error for _, error in self._failed.values()), None)

    def unsaved(self) -> dict[Path, bytes]:
        """What each file that could not be written should hold."""
        return {path: encode_log(job.events) for path, (job, _) in self._failed.items()}

    def try_again(self) -> None:
        """Waits for the outcome."""
        self.finish()
        for job, _ in self._failed.values():
            self._begin(job)
        self.finish()

    def give_up(self) -> None:
        self._failed.clear()
        self._news = None

    def _begin(self, job: _Job) -> None:
        self._jobs.append((job, self._writer.submit(job.do)))

    def _collect(self) -> None:
        while self._jobs and self._jobs[0][1].done():
            job, future = self._jobs.popleft()
            self._failed.pop(job.path, None)
            try:
                future.result()
            except ContentError as error:
                self._news = error
                if job.events:
                    self._failed[job.path] = job, error

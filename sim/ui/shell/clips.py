"""Films that are asked for in the window. Another process renders each, so no frame waits."""

import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Literal, NamedTuple

from sim.battle.events import Event
from sim.content.reader import ContentError
from sim.storage.files import make_folder, remove, unused_name
from sim.storage.log import write_log
from sim.ui.toolkit.notice import Notice

Part = Literal["moment", "highlights", "battle"]

_OPTIONS: dict[Part, tuple[str, ...]] = {
    "moment": ("--last-moment", "--speed", "1"),
    "highlights": ("--highlights",),
    "battle": (),
}


_MOST_SAID = 300
_MAKING = "Making the clip. You can go on meanwhile."


class _Job(NamedTuple):
    process: subprocess.Popen[str]
    log: Path
    film: Path


class Clips:
    def __init__(self, folder: Path, notice: Notice) -> None:
        self._folder, self._notice = folder, notice
        self._job: _Job | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    def make(self, events: Sequence[Event], part: Part) -> None:
        if self._job:
            self._notice.say("The last clip is still being made.")
            return
        film = unused_name(self._folder / f"{datetime.now():%Y-%m-%d %H.%M.%S} {part}.webp")
        log = film.with_suffix(".jsonl")
        try:
            make_folder(self._folder)
            write_log(log, events)
        except ContentError as error:
            self._notice.warn(f"No clip could be made. {error}")
            return
        words = [sys.executable, "-m", "sim", "render", str(log), "-o", str(film), *_OPTIONS[part]]
        process = subprocess.Popen(
            words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, errors="replace"
        )
        self._job = _Job(process, log, film)
        self._notice.say(_MAKING)

    def update(self) -> None:
        if self._job and self._job.process.poll() is not None:
            self.finish()
        elif self._job and not self._notice.text:
            self._notice.say(_MAKING)

    def finish(self) -> None:
        """Wait for the clip that is being made, if there is one, and say how it went."""
        if job := self._job:
            self._job, (_, errors) = None, job.process.communicate()
            with suppress(ContentError):
                remove(job.log)
            if job.process.returncode:
                self._notice.warn(f"No clip could be made. {errors[-_MOST_SAID:]}")
            else:
                self._notice.say(f"The clip is saved as {job.film}")

"""Slow work, done a slice a frame so that the pointer never stutters."""

from collections.abc import Callable, Generator, Hashable
from dataclasses import dataclass
from typing import Any, TypeVar

_Result = TypeVar("_Result")
#: Work that yields every few milliseconds, and returns its result.
Slices = Generator[None, None, _Result]


def finished(slices: Slices[_Result]) -> _Result:
    """Do all of some work now."""
    try:
        while True:
            next(slices)
    except StopIteration as done:
        result: _Result = done.value
        return result


@dataclass
class _Job:
    key: Hashable
    #: None once it is done.
    slices: Slices[Any] | None
    result: Any = None


class BackgroundWork:
    """Whoever draws asks for a result each frame, and goes without until it is there."""

    def __init__(self) -> None:
        self._jobs: dict[str, _Job] = {}
        self._wanted: list[_Job] = []

    @property
    def busy(self) -> bool:
        return bool(self._wanted)

    def result(
        self, name: str, key: Hashable, start: Callable[[], Slices[_Result]]
    ) -> _Result | None:
        """Each name keeps one result, until what it is `of` changes."""
        job = self._jobs.get(name)
        if job is None or job.key != key:
            job = self._jobs[name] = _Job(key, start())
        if job.slices:
            self._wanted.append(job)
        result: _Result | None = job.result
        return result

    def work(self, slices: int) -> None:
        """Get on with what the last frame went without, in the order that it was asked for."""
        wanted, self._wanted = self._wanted, []
        for job in wanted:
            while slices and job.slices:
                slices -= 1
                try:
                    next(job.slices)
                except StopIteration as done:
                    job.slices, job.result = None, done.value

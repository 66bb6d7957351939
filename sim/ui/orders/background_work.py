"""Slow work, done a slice a frame so that the pointer never stutters."""

from collections.abc import Callable, Generator, Hashable
from dataclasses import dataclass
from typing import Any, TypeVar

_Result = TypeVar("_Result")
#: Work that yields every few milliseconds, and returns its result.
Slices = Generator[None, None, _Result]


@dataclass
class _Job:
    of: Hashable
    #: None once it is done.
    slices: Slices[Any] | None
    result: Any = None


class BackgroundWork:
    """Whoever draws asks for a result each frame, and goes without until it is there."""

    def __init__(self) -> None:
        self._background: dict[str, _Job] = {}
        self._wanted: list[_Job] = []

    @property
    def busy(self) -> bool:
        return bool(self._wanted)

    def result(
        self, name: str, of: Hashable, start: Callable[[], Slices[_Result]]
    ) -> _Result | None:
        """Each name keeps one result, until what it is `of` changes."""
        chore = self._background.get(name)
        if chore is None or chore.of != of:
            chore = self._background[name] = _Job(of, start())
        if chore.slices:
            self._wanted.append(chore)
        result: _Result | None = chore.result
        return result

    def work(self, slices: int) -> None:
        """Get on with what the last frame went without, in the order that it was asked for."""
        wanted, self._wanted = self._wanted, []
        for chore in wanted:
            while slices and chore.slices:
                slices -= 1
                try:
                    next(chore.slices)
                except StopIteration as done:
                    chore.slices, chore.result = None, done.value

"""Draw the map generator's random numbers."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

_T = TypeVar("_T")


class SeededRandom:
    """This uses `random()` alone, the one method whose stream Python promises never to change."""

    def __init__(self, *key: int | str) -> None:
        self._random = random.Random()
        self._random.seed("/".join(map(str, key)), version=2)

    def between(self, least: float, most: float) -> float:
        return least + (most - least) * self._random.random()

    def about(self, spread: float) -> float:
        """Return a number no further than `spread` from zero."""
        return self.between(-spread, spread)

    def happens(self, share: float) -> bool:
        return self._random.random() < share

    def one_of(self, options: Sequence[_T]) -> _T:
        return options[int(self._random.random() * len(options))]

    def sign(self) -> int:
        return self.one_of((-1, 1))

    def shuffled(self, things: Iterable[_T]) -> list[_T]:
        return sorted(things, key=lambda _: self._random.random())

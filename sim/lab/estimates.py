"""Running estimates, each with its 95% interval."""

import math
from collections import Counter
from dataclasses import dataclass, field
from statistics import NormalDist
from typing import Literal

_Z = NormalDist().inv_cdf(0.975)

Interval = tuple[float, float]
Verdict = Literal["holds", "missed", "undecided"]


def verdict(interval: Interval | None, least: float | None, most: float | None) -> Verdict:
    """A target holds if the whole interval is inside it, and is missed if all of it is outside."""
    if interval is None:
        return "undecided"
    low, high = interval
    least, most = -math.inf if least is None else least, math.inf if most is None else most
    if least <= low and high <= most:
        return "holds"
    return "missed" if high < least or low > most else "undecided"


@dataclass
class Rate:
    battles: int = 0
    #: A draw between two counts half.
    wins: float = 0.0

    def add(self, share: float) -> None:
        self.battles += 1
        self.wins += share

    @property
    def value(self) -> float:
        return self.wins / self.battles

    @property
    def interval(self) -> Interval:
        """Wilson's, which stays honest near 0 and 1."""
        n, p = self.battles, self.value
        centre = p + _Z**2 / (2 * n)
        spread = _Z * math.sqrt(p * (1 - p) / n + _Z**2 / (4 * n**2))
        scale = 1 + _Z**2 / n
        return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


@dataclass
class Mean:
    count: int = 0
    total: float = 0
    squares: float = 0

    def add(self, number: float) -> None:
        self.count += 1
        self.total += number
        self.squares += number**2

    @property
    def value(self) -> float:
        return self.total / self.count

    @property
    def interval(self) -> Interval | None:
        """None for a single number, which says nothing of its spread."""
        if (n := self.count) < 2:
            return None
        variance = max(0, n * self.squares - self.total**2) / (n * (n - 1))
        spread = _students_t(n - 1) * math.sqrt(variance / n)
        return self.value - spread, self.value + spread


@dataclass
class Ratio:
    """Of two sums over battles. What happens in a battle goes together, so battles are counted."""

    above: Mean = field(default_factory=Mean)
    below: Mean = field(default_factory=Mean)
    products: float = 0

    def add(self, above: float, below: float) -> None:
        self.above.add(above)
        self.below.add(below)
        self.products += above * below

    @property
    def value(self) -> float:
        return self.above.total / self.below.total if self.below.total else 0.0

    @property
    def interval(self) -> Interval | None:
        """By the delta method. None if there is too little to go on."""
        n, ratio = self.above.count, self.value
        if n < 2 or not self.below.total:
            return None
        misfit = self.above.squares - 2 * ratio * self.products + ratio**2 * self.below.squares
        spread = _students_t(n - 1) * math.sqrt(max(0.0, misfit) / (n * (n - 1))) / self.below.value
        return max(0.0, ratio - spread), ratio + spread


class Median(Counter[int]):
    """How often each number has come up."""

    @property
    def value(self) -> float:
        return (self._ranked((self.total() - 1) // 2) + self._ranked(self.total() // 2)) / 2

    @property
    def interval(self) -> Interval | None:
        """Between two of the numbers, chosen by the sign test. None if there are too few."""
        n = self.total()
        rank = math.floor((n - 1 - _Z * math.sqrt(n)) / 2)
        return (self._ranked(rank), self._ranked(n - 1 - rank)) if rank >= 0 else None

    def _ranked(self, rank: int) -> int:
        return min(a for a in self if sum(self[b] for b in self if b <= a) > rank)


def _students_t(freedom: int) -> float:
    """From a table where its series is poor, and otherwise good to 1%."""
    if freedom <= 3:
        return (12.706, 4.303, 3.182)[freedom - 1]
    first, second = (_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    return _Z + first / freedom + second / freedom**2

"""Running estimates, each with its 95% interval."""

import math
from dataclasses import dataclass
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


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
    def interval(self) -> tuple[float, float]:
        """Wilson's, which stays honest near 0 and 1."""
        n, p = self.battles, self.value
        centre = p + _Z**2 / (2 * n)
        spread = _Z * math.sqrt(p * (1 - p) / n + _Z**2 / (4 * n**2))
        scale = 1 + _Z**2 / n
        return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)

    def could_be(self, least: float, most: float) -> bool:
        """A miss counts only when the whole interval is outside."""
        low, high = self.interval
        return low <= most and high >= least


@dataclass
class Mean:
    count: int = 0
    total: int = 0
    squares: int = 0

    def add(self, number: int) -> None:
        self.count += 1
        self.total += number
        self.squares += number**2

    @property
    def value(self) -> float:
        return self.total / self.count

    @property
    def interval(self) -> tuple[float, float] | None:
        """None for a single number, which says nothing of its spread."""
        if (n := self.count) < 2:
            return None
        variance = (n * self.squares - self.total**2) / (n * (n - 1))
        spread = _students_t(n - 1) * math.sqrt(variance / n)
        return self.value - spread, self.value + spread


def _students_t(freedom: int) -> float:
    """From a table where its series is poor, and otherwise good to 1%."""
    if freedom <= 3:
        return (12.706, 4.303, 3.182)[freedom - 1]
    first, second = (_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    return _Z + first / freedom + second / freedom**2

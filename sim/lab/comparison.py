"""Whether one side is better than another: a sequential test on pairs of battles."""

import math
from typing import Literal

from sim.lab.estimates import Interval
from sim.lab.luck_fit import LuckFit, net_luck
from sim.lab.outcome import Outcome

#: How often equal sides may be called different, however long they play.
ERROR_RATE = 0.05
# The interval is at its tightest once the pairs' squares come to about eight times this.
_PRIOR_SQUARES = 1.5

Finding = Literal["better", "worse", "no difference", "undecided"]


class Comparison:
    """The share of the wins that side 0 takes from side 1, with the dice's part taken out."""

    def __init__(self, size: float) -> None:
        """Sides within `size` of an equal share count as no different."""
        self.size = size
        self.pairs = 0
        #: As they fell. A draw counts half.
        self.wins = 0.0
        self._lead = self._squares = 0.0
        self._luck = LuckFit()

    def add(self, *pair: Outcome) -> None:
        """Add the two battles of one seed."""
        wins = sum(outcome.share(min(outcome.seats)) for outcome in pair)
        lead, luck = wins / 2 - 0.5, net_luck(pair)
        earned = self._luck.earned(lead, luck)
        self.pairs += 1
        self.wins += wins
        self._lead += earned
        self._squares += earned**2
        self._luck.add(lead, luck)

    @property
    def share(self) -> float:
        return _clamped(0.5 + self._lead / max(1, self.pairs))

    @property
    def interval(self) -> Interval:
        """Robbins's normal mixture, which holds at every pair at once: stopping early is safe."""
        if not self.pairs:
            return 0.0, 1.0
        squares = self._squares + _PRIOR_SQUARES
        spread = math.sqrt(squares * math.log(squares / _PRIOR_SQUARES / ERROR_RATE**2))
        low, high = (0.5 + (self._lead + way * spread) / self.pairs for way in (-1, 1))
        return _clamped(low), _clamped(high)

    @property
    def finding(self) -> Finding:
        low, high = self.interval
        if low > 0.5 or high < 0.5:
            return "better" if low > 0.5 else "worse"
        return "no difference" if 0.5 - self.size < low and high < 0.5 + self.size else "undecided"


def _clamped(share: float) -> float:
    return min(1.0, max(0.0, share))

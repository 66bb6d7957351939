"""Whether one side is better than another: a sequential test on pairs of battles."""

import math
from typing import Literal

import numpy as np

from sim.geometry.shapes import Floats
from sim.lab.estimates import Interval
from sim.lab.outcome import Outcome
from sim.narration.luck import Kind

#: How often equal sides may be called different, however long they play.
ERROR_RATE = 0.05
# The interval is at its tightest once the pairs' squares come to about eight times this.
_PRIOR_SQUARES = 1.5
# Luck is believed to matter only as far as it outweighs this many pairs in which it did not.
_PRIOR_PAIRS = 20

Finding = Literal["better", "worse", "no difference", "undecided"]


class Comparison:
    """The share of the wins that side 0 takes from side 1, with the dice's part taken out.

    A pair's luck averages 0 whoever plays, and its weights come from earlier pairs alone, so taking
    it out narrows the interval and biases nothing.
    """

    def __init__(self, size: float) -> None:
        """Sides within `size` of an equal share count as no different."""
        self.size = size
        self.pairs = 0
        #: As they fell. A draw counts half.
        self.wins = 0.0
        self._lead = self._squares = 0.0
        self._luck_by_luck = np.zeros((len(Kind), len(Kind)))
        self._luck_by_lead = np.zeros(len(Kind))

    def add(self, *pair: Outcome) -> None:
        """Add the two battles of one seed."""
        wins, luck = 0.0, np.zeros(len(Kind))
        for outcome in pair:
            ours, theirs = sorted(outcome.seats)
            wins += outcome.share(ours)
            luck += np.subtract(ours.luck, theirs.luck)
        lead = wins / 2 - 0.5
        earned = lead - float(self._luck_weights() @ luck)
        self.pairs += 1
        self.wins += wins
        self._lead += earned
        self._squares += earned**2
        self._luck_by_luck += np.outer(luck, luck)
        self._luck_by_lead += luck * lead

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

    def _luck_weights(self) -> Floats:
        """Return what each kind of luck has been worth so far, by ridge regression."""
        spreads = self._luck_by_luck.diagonal() / max(1, self.pairs)
        # A kind that has seldom been rolled could otherwise get any weight at all.
        ridge = np.diag(_PRIOR_PAIRS * np.maximum(1, spreads))
        return np.asarray(np.linalg.solve(self._luck_by_luck + ridge, self._luck_by_lead))


def _clamped(share: float) -> float:
    return min(1.0, max(0.0, share))

"""Taking the dice's part out of the results of pairs of battles."""

from collections.abc import Iterable

import numpy as np

from sim.geometry.shapes import Floats
from sim.lab.fortune import TERMS
from sim.lab.outcome import Outcome

# Luck is believed to matter only as far as it outweighs this many pairs in which it did not.
_PRIOR_PAIRS = 20


def net_luck(pair: Iterable[Outcome]) -> Floats:
    """For each kind of luck, how much luckier bot 0 was than bot 1."""
    luck = np.zeros(TERMS)
    for outcome in pair:
        ours, theirs = sorted(outcome.seats)
        luck += np.subtract(ours.luck, theirs.luck)
    return luck


class LuckFit:
    """What each kind of luck has been worth so far, by ridge regression.

    A pair's luck averages 0 whoever plays, and its worth comes from earlier pairs alone, so taking
    it out lessens the noise and biases nothing.
    """

    def __init__(self) -> None:
        self._pairs = 0
        self._luck_by_luck = np.zeros((TERMS, TERMS))
        self._luck_by_lead = np.zeros(TERMS)

    def earned(self, lead: float, luck: Floats) -> float:
        """Return the part of a lead that its luck does not explain."""
        spreads = self._luck_by_luck.diagonal() / max(1, self._pairs)
        # A kind that has seldom been rolled could otherwise get any worth at all.
        ridge = np.diag(_PRIOR_PAIRS * np.maximum(1, spreads))
        worth = np.linalg.solve(self._luck_by_luck + ridge, self._luck_by_lead)
        return lead - float(worth @ luck)

    def add(self, lead: float, luck: Floats) -> None:
        self._pairs += 1
        self._luck_by_luck += np.outer(luck, luck)
        self._luck_by_lead += luck * lead

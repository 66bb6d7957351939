"""Climbing a very noisy slope in many dimensions at once, by simultaneous perturbation (SPSA)."""

import math

import numpy as np

from sim.battle.dice import keyed
from sim.geometry.shapes import Floats

#: A trial is planned without the results of this many before it. So they can all be under way at
#: once, and the climb is the same however many really are.
LAG = 32

# The share of the step that a lead of the usual size moves each coordinate by.
_GAIN = 0.02
# The gain begins to fall after about this many trials, or idle coordinates would wander far.
_SETTLING_TRIALS = 1000
# The answer is the average of this last share of the path.
_AVERAGED = 0.25
# A wary guess at the size of a lead, and how many trials it counts for.
_PRIOR_LEAD, _PRIOR_TRIALS = 0.5, 10


class Climb:
    """It starts at the origin. Each trial sets a point against its mirror image about the path."""

    def __init__(self, least: Floats, most: Floats, step: float, seed: int) -> None:
        self._least, self._most, self._step, self._seed = least, most, step, seed
        self._path = [np.zeros(len(least))]
        self._pull = np.zeros(len(least))
        self._squares = 0.0

    @property
    def trials(self) -> int:
        return len(self._path) - 1

    def rivals(self, trial: int) -> tuple[Floats, Floats]:
        """The points of a trial up to `LAG` ahead. They may be a step outside the bounds."""
        centre, offset = self._path[max(0, trial - LAG)], self._step * self._signs(trial)
        return centre + offset, centre - offset

    def add(self, lead: float) -> None:
        """Take the next trial's result: the first point's lead over the second, from -1 to 1."""
        pull = lead * self._signs(self.trials)
        self._pull += pull
        self._squares += lead**2
        squares = self._squares + _PRIOR_TRIALS * _PRIOR_LEAD**2
        usual_lead = math.sqrt(squares / (self.trials + 1 + _PRIOR_TRIALS))
        gain = _GAIN / math.sqrt(1 + self.trials / _SETTLING_TRIALS)
        moved = self._path[-1] + gain * self._step * pull / usual_lead
        self._path.append(np.clip(moved, self._least, self._most))

    @property
    def best(self) -> Floats:
        late = self._path[-math.ceil(_AVERAGED * len(self._path)) :]
        return np.asarray(np.mean(late, axis=0))

    @property
    def evidence(self) -> Floats:
        """That more is better, in standard errors: a standard normal where there is no effect."""
        return self._pull / (math.sqrt(self._squares) or 1)

    def _signs(self, trial: int) -> Floats:
        bits = [keyed(self._seed, "tune", trial, axis) % 2 for axis in range(len(self._least))]
        return np.where(bits, 1.0, -1.0)

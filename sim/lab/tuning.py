"""Improving a personality's weights by playing it against itself."""

import math
from collections.abc import Generator, Sequence
from statistics import fmean

import numpy as np
from msgspec.structs import replace

from sim.content.personalities import Personality
from sim.geometry.shapes import Floats
from sim.lab.dials import Dial
from sim.lab.luck_fit import LuckFit, net_luck
from sim.lab.outcome import Outcome
from sim.lab.series import Series, play_battles
from sim.lab.spsa import LAG, Climb
from sim.storage.tunings import Trial

# A margin says more than who won, but a rout should not count for much more than a clear win.
_CLEAR_MARGIN = 80


def trial_of(pair: Sequence[Outcome]) -> Trial:
    """The result of the two battles of one seed."""
    if failure := next(filter(None, (outcome.failure for outcome in pair)), None):
        return Trial(0.0, (), failure)
    margins = (outcome.margin(min(outcome.seats)) for outcome in pair)
    lead = fmean(math.tanh(margin / _CLEAR_MARGIN) for margin in margins)
    return Trial(round(lead, 4), tuple(net_luck(pair).round(3).tolist()))


class Tuning:
    """All that it knows comes from its trials, so adding those of an earlier run resumes that."""

    def __init__(
        self, series: Series, start: Personality, dials: Sequence[Dial], step: float
    ) -> None:
        """With a `step` of 0.5, weights are tried at 1.5 times their value, and at 1 / 1.5."""
        self.series, self.start, self.dials = series, start, dials
        self.trials: list[Trial] = []
        least = np.array([dial.shift(dial.smallest) for dial in dials])
        most = np.array([dial.shift(dial.largest) for dial in dials])
        self._climb = Climb(least, most, math.log1p(step), series.first_seed)
        self._luck = LuckFit()

    @property
    def battles(self) -> int:
        return 2 * len(self.trials)

    @property
    def best(self) -> Personality:
        return self._personality(self._climb.best)

    @property
    def evidence(self) -> list[float]:
        """For each dial, that more is better, in standard errors."""
        return [float(each) for each in self._climb.evidence]

    def rivals(self, trial: int) -> tuple[Personality, ...]:
        return tuple(map(self._personality, self._climb.rivals(trial)))

    def outcomes(self, battles: int, jobs: int) -> Generator[Outcome, None, None]:
        """Play on, up to so many battles in all. Add each pair's trial before taking the next."""
        numbers = range(self.battles, battles)
        games = ((self.series._replace(personalities=self.rivals(n // 2)), n) for n in numbers)
        return play_battles(games, min(jobs, len(numbers)), self.series.bots, most_ahead=2 * LAG)

    def add(self, trial: Trial) -> None:
        self.trials.append(trial)
        if trial.failure:
            self._climb.add(0.0)
            return
        luck = np.array(trial.luck)
        self._climb.add(self._luck.earned(trial.lead, luck))
        self._luck.add(trial.lead, luck)

    def _personality(self, shifts: Floats) -> Personality:
        tuned = {d.name: d.value(shift) for d, shift in zip(self.dials, shifts, strict=True)}
        return replace(self.start, weights=replace(self.start.weights, **tuned))

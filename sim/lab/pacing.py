"""The pacing of a series, and the targets that the core numbers are meant to meet."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sim.content.library import BASIC_SCENARIO
from sim.lab.estimates import Interval, Mean, Median, Rate, Ratio, Verdict, verdict
from sim.lab.outcome import Outcome

# A handful of battles may all give one number, which would pass for certainty about its mean.
_FEWEST_FOR_A_MEAN = 10

#: The least and the most that is wanted.
Target = tuple[float | None, float | None]

#: By scenario, then by measure.
TARGETS: Mapping[str, Mapping[str, Target]] = {
    BASIC_SCENARIO: {
        "median_turns": (6, 8),
        "early_action": (0.9, None),
        "drawn": (None, 0.05),
        "half_time_leader_wins": (0.6, 0.75),
        "fallen": (0.3, 0.7),
        "only_walked": (None, 0.3),
        "loot_variance": (None, 0.15),
        "discs_by_foot": (1.5, None),
        "scans": (1.5, None),
        "mean_doses": (2, None),
        "searches": (5, None),
        "bodies_looted": (0.5, None),
        "weapon_faults": (1, None),
        "anti_rad_used": (0.3, None),
        "grenade_thrown": (0.4, None),
        "gory_wounds": (0.4, None),
        "leaps": (0.25, None),
        "fights": (0.25, None),
    }
}

_WORDS = {
    "median_turns": "Median length in turns",
    "early_action": "Battles with a shot, search or scan by turn 2",
    "early_shot": "Battles with a shot by turn 3",
    "drawn": "Battles drawn",
    "half_time_leader_wins": "Won by the leader at half time",
    "fallen": "Figures down or dead at the end",
    "only_walked": "Activations that only walk",
    "idle": "Activations that are idle",
    "loot_variance": "Variance of the margin from searches' luck",
    "discs_by_foot": "Discs turned by foot a battle",
    "scans": "Scans a battle",
    "mean_doses": "Doses a battle",
    "searches": "Searches a battle",
    "bodies_looted": "Bodies looted a battle",
    "weapon_faults": "Weapon faults a battle",
    "doses": "Battles with a dose",
    "anti_rad_used": "Battles with Anti-Rad used",
    "grenade_thrown": "Battles with a grenade thrown, if one is bought",
    "gory_wounds": "Battles with a gory wound",
    "leaps": "Battles with a leap or jump",
    "fights": "Battles with close combat",
}


class Measure(NamedTuple):
    id: str
    words: str
    unit: Literal["share", "number"]
    value: float
    interval: Interval | None
    least: float | None
    most: float | None

    @property
    def verdict(self) -> Verdict | None:
        """None if it has no target."""
        if self.least is None and self.most is None:
            return None
        return verdict(self.interval, self.least, self.most)


_Estimate = tuple[Literal["share", "number"], float, Interval | None]


@dataclass
class Pacing:
    lengths: Median = field(default_factory=Median)
    turns: Mean = field(default_factory=Mean)
    _means: defaultdict[str, Mean] = field(default_factory=lambda: defaultdict(Mean))
    _rates: defaultdict[str, Rate] = field(default_factory=lambda: defaultdict(Rate))
    _ratios: defaultdict[str, Ratio] = field(default_factory=lambda: defaultdict(Ratio))

    def add(self, outcome: Outcome) -> None:
        counts = outcome.counts
        self.lengths[counts.turns] += 1
        self.turns.add(counts.turns)
        self._means["mean_doses"].add(counts.doses)
        for name in ("discs_by_foot", "scans", "searches", "bodies_looted", "weapon_faults"):
            self._means[name].add(getattr(counts, name))
        for name, share in _shares(outcome):
            self._rates[name].add(share)
        self._ratios["fallen"].add(counts.fallen, counts.figures)
        self._ratios["only_walked"].add(counts.only_walked, counts.activations)
        self._ratios["idle"].add(counts.idle, counts.activations)
        # Sides take every seat in turn, so the first seat's margin averages about 0, as luck does.
        margin = outcome.margin(outcome.seats[0])
        self._ratios["loot_variance"].add(counts.loot_luck**2, margin**2)

    def measures(self, scenario: str) -> list[Measure]:
        """Return those that some battle has given a value for."""
        targets, estimates = TARGETS.get(scenario, {}), dict(self._estimates())
        return [
            Measure(name, words, *estimates[name], *targets.get(name, (None, None)))
            for name, words in _WORDS.items()
            if name in estimates
        ]

    def _estimates(self) -> Iterator[tuple[str, _Estimate]]:
        enough = self.turns.count >= _FEWEST_FOR_A_MEAN
        if self.lengths:
            yield "median_turns", ("number", self.lengths.value, self.lengths.interval)
        for name, rate in self._rates.items():
            yield name, ("share", rate.value, rate.interval)
        for name, mean in self._means.items():
            ends = mean.interval if enough else None
            yield name, ("number", mean.value, ends and (max(0.0, ends[0]), ends[1]))
        for name, ratio in self._ratios.items():
            ends = ratio.interval if enough else None
            yield name, ("share", ratio.value, ends and (min(1.0, ends[0]), min(1.0, ends[1])))


def _shares(outcome: Outcome) -> Iterator[tuple[str, float]]:
    """Yield what one battle adds to each rate that it counts towards."""
    counts = outcome.counts
    yield "early_action", (counts.first_action_turn or 0) in (1, 2)
    yield "early_shot", (counts.first_shot_turn or 0) in (1, 2, 3)
    yield "drawn", len(outcome.best) > 1
    for name in ("doses", "anti_rad_used", "gory_wounds", "leaps", "fights"):
        yield name, bool(getattr(counts, name))
    if counts.grenades_bought:
        yield "grenade_thrown", bool(counts.grenades_thrown)
    if counts.half_time_leader:
        yield "half_time_leader_wins", outcome.share(outcome.seats[counts.half_time_leader - 1])

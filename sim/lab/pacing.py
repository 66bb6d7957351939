"""What happens in a battle, counted; and the pacing that the core numbers are meant to give."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sim.battle import events as ev
from sim.battle.state import State
from sim.lab.estimates import Interval, Mean, Median, Rate, Verdict, verdict

_EARLY_TURN = 3
# A handful of battles may all give one number, which would pass for certainty about its mean.
_FEWEST_FOR_A_MEAN = 10


class Counts(NamedTuple):
    turns: int
    first_shot_turn: int | None
    figures: int
    #: Down or dead at the end.
    fallen: int
    searches: int
    scans: int
    bodies_looted: int
    weapon_faults: int
    doses: int
    anti_rad_used: int
    gory_wounds: int
    leaps: int
    fights: int


def count(state: State, events: Sequence[ev.Event]) -> Counts:
    kinds = Counter(map(type, events))
    # The last gang standing searches for nothing, after the last activation.
    last = max((n for n, e in enumerate(events) if isinstance(e, ev.ActivationEnded)), default=0)
    return Counts(
        turns=state.turn,
        first_shot_turn=_first_shot_turn(events),
        figures=len(state.figures),
        fallen=sum(figure.status in ("down", "dead") for figure in state.figures.values()),
        searches=sum(isinstance(e, ev.Searched) for e in events[:last]),
        scans=kinds[ev.Scanned],
        bodies_looted=kinds[ev.BodyLooted],
        weapon_faults=sum(isinstance(e, ev.WeaponProblem) and e.result != "fine" for e in events),
        doses=kinds[ev.Irradiated],
        anti_rad_used=kinds[ev.AntiRadUsed],
        gory_wounds=sum(isinstance(e, ev.WoundRolled) and e.gory for e in events),
        leaps=sum(
            isinstance(e, ev.AbilityChecked) and e.purpose in ("leap", "jump") for e in events
        ),
        fights=kinds[ev.Fought],
    )


def _first_shot_turn(events: Sequence[ev.Event]) -> int | None:
    turn = 0
    for event in events:
        if isinstance(event, ev.TurnStarted):
            turn = event.turn
        elif isinstance(event, ev.Shot):
            return turn
    return None


class Measure(NamedTuple):
    id: str
    words: str
    unit: Literal["share", "number"]
    value: float
    interval: Interval | None
    least: float | None = None
    most: float | None = None

    @property
    def verdict(self) -> Verdict:
        return verdict(self.interval, self.least, self.most)


# The field of `Counts`, its words, and the least that is wanted.
_MEANS = (
    ("searches", "Searches", 5),
    ("scans", "Scans", 1),
    ("bodies_looted", "Bodies looted", 0.5),
    ("weapon_faults", "Weapon faults", 1),
)
_SHARES = (
    ("doses", "a dose", 0.25),
    ("anti_rad_used", "Anti-Rad used", 0.1),
    ("gory_wounds", "a gory wound", 0.4),
    ("leaps", "a leap or jump", 0.25),
    ("fights", "close combat", 0.25),
)


@dataclass
class Pacing:
    lengths: Median = field(default_factory=Median)
    means: defaultdict[str, Mean] = field(default_factory=lambda: defaultdict(Mean))
    battles_with: defaultdict[str, Rate] = field(default_factory=lambda: defaultdict(Rate))

    def add(self, counts: Counts, *, drawn: bool) -> None:
        early = counts.first_shot_turn is not None and counts.first_shot_turn <= _EARLY_TURN
        share = counts.fallen / max(1, counts.figures)
        others = {"early_shot": early, "drawn": drawn, "share_fallen": share}
        self.lengths[counts.turns] += 1
        for name, number in (counts._asdict() | others).items():
            self.means[name].add(number or 0)
            self.battles_with[name].add(bool(number))

    def mean(self, name: str) -> float:
        return self.means[name].value if self.lengths else 0.0

    def measures(self) -> list[Measure]:
        """None at all, until there has been a battle."""
        if not self.lengths:
            return []
        median = self.lengths.value, self.lengths.interval
        early = f"Battles with a shot by turn {_EARLY_TURN}"
        fallen = "Figures down or dead at the end"
        rows = [
            Measure("median_turns", "Median length in turns", "number", *median, 6, 8),
            Measure("early_shot", early, "share", *self._share("early_shot"), least=0.9),
            Measure("drawn", "Battles drawn", "share", *self._share("drawn"), most=0.05),
            Measure("fallen", fallen, "share", *self._fallen(), 0.3, 0.7),
        ]
        for name, words, least in _MEANS:
            rows.append(Measure(name, f"{words} a battle", "number", *self._mean(name), least))
        for name, words, least in _SHARES:
            rows.append(Measure(name, f"Battles with {words}", "share", *self._share(name), least))
        return rows

    def _share(self, name: str) -> tuple[float, Interval]:
        return self.battles_with[name].value, self.battles_with[name].interval

    def _mean(self, name: str) -> tuple[float, Interval | None]:
        mean = self.means[name]
        if mean.interval is None or mean.count < _FEWEST_FOR_A_MEAN:
            return mean.value, None
        return mean.value, (max(0.0, mean.interval[0]), mean.interval[1])

    def _fallen(self) -> tuple[float, Interval | None]:
        """Of all figures. Those in one battle fall together, so the spread is that of battles."""
        value = self.means["fallen"].total / max(1, self.means["figures"].total)
        mean, interval = self._mean("share_fallen")
        if interval is None:
            return value, None
        spread = interval[1] - mean
        return value, (max(0.0, value - spread), min(1.0, value + spread))

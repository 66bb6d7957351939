"""What happens in a battle, counted; and the pacing that the core numbers are meant to give."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sim.battle import events as ev
from sim.battle.state import State

_EARLY_TURN = 3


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
    least: float | None = None
    most: float | None = None

    @property
    def holds(self) -> bool:
        return (self.least or 0) <= self.value <= (math.inf if self.most is None else self.most)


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
    #: How many battles had each length.
    lengths: Counter[int] = field(default_factory=Counter)
    totals: Counter[str] = field(default_factory=Counter)
    battles_with: Counter[str] = field(default_factory=Counter)

    def add(self, counts: Counts, *, drawn: bool) -> None:
        early = counts.first_shot_turn is not None and counts.first_shot_turn <= _EARLY_TURN
        self.lengths[counts.turns] += 1
        for name, number in (counts._asdict() | {"early_shot": early, "drawn": drawn}).items():
            self.totals[name] += number or 0
            self.battles_with[name] += bool(number)

    def mean(self, name: str) -> float:
        return self.totals[name] / max(1, self.lengths.total())

    def measures(self) -> list[Measure]:
        """None at all, until there has been a battle."""
        if not (battles := self.lengths.total()):
            return []
        early = f"Battles with a shot by turn {_EARLY_TURN}"
        fallen = self.totals["fallen"] / max(1, self.totals["figures"])
        rows = [
            Measure("median_turns", "Median length in turns", "number", self._median(), 6, 8),
            Measure("early_shot", early, "share", self.mean("early_shot"), least=0.9),
            Measure("drawn", "Battles drawn", "share", self.mean("drawn"), most=0.05),
            Measure("fallen", "Figures down or dead at the end", "share", fallen, 0.3, 0.7),
        ]
        for name, words, least in _MEANS:
            rows.append(Measure(name, f"{words} a battle", "number", self.mean(name), least))
        for name, words, least in _SHARES:
            share = self.battles_with[name] / battles
            rows.append(Measure(name, f"Battles with {words}", "share", share, least))
        return rows

    def _median(self) -> float:
        def length_ranked(rank: int) -> int:
            lengths = self.lengths
            return min(t for t in lengths if sum(lengths[s] for s in lengths if s <= t) > rank)

        battles = self.lengths.total()
        return (length_ranked((battles - 1) // 2) + length_ranked(battles // 2)) / 2

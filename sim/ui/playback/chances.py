"""Each gang's chance to win, from the first turn of a battle to the last."""

from collections.abc import Iterable
from typing import NamedTuple

from sim.ai.evaluation.win_chance import forecast, standing_of
from sim.battle.apply import apply
from sim.battle.events import Awaited, BattleEnded, Event
from sim.battle.rules.scoring import leaders
from sim.battle.state import State

# Past this chance, a battle is as good as over.
_DECIDED = 0.95


class Sample(NamedTuple):
    #: In turns from 0, each shared out among the figures that act in it.
    when: float
    #: How many events had gone by.
    events: int
    chances: dict[str, float]


def chances_of(state: State) -> dict[str, float]:
    standing = standing_of(state)
    return {gang: forecast(standing, gang).chance for gang in standing.features}


class Chances:
    """There is a sample after each activation."""

    def __init__(self) -> None:
        self.samples: list[Sample] = []
        self._events = 0

    @classmethod
    def of(cls, start: State, events: Iterable[Event]) -> "Chances":
        chances, state = cls(), start.copy()
        for event in events:
            apply(state, event)
            chances.on_event(state, event)
        return chances

    @property
    def decided(self) -> bool:
        return any(max(sample.chances.values()) >= _DECIDED for sample in self.samples[-1:])

    def after(self, events: int) -> "Chances":
        """As they stood after so many of the events."""
        earlier = Chances()
        earlier.samples = [sample for sample in self.samples if sample.events <= events]
        earlier._events = events
        return earlier

    def on_event(self, state: State, event: Event) -> None:
        self._events += 1
        if isinstance(event, BattleEnded):
            best = leaders(event.scores)
            shares = {gang: (gang in best) / len(best) for gang in event.scores}
            self.samples.append(Sample(state.turn, self._events, shares))
        elif isinstance(event, Awaited) and state.turn and not state.active:
            acted = sum(figure.acted for figure in state.figures.values())
            ready = sum(figure.ready for figure in state.figures.values())
            when = state.turn - 1 + acted / max(1, acted + ready)
            when = max([when, *(sample.when for sample in self.samples[-1:])])
            self.samples.append(Sample(when, self._events, chances_of(state)))

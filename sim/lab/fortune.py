"""Each gang's luck in a battle, as numbers that average 0 whoever plays."""

from collections.abc import Sequence

import numpy as np

from sim.battle import events as ev
from sim.battle.apply import apply
from sim.battle.setup import Setup
from sim.battle.state import Figure, State
from sim.geometry.shapes import Floats
from sim.narration.luck import Kind, chances_to_fall, luck

_STAKES = 4
#: How many numbers there are.
TERMS = len(Kind) + _STAKES


def fortunes(setup: Setup, events: Sequence[ev.Event]) -> dict[str, tuple[float, ...]]:
    """Return how far each kind of roll beat its average, and then its luck in staying on its feet.

    The same roll matters far more against a hero or a bearer, so that is weighed in several ways.
    """
    rolls, falls = luck(State.of(setup), events), _falls(setup, events)
    return {
        gang: (*(tally.got - tally.expected for tally in kinds.values()), *falls[gang].tolist())
        for gang, kinds in rolls.items()
    }


def _falls(setup: Setup, events: Sequence[ev.Event]) -> dict[str, Floats]:
    state = State.of(setup)
    totals = {gang: np.zeros(_STAKES) for gang in state.gangs}
    at_risk: dict[str, Floats] = {}
    for event in events:
        if isinstance(event, ev.Commanded):
            at_risk = {}
            for figure, chance in chances_to_fall(state, event.command):
                at_risk[figure.id] = _stakes(state, figure)
                totals[figure.gang] += chance * at_risk[figure.id]
        elif isinstance(event, ev.StatusChanged) and event.by and event.figure in at_risk:
            totals[state.figures[event.figure].gang] -= at_risk.pop(event.figure)
        apply(state, event)
    return totals


def _stakes(state: State, figure: Figure) -> Floats:
    caches = sum(cache.carrier == figure.id for cache in state.caches.values())
    left = (state.setup.last_turn - state.turn + figure.ready) / state.setup.last_turn
    dearest = max(1, *(quality.cost for quality in state.rules.qualities.values()))
    return np.array([1, caches, left, left * state.quality(figure).cost / dearest])

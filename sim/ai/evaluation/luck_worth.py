"""What the dice and the discs were worth to each gang, in the AI's victory points."""

from collections.abc import Iterable, Iterator

from sim.ai.evaluation.valuation import Valuation
from sim.battle import events as ev
from sim.battle.apply import apply
from sim.battle.rules import radiation, shooting
from sim.battle.state import Figure, State
from sim.content.personalities import Weights
from sim.narration.luck import chances_to_fall
from sim.narration.moments import fells, worth_of


def luck_worth(start: State, events: Iterable[ev.Event], weights: Weights) -> dict[str, float]:
    """Count each shot, fight, search and disc as what came of it, less what was to be expected.

    So a miss at a bearer counts for more than one at a straggler, and each total averages 0.
    """
    state, totals = start.copy(), dict.fromkeys(start.gangs, 0.0)
    at_risk: dict[str, float] = {}
    walker: Figure | None = None
    for event in events:
        if isinstance(event, ev.Commanded | ev.TurnStarted):
            at_risk, walker = {}, None
        for figure, chance in _risks(state, event):
            at_risk[figure.id] = Valuation(state, figure.gang, weights).figure(figure)
            totals[figure.gang] += chance * at_risk[figure.id]
        match event:
            case ev.Moved():
                walker = state.figures[event.figure]
            case ev.StatusChanged() if fells(event) and event.by:
                totals[state.figures[event.figure].gang] -= at_risk.pop(event.figure, 0)
            case ev.Searched():
                figure = state.figures[event.figure]
                totals[figure.gang] -= Valuation(state, figure.gang, weights).search(figure)
            case ev.LootFound():
                totals[state.figures[event.figure].gang] += worth_of(state, event)
            case ev.DiscTurned() if walker:
                disc = state.discs[event.disc]
                harm = Valuation(state, walker.gang, weights).if_hot(walker, disc)
                totals[walker.gang] += (radiation.hot_chance(state, disc) - event.hot) * harm
        apply(state, event)
    return totals


def _risks(state: State, event: ev.Event) -> Iterator[tuple[Figure, float]]:
    if isinstance(event, ev.Commanded):
        yield from chances_to_fall(state, event.command)
    elif isinstance(event, ev.Shot) and event.overwatch:
        shooter, target = state.figures[event.figure], state.figures[event.target]
        burst = shooting.burst_fired(state, event)
        yield target, shooting.shot_odds(state, shooter, target, burst).fell

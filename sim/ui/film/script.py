"""Which events of a log a film shows, and where on the table each happens. Draws nothing."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sim.battle import events as ev
from sim.battle.apply import apply
from sim.battle.setup import Setup
from sim.battle.state import State
from sim.geometry.shapes import Point

_HIGHLIGHTS = (
    ev.Shot, ev.Fought, ev.Finished, ev.GrenadeThrown, ev.Irradiated,
    ev.CacheTaken, ev.PrizeTaken, ev.PrizeSecured, ev.GangWithdrew, ev.BattleEnded,
)  # fmt: skip


class Step(NamedTuple):
    event: ev.Event
    #: The others are applied between two frames.
    shown: bool
    #: What the camera should have in view, the most telling first.
    places: tuple[Point, ...]


class Script(NamedTuple):
    setup: Setup
    #: From the start of the log to the end of the film.
    steps: list[Step]


def turns_begun(events: Sequence[ev.Event]) -> int:
    return max((event.turn for event in events if isinstance(event, ev.TurnStarted)), default=0)


def script_of(events: Sequence[ev.Event], turns: range, *, highlights: bool = False) -> Script:
    """The set-up is turn 0. Highlights are the activations with an attack, a dose or a prize."""
    started = events[0]
    assert isinstance(started, ev.BattleStarted)
    state, steps = State.of(started.setup), list[Step]()
    for group in _activations(events):
        if isinstance(group[0], ev.TurnStarted) and group[0].turn >= turns.stop:
            break
        wanted = not highlights or any(isinstance(event, _HIGHLIGHTS) for event in group)
        for event in group:
            apply(state, event)
            steps.append(Step(event, wanted and state.turn in turns, _places(state, event)))
    return Script(started.setup, steps)


def _activations(events: Sequence[ev.Event]) -> Iterator[list[ev.Event]]:
    """Each activation, and each stretch between two. A turn always begins a new one."""
    group: list[ev.Event] = []
    for event in events:
        if group and (
            isinstance(event, ev.TurnStarted) or isinstance(group[-1], ev.ActivationEnded)
        ):
            yield group
            group = []
        group.append(event)
    yield group


def _places(state: State, event: ev.Event) -> tuple[Point, ...]:
    match event:
        case ev.Moved():
            return event.path[::-1]
        case ev.Shot() | ev.Fought() | ev.Finished():
            return state.figures[event.figure].at, state.figures[event.target].at
        case ev.GrenadeThrown():
            return event.to, state.figures[event.figure].at
        case ev.GrenadeExploded():
            return (event.at,)
        case ev.DiscTurned():
            return (state.discs[event.disc].at,)
        case ev.ActivationEnded() | ev.ReactionTested() | ev.Panicked() | ev.OverwatchEnded():
            # A whole gang may test its nerve at once, and none of these is worth a cut.
            return ()
    figure = state.figures.get(getattr(event, "figure", ""))
    return (figure.at,) if figure else ()

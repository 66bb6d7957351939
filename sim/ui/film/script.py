"""Which events of a log a film shows, and where on the table each happens. Draws nothing."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from sim.battle import events as ev
from sim.battle.apply import apply
from sim.battle.setup import Setup
from sim.battle.state import State
from sim.geometry.shapes import Point

_HIGHLIGHTS = (
    ev.Shot, ev.Fought, ev.Finished, ev.GrenadeThrown, ev.Irradiated, ev.DiscTurned,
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
    """The set-up is turn 0. Highlights are the activations with an attack, a disc or a prize."""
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


def last_moment(script: Script) -> Script:
    """Show only the last activation that is a highlight; or with none, the last of all."""
    groups = list(_activations([step.event for step in script.steps]))
    ends = list(accumulate(map(len, groups)))
    highlights = (n for n, group in enumerate(groups) if any(map(_is_moment, group)))
    moves = (n for n, group in enumerate(groups) if any(isinstance(e, ev.Moved) for e in group))
    last = max(highlights, default=max(moves, default=len(groups) - 1))
    first, steps = ends[last] - len(groups[last]), script.steps[: ends[last]]
    return Script(script.setup, [s._replace(shown=n >= first) for n, s in enumerate(steps)])


def _is_moment(event: ev.Event) -> bool:
    return isinstance(event, _HIGHLIGHTS) and not isinstance(event, ev.BattleEnded)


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
        case ev.Blasted():
            return (event.at,)
        case ev.DiscTurned():
            return (state.discs[event.disc].at,)
        case ev.ActivationEnded() | ev.ReactionTested() | ev.Panicked() | ev.OverwatchEnded():
            # A whole gang may test its nerve at once, and none of these is worth a cut.
            return ()
    figure = state.figures.get(getattr(event, "figure", ""))
    return (figure.at,) if figure else ()

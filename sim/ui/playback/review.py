"""A person's costliest decisions in a finished battle, judged by what could be known then."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sim.ai.bots.review import regret
from sim.battle.apply import apply
from sim.battle.commands import Action, Command, Dig, LootBody, Move, Search
from sim.battle.events import Commanded, Event
from sim.battle.state import State
from sim.battle.view import View
from sim.geometry.shapes import path_length
from sim.narration.commands import label
from sim.ui.playback.explanations import Explanation, explanation_of

_MOST = 3
# A smaller difference is within what the AI itself could be out by.
_WORTH_TELLING = 5.0
_ERRANDS: dict[type, str] = {Dig: " to dig", Search: " to search", LootBody: " to loot"}


class Mistake(NamedTuple):
    #: How many of the events came before it.
    position: int
    state: State
    figure: str
    command: Command
    #: What was done, in words.
    told: str
    points: float
    better: Explanation


class Review:
    """It takes a second or two, so it is done a command at a time."""

    def __init__(self, start: State, events: Sequence[Event], gang: str) -> None:
        self._work = _judged(start.copy(), events, gang)
        # The worst of each activation, by its turn and figure.
        self._worst: dict[tuple[int, str], Mistake] = {}
        self.done = False

    @property
    def mistakes(self) -> list[Mistake]:
        return sorted(self._worst.values(), key=lambda mistake: -mistake.points)[:_MOST]

    def work(self) -> None:
        try:
            mistake = next(self._work)
        except StopIteration:
            self.done = True
            return
        if mistake:
            key = mistake.state.turn, mistake.figure
            self._worst[key] = max(self._worst.get(key, mistake), mistake, key=lambda m: m.points)


def _judged(state: State, events: Sequence[Event], gang: str) -> Iterator[Mistake | None]:
    for position, event in enumerate(events):
        # What the AI played for the person came with a reason.
        if isinstance(event, Commanded) and event.gang == gang and not event.reason:
            yield _mistake(state.copy(), position, gang, event.command, events[position + 1 :])
        apply(state, event)


def _mistake(
    state: State, position: int, gang: str, command: Command, later: Sequence[Event]
) -> Mistake | None:
    found = regret(View(state, gang, (), None, luck=0, logged_bytes=0), command)
    if not found or found.points < _WORTH_TELLING or not isinstance(command, Action):
        return None
    figure, told = state.figures[command.figure], label(state, command)
    if isinstance(command, Move):
        told = f"Walk {path_length((figure.at, *command.path)):.0f} cm"
        then = next((e.command for e in later if isinstance(e, Commanded)), None)
        told += _ERRANDS.get(type(then), "")
    better = explanation_of(state, Commanded(gang, *found.better[:2]))
    told = f"{figure.name}: {told}"
    return Mistake(position, state, figure.id, command, told, found.points, better)

"""A battle told from its events alone."""

from collections.abc import Iterable, Iterator

from sim.battle.apply import apply
from sim.battle.events import Commanded, Event
from sim.battle.setup import Setup
from sim.battle.state import State
from sim.narration.lines import Line, describe
from sim.narration.reasons import explain_reason, is_news


class Storyteller:
    """Keeps its own state, so that each event is told as things stood when it happened."""

    def __init__(self, setup: Setup) -> None:
        self._state = State.of(setup)
        self._last_reason: str | None = None

    def tell(self, events: Iterable[Event]) -> Iterator[Line | str]:
        """A line for each event that has one, and a plain sentence for each bot's reason."""
        for event in events:
            apply(self._state, event)
            if not isinstance(event, Commanded):
                if line := describe(self._state, event):
                    yield line
            elif (
                self._state.turn
                and is_news(event)
                and (reason := explain_reason(self._state, event))
            ):
                # A move that is interrupted goes on for the reason that it began.
                if reason != self._last_reason or not self._state.active:
                    yield reason
                self._last_reason = reason

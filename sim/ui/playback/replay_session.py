"""A session that only shows a log again."""

from bisect import bisect_right
from collections.abc import Sequence

from sim.battle.apply import apply
from sim.battle.engine import Battle
from sim.battle.events import Awaited, BattleEnded, Event
from sim.battle.setup import Setup
from sim.battle.state import State
from sim.ui.playback.bot_runner import InstantBotRunner
from sim.ui.playback.session import Session
from sim.ui.playback.story import Story

# Each holds the story so far, so one for every command of a very long log would fill the memory.
_MOST_BOOKMARKS = 400


class ReplaySession(Session):
    """No bot is asked, and nobody plays, whoever did at the time. It opens at the first stop."""

    def __init__(self, events: Sequence[Event]) -> None:
        #: The lengths of the log at which it can stand: after the opening, and each command.
        self.stops = [n for n, e in enumerate(events, 1) if isinstance(e, Awaited | BattleEnded)]
        self._whole = Battle.resume(events)
        kept = set(self.stops[:: 1 + len(self.stops) // _MOST_BOOKMARKS])
        self._bookmarks = _bookmarks(self._whole.state.setup, events, kept)
        #: The stop at the end of the command on show.
        self.position = self.stops[0]
        super().__init__(Battle.resume(events[: self.position]), InstantBotRunner())

    @property
    def people(self) -> list[str]:
        return []

    @property
    def events(self) -> Sequence[Event]:
        return self._whole.events

    @property
    def events_so_far(self) -> Sequence[Event]:
        return self.events[: self.position]

    @property
    def hotspots(self) -> tuple[str, ...]:
        """None of a battle that has not ended, since its save can still be played on."""
        return self._whole.fate.hotspots if self._whole.result else ()

    @property
    def awaits_person(self) -> bool:
        return False

    @property
    def at_end(self) -> bool:
        return self.caught_up and self.position == self.stops[-1]

    @property
    def halted(self) -> bool:
        return super().halted or self.at_end

    @property
    def result(self) -> BattleEnded | None:
        return self._whole.result if self.at_end else None

    def seek(self, position: int) -> None:
        """Stand at the last stop at or before a length of the log, or else at the first."""
        self.position = self.stops[max(0, bisect_right(self.stops, position) - 1)]
        mark = max(stop for stop in self._bookmarks if stop <= self.position)
        state, story = self._bookmarks[mark][0].copy(), self._bookmarks[mark][1].copy()
        for event in self.events[mark : self.position]:
            apply(state, event)
            story.add_event(state, event)
        self._jump(state, story)

    def update(self, dt_s: float) -> list[Event]:
        if self.halted:
            self._seeking_shot = False
            return []
        if self.caught_up:
            stop = self.stops[bisect_right(self.stops, self.position)]
            self._unshown += self.events[self.position : stop]
            self.position = stop
        return self._show(dt_s * self.speed)


def _bookmarks(
    setup: Setup, events: Sequence[Event], stops: set[int]
) -> dict[int, tuple[State, Story]]:
    """How things stood at some stops, so that a seek takes as long at the end as at the start."""
    state, story, found = State.of(setup), Story(), {}
    for length, event in enumerate(events, 1):
        apply(state, event)
        story.add_event(state, event)
        if length in stops:
            found[length] = state.copy(), story.copy()
    return found

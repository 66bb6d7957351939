"""The battle so far, in words."""

import copy
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from sim.battle import events as ev
from sim.battle.apply import apply
from sim.battle.setup import HUMAN
from sim.battle.state import State
from sim.narration import deeds
from sim.narration.lines import Line, describe
from sim.narration.reasons import is_news
from sim.ui.playback.explanations import Explanation, explanation_of


class Entry(NamedTuple):
    line: Line
    #: Of the line's dice.
    sides: int
    #: What they had to show, before any modifier.
    needed: int | None = None


@dataclass
class Deed:
    """A whole shot, fight or search. Only the newest still grows."""

    events: list[ev.Event]
    entries: list[Entry]
    summary: Line
    #: Why a bot did it.
    reason: str | None = None


class Story:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.deeds: list[Deed] = []
        #: Why a bot did the last thing that it gave a reason for.
        self.explanation: Explanation | None = None
        # That of the activation under way, and of the command that has yet to come to a deed.
        self._plan: Explanation | None = None
        self._pending: Explanation | None = None
        #: The state after the first event told, and every event since: enough to go over it again.
        self.start: State | None = None
        self.events: list[ev.Event] = []

    @classmethod
    def of(cls, events: Iterable[ev.Event], position: State | None = None) -> "Story":
        """The story of a whole log, or of the events that follow a position."""
        story, state = cls(), position and position.copy()
        for event in events:
            if isinstance(event, ev.BattleStarted):
                state = State.of(event.setup)
            if state is not None:
                apply(state, event)
                story.add_event(state, event)
        return story

    def copy(self) -> "Story":
        """One that can go on separately. Finished deeds never change, so they are shared."""
        twin = copy.copy(self)
        twin.entries, twin.events = [*self.entries], [*self.events]
        newest = (replace(d, events=[*d.events], entries=[*d.entries]) for d in self.deeds[-1:])
        twin.deeds = [*self.deeds[:-1], *newest]
        return twin

    def add_event(self, state: State, event: ev.Event) -> None:
        """Add an event that has just been applied."""
        if self.start is None:
            self.start = state.copy()
        else:
            self.events.append(event)
        if isinstance(event, ev.Commanded):
            self._note_explanation(state, event)
        elif isinstance(event, ev.ActivationEnded | ev.TurnStarted):
            self._plan = self._pending = None
        if line := describe(state, event):
            self._add(state, event, line)

    def _note_explanation(self, state: State, event: ev.Commanded) -> None:
        """A bot's command with no new reason is a further step of its plan."""
        if is_news(event):
            self.explanation = self._plan = explanation_of(state, event)
        elif not state.active or (
            not event.reason and state.setup.side(event.gang).player == HUMAN
        ):
            self._plan = None
        self._pending = self._plan

    def _add(self, state: State, event: ev.Event, line: Line) -> None:
        if not self.deeds or not deeds.follows_on(self.deeds[-1].events[0], event):
            self.deeds.append(Deed([], [], line))
            if self._pending and self._pending.gang == line.gang:
                self.deeds[-1].reason, self._pending = self._pending.text, None
        deed = self.deeds[-1]
        deed.events.append(event)
        entry = Entry(line, deeds.die_sides(state, deed.events), deeds.needed(state, event))
        self.entries.append(entry)
        deed.entries.append(entry)
        deed.summary = deeds.summary(state, deed.events, [entry.line for entry in deed.entries])

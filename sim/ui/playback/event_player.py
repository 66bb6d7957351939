"""Events being shown one after another, at the watcher's pace. It decides and draws nothing."""

import math
from collections import deque
from collections.abc import Callable
from itertools import takewhile

from sim.battle.apply import apply
from sim.battle.events import Commanded, Event, Moved, Shot
from sim.battle.state import State
from sim.geometry.shapes import path_length
from sim.ui.playback.event_timing import GLIDE_S, EventTiming, is_quiet
from sim.ui.playback.story import Story

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0)


class EventPlayer:
    def __init__(self, state: State, story: Story) -> None:
        #: What is on show, which trails the battle while events are animated.
        self.state = state
        self.story = story
        self.timing: EventTiming | None = None
        #: Goes up whenever `state` changes, so that what is worked out from it can be kept.
        self.revision = 0
        #: Called after each undo or seek, which replaces `state` and `story`.
        self.on_jump: Callable[[], object] = lambda: None
        #: Called with each event as it comes on show, while `state` is just as it left it.
        self.on_event: Callable[[Event], object] = lambda _: None
        #: Called with each walk that is not waited for.
        self.on_glide: Callable[[Moved], object] = lambda _: None
        self.speed = 1.0
        #: How much faster than that the battle goes, for having little at stake.
        self.haste = 1.0
        self._gliding_s = 0.0
        self.paused = False
        self.stepping = False
        self._seeking_shot = False
        self._unshown: deque[Event] = deque()

    @property
    def caught_up(self) -> bool:
        return self.timing is None and not self._unshown

    @property
    def halted(self) -> bool:
        return self.paused and not self.stepping

    @property
    def skipping(self) -> bool:
        """Whether events are passing unseen."""
        return self._seeking_shot

    def toggle_pause(self) -> None:
        self.paused, self.stepping, self._seeking_shot = not self.paused, False, False

    def step(self) -> None:
        """Pause, once the command being shown, or else the next, has been shown to its end."""
        self.paused = self.stepping = True
        self._seeking_shot = False

    def skip_to_shot(self) -> None:
        """Show nothing until the next shot. If paused, show that and pause again."""
        self._seeking_shot, self.stepping = True, self.paused

    def change_speed(self, steps: int) -> None:
        """To the next of the `SPEEDS` up, or down."""
        beyond = [speed for speed in SPEEDS[::steps] if (speed - self.speed) * steps > 0]
        self.speed = beyond[0] if beyond else self.speed

    def _jump(self, state: State, story: Story) -> None:
        self.state, self.story, self.timing = state, story, None
        self.stepping = self._seeking_shot = False
        self._unshown.clear()
        self.revision += 1
        self.on_jump()

    def _show(self, time_s: float) -> list[Event]:
        """Let time pass. Gives the events that came on show."""
        shown, time_s = [], math.inf if self.skipping else time_s * self.haste
        self._gliding_s = max(0.0, self._gliding_s - time_s)
        while not self.caught_up:
            if self.timing is None:
                shown.append(event := self._unshown.popleft())
                self._apply(event)
                self.timing = self._timing_of(event)
                self.revision += 1
                if self._seeking_shot and isinstance(event, Shot):
                    self._seeking_shot, time_s = False, 0
            self.timing.elapsed_s += time_s
            time_s = self.timing.elapsed_s - self.timing.duration_s
            if time_s < 0:
                break
            self.timing = None
        self.stepping &= self._seeking_shot or not self.caught_up
        return shown

    @property
    def _hurried(self) -> bool:
        return False

    def _timing_of(self, event: Event) -> EventTiming:
        """Hurried walks overlap. Whatever is worth seeing waits until they have ended."""
        if not self._hurried:
            return EventTiming.of(event)
        rest = takewhile(lambda later: not isinstance(later, Commanded), self._unshown)
        quiet = all(map(is_quiet, (event, *rest)))
        if isinstance(event, Commanded) and not quiet:
            return EventTiming(event, self._gliding_s)
        if isinstance(event, Moved) and quiet and not self.skipping and path_length(event.path):
            self.on_glide(event)
            self._gliding_s = GLIDE_S
            return EventTiming(event, 0)
        brief = is_quiet(event) and not isinstance(event, Moved)
        return EventTiming(event, 0) if brief else EventTiming.of(event)

    def _apply(self, event: Event) -> None:
        apply(self.state, event)
        self.story.add_event(self.state, event)
        self.on_event(event)

"""A script as frames, one at a time."""

import math
from collections.abc import Iterator
from itertools import repeat
from typing import NamedTuple

from PIL import Image

from sim.ui.film.framing import cut_to
from sim.ui.film.renderer import FilmRenderer
from sim.ui.film.script import Script
from sim.ui.playback.event_timing import EventTiming

_TITLE_S = 2.0
# Time to see the last dice land.
_TAIL_S = 0.5
_ENDING_S = 3.0


class Style(NamedTuple):
    size_px: tuple[int, int]
    fps: int
    #: Against the window's ordinary pace.
    speed: float
    #: In the camera's steps, from the whole table.
    zoom: int


class Frames:
    """A title card, the takes that are shown, and a closing card."""

    def __init__(self, script: Script, style: Style) -> None:
        self._script = script
        self._style = style
        #: Of the battle's time, in each frame.
        self._step_s = style.speed / style.fps

    def __len__(self) -> int:
        action_s = 0.0
        for take in self._script.takes:
            action_s += EventTiming.of(take.event).duration_s * take.shown
        stills = sum(self._count(seconds) for seconds in (_TITLE_S, _TAIL_S, _ENDING_S))
        return stills + self._frames_by(action_s)

    def __iter__(self) -> Iterator[Image.Image]:
        renderer = FilmRenderer(self._script.setup, self._style.size_px, self._style.zoom)
        takes = self._script.takes
        first = next((n for n, take in enumerate(takes) if take.shown), len(takes))
        # With the first that is shown, so that the title card has the film's own turn beside it.
        for take in takes[: first + 1]:
            renderer.tell(take.event, shown=take.shown)
        self._aim(renderer, next((n for n, t in enumerate(takes) if t.shown and t.places), 0))
        yield from repeat(renderer.title(), self._count(_TITLE_S))
        yield from self._action(renderer, first)
        for _ in range(self._count(_TAIL_S)):
            yield self._frame(renderer, None)
        yield from repeat(renderer.ending(), self._count(_ENDING_S))

    def _action(self, renderer: FilmRenderer, first: int) -> Iterator[Image.Image]:
        start_s = 0.0
        for number, take in enumerate(self._script.takes[first:], first):
            if number > first:
                renderer.tell(take.event, shown=take.shown)
            beat = EventTiming.of(take.event)
            if not take.shown or not beat.duration_s:
                continue
            self._aim(renderer, number)
            end_s = start_s + beat.duration_s
            for frame in range(self._frames_by(start_s), self._frames_by(end_s)):
                beat.elapsed_s = max(0.0, frame * self._step_s - start_s)
                yield self._frame(renderer, beat)
            start_s = end_s

    def _frame(self, renderer: FilmRenderer, beat: EventTiming | None) -> Image.Image:
        # Dice and results hurry less than the battle does, so that they can still be read.
        renderer.board.update(renderer.state, [], math.sqrt(self._style.speed) / self._style.fps)
        return renderer.picture(beat)

    def _aim(self, renderer: FilmRenderer, number: int) -> None:
        takes = self._script.takes
        later = (place for take in takes[number + 1 :] if take.shown for place in take.places)
        cut_to(renderer.board.camera, takes[number].places, later)

    def _frames_by(self, battle_s: float) -> int:
        return math.ceil(battle_s / self._step_s)

    def _count(self, seconds: float) -> int:
        return math.ceil(seconds * self._style.fps)


def last_picture(script: Script, style: Style) -> Image.Image:
    """The position where the script ends. A close view is of the last thing that happened."""
    renderer = FilmRenderer(script.setup, style.size_px, style.zoom)
    for take in script.takes:
        renderer.tell(take.event, shown=False)
        cut_to(renderer.board.camera, take.places, ())
    return renderer.picture()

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
        for step in self._script.steps:
            action_s += EventTiming.of(step.event).duration_s * step.shown
        card_frames = sum(self._count(seconds) for seconds in (_TITLE_S, _TAIL_S, _ENDING_S))
        return card_frames + self._frames_by(action_s)

    def __iter__(self) -> Iterator[Image.Image]:
        renderer = FilmRenderer(self._script.setup, self._style.size_px, self._style.zoom)
        steps = self._script.steps
        first = next((n for n, step in enumerate(steps) if step.shown), len(steps))
        # With the first that is shown, so that the title card has the film's own turn beside it.
        for step in steps[: first + 1]:
            renderer.add_event(step.event, shown=step.shown)
        self._point_camera(
            renderer, next((n for n, t in enumerate(steps) if t.shown and t.places), 0)
        )
        yield from repeat(renderer.title(), self._count(_TITLE_S))
        yield from self._action(renderer, first)
        for _ in range(self._count(_TAIL_S)):
            yield self._frame(renderer, None)
        yield from repeat(renderer.ending(), self._count(_ENDING_S))

    def _action(self, renderer: FilmRenderer, first: int) -> Iterator[Image.Image]:
        start_s = 0.0
        for number, step in enumerate(self._script.steps[first:], first):
            if number > first:
                renderer.add_event(step.event, shown=step.shown)
            timing = EventTiming.of(step.event)
            if not step.shown or not timing.duration_s:
                continue
            self._point_camera(renderer, number)
            end_s = start_s + timing.duration_s
            for frame in range(self._frames_by(start_s), self._frames_by(end_s)):
                timing.elapsed_s = max(0.0, frame * self._step_s - start_s)
                yield self._frame(renderer, timing)
            start_s = end_s

    def _frame(self, renderer: FilmRenderer, timing: EventTiming | None) -> Image.Image:
        # Dice and results hurry less than the battle does, so that they can still be read.
        renderer.board.update(renderer.state, [], math.sqrt(self._style.speed) / self._style.fps)
        return renderer.picture(timing)

    def _point_camera(self, renderer: FilmRenderer, number: int) -> None:
        steps = self._script.steps
        later = (place for step in steps[number + 1 :] if step.shown for place in step.places)
        cut_to(renderer.board.camera, steps[number].places, later)

    def _frames_by(self, battle_s: float) -> int:
        return math.ceil(battle_s / self._step_s)

    def _count(self, seconds: float) -> int:
        return math.ceil(seconds * self._style.fps)


def last_picture(script: Script, style: Style) -> Image.Image:
    """The position where the script ends. A close view is of the last thing that happened."""
    renderer = FilmRenderer(script.setup, style.size_px, style.zoom)
    for step in script.steps:
        renderer.add_event(step.event, shown=False)
        cut_to(renderer.board.camera, step.places, ())
    return renderer.picture()

"""What drawing the table costs: python -m tests.benchmarks.board [WIDTH HEIGHT]

A four-gang battle is shown from start to end, at 60 frames a second of its own time.
"""

import os
import sys
import time

import numpy as np
import pygame

from sim.battle.apply import apply
from sim.battle.draw import Pool
from sim.battle.state import State
from sim.match import play_out
from sim.ui.board.board import Board
from sim.ui.playback.event_timing import EventTiming
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.layout import ScreenLayout
from tests.benchmarks.loop import loop_seconds

FRAME_S = 1 / 60
TYPICAL_MS = 3


class Screen:
    def __init__(self, size, setup):
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
        self.canvas = Canvas(pygame.display.set_mode(size))
        self.board, self.state = Board(setup), State.of(setup)

    def frame_ms(self, timing=None):
        self.board.update(self.state, [], FRAME_S)
        start = time.perf_counter()
        with self.board.framed(self.canvas, ScreenLayout.of(self.canvas.box).table) as brush:
            self.board.draw(brush, self.state, timing)
        return 1000 * (time.perf_counter() - start)

    def until_painted(self):
        """In real time, since the painter works between frames."""
        clock = pygame.Clock()
        yield self.frame_ms()
        while self.board.animating:
            clock.tick(1 / FRAME_S)
            yield self.frame_ms()

    def show(self, events):
        for event in events:
            apply(self.state, event)
            self.board.update(self.state, [event], 0)
            timing = EventTiming.of(event)
            while timing.progress < 1:
                yield self.frame_ms(timing)
                timing.elapsed_s += FRAME_S


def report(name, measure):
    start = time.perf_counter()
    frames = list(measure)
    median, high = np.percentile(frames, (50, 99))
    print(
        f"{name}: {len(frames)} frames in {time.perf_counter() - start:.1f} s; "
        f"median {median:.1f} ms, 99th percentile {high:.1f}, most {max(frames):.1f}"
    )
    return float(median)


def main(width=1920, height=1080):
    setup = Pool.load(4, map_name="reactor_yard").setup(1, ["normal"] * 4)
    events, screen = play_out(setup, 1).events, Screen((width, height), setup)
    report("opening", screen.until_painted())
    median = report("battle", screen.show(events))
    animation_s = sum(EventTiming.of(event).duration_s for event in events)
    print(f"the battle's animation takes {animation_s / 60:.1f} min")
    screen.board.reset()
    screen.board.camera.zoom(3, screen.board.camera.viewport.center)
    report("zooming in", screen.until_painted())
    loop = loop_seconds()
    print(f"one loop took {loop:.2f} s")
    return median > TYPICAL_MS * loop


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))

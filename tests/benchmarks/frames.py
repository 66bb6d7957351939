"""The work of a frame at 1920x1080 with 24 figures: python -m tests.benchmarks.frames [N]

The real window is opened in the second turn of N battles. The AI's thinking is left out, since
the game does it in another process, and so is painting the table as the battle opens. A frame that
has chores to do draws the last preview again. Times are of the processor, not of the clock.
"""

import gc
import math
import sys
import time
from collections import defaultdict

import numpy as np
import pygame

from sim.ai.bots.registry import make_bot
from sim.battle.draw import Pool
from sim.battle.engine import Battle
from sim.battle.setup import HUMAN
from sim.match import run
from tests.benchmarks.loop import figure, loop_seconds
from tests.ui.window import FRAME_S, InstantBotRunner, Window

MOST_MS = 16
SIZE = (1920, 1080)
GANGS_OF_SIX = ("ash_dogs", "clean_order", "glowborn", "tin_saints")
FRAMES_A_FIGURE = 150
FRAMES_OF_ANIMATION = 600
OVERLAY_KEYS = (pygame.K_1, pygame.K_2, pygame.K_3)


class UntimedThinker(InstantBotRunner):
    spent_s = 0.0

    def answer(self):
        start = time.process_time()
        decision = super().answer()
        self.spent_s += time.process_time() - start
        return decision


def mid_battle(seed):
    pool = Pool.load(4, map_name="reactor_yard", gang_names=GANGS_OF_SIX)
    battle = Battle.start(pool.setup(seed, [HUMAN, *["normal"] * 3]), seed)
    state, sides = battle.state, battle.state.setup.sides
    for _ in run(battle, {side.id: make_bot("normal") for side in sides}):
        if state.turn >= 2 and state.decider == sides[0].id and state.active is None:
            break
    assert len(state.figures) == 24
    return battle


def sweep(window):
    """A frame's events at a time: each figure is selected, and the pointer spirals out from it."""
    commander, camera = window.scene.commander, window.scene.board.camera
    for _ in commander.selectable():
        yield [pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB)]
        (x, y), (width, height) = commander.previewer.figure.at, camera.size_cm
        for frame in range(FRAMES_A_FIGURE):
            radius_cm, angle = 2 + 60 * frame / FRAMES_A_FIGURE, frame * 0.17
            # Turned back at the edges, so that every frame has a new preview.
            at = (
                width - abs(width - abs(x + radius_cm * math.cos(angle))),
                height - abs(height - abs(y + radius_cm * math.sin(angle))),
            )
            pos = tuple(map(round, camera.to_px(at)))
            yield [pygame.Event(pygame.MOUSEMOTION, pos=pos, rel=(0, 0), buttons=(0, 0, 0))]


def animation(window):
    """The person ends each activation at once, and watches the AI."""
    for _ in range(FRAMES_OF_ANIMATION):
        if window.scene.commander.offers:
            window.scene.commander.take(window.scene.commander.offers.on_bar("end"))
        yield []


def timed(window, bot_runner, frames):
    for events in frames:
        start = time.process_time() - bot_runner.spent_s
        window.frame(*events, dt_s=FRAME_S)
        yield time.process_time() - bot_runner.spent_s - start


def measure(seed):
    """The seconds of each frame, by what was going on."""
    bot_runner = UntimedThinker()
    window = Window(mid_battle(seed), size=SIZE, bot_runner=bot_runner)
    window.scene.board.finish_painting()
    toggles = [pygame.Event(pygame.KEYDOWN, key=key) for key in OVERLAY_KEYS]
    times = {"hover": list(timed(window, bot_runner, sweep(window)))}
    window.frame(*toggles)
    times["hover, all overlays"] = list(timed(window, bot_runner, sweep(window)))
    window.frame(*toggles)
    times["animation"] = list(timed(window, bot_runner, animation(window)))
    return times


def loop_of_processor():
    start = time.process_time()
    loop_seconds()
    return time.process_time() - start


def main(battles=2):
    gc.freeze()  # As the game does when its window opens.
    loops, times = [loop_of_processor()], defaultdict(list)
    for seed in range(battles):
        for name, seconds in measure(seed).items():
            times[name] += seconds
            times["all"] += seconds
        loops.append(loop_of_processor())
    times["all"] = times.pop("all")
    loop = np.median(loops)
    print(f"{battles} battles; one loop took {loop:.2f} s; times are scaled to a one-second loop")
    for name, seconds in times.items():
        median, p99, most = np.percentile(seconds, [50, 99, 100]) * 1000 / loop
        print(
            f"{name}: {len(seconds)} frames, median {median:.1f} ms, p99 {p99:.1f}, most {most:.1f}"
        )
    took = f"median {median:.0f} ms, 99th percentile {p99:.0f} ms (target {MOST_MS})"
    figure("A frame at 1920x1080, with 24 figures, hovers and overlays", took)
    return bool(p99 >= MOST_MS)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))

"""Seeking in the replay of a long battle of four gangs: python -m tests.benchmarks.seek

Each time is for the seek and the whole of the next frame, at 1920x1080.
"""

import gc
import random
import statistics
import sys
import time
from pathlib import Path

from sim.battle.draw import Pool
from sim.match import play_out
from sim.ui.replay.scene import replay_scene
from tests.benchmarks.loop import figure, loop_seconds
from tests.ui.window import Window

SEEKS = 200
MOST_S = 0.1


def main():
    gc.freeze()  # As the game does when its window opens.
    setup = Pool.load(4, None, "free_for_all", "reactor_yard").setup(1, ["normal"] * 4)
    events, window = play_out(setup, 1).events, Window(size=(1920, 1080))
    start = time.perf_counter()
    window.app.stage.push(scene := replay_scene(window.app.stage, events, Path("battle.jsonl")))
    opening = time.perf_counter() - start
    scene.session.paused = True
    for stop in (scene.session.stops[0], scene.session.stops[len(scene.session.stops) // 2]):
        scene.session.seek(stop)
        window.frame()
        scene.board.finish_painting()
    before, rng, times = loop_seconds(), random.Random(1), []
    for _ in range(SEEKS):
        start = time.perf_counter()
        scene.session.seek(rng.choice(scene.session.stops))
        window.frame()
        times.append(time.perf_counter() - start)
    loop = (before + loop_seconds()) / 2
    print(f"The replay opens in {opening / loop:.2f} s")
    median_ms, most_ms = (1000 * of(times) / loop for of in (statistics.median, max))
    took = f"median {median_ms:.0f} ms, slowest {most_ms:.0f} ms"
    figure(f"A seek in a replay of {len(events):,} events, and the next frame", took)
    return max(times) / loop > MOST_S


if __name__ == "__main__":
    sys.exit(main())

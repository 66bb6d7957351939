"""The time and memory of headless 6-a-side battles: python -m tests.benchmarks.battle [N]

Each battle runs in a new process, so that it pays for every cache that it uses.
"""

import multiprocessing
import statistics
import sys
import time

from tests.benchmarks.loop import loop_seconds

MOST_LOOPS = 6
MOST_MB = 250


def measure(seed):
    import psutil

    from sim.battle.draw import draw_setup
    from sim.battle.engine import Battle
    from sim.match import run

    before, process, peak = loop_seconds(), psutil.Process(), 0
    start = time.perf_counter()
    for _ in run(Battle.start(draw_setup(seed, ["normal", "normal"]), seed)):
        peak = max(peak, process.memory_info().rss)
    seconds = time.perf_counter() - start
    loop = (before + loop_seconds()) / 2
    return seconds / loop, peak / 1e6, loop


def main(battles=20):
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        loops, megabytes, seconds = zip(*pool.imap(measure, range(battles)), strict=True)
    print(f"{battles} battles; one loop took {statistics.median(seconds):.2f} s")
    print(f"loops: median {statistics.median(loops):.2f}, most {max(loops):.2f} of {MOST_LOOPS}")
    print(f"memory: most {max(megabytes):.0f} MB of {MOST_MB}")
    return max(loops) > MOST_LOOPS or max(megabytes) >= MOST_MB


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))

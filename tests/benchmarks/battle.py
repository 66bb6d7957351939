"""The time and memory of headless battles: python -m tests.benchmarks.battle [N]

Each battle runs in a new process, so that it pays for every cache that it uses. It runs three
times and the middle time counts, since a shared machine's speed swings by a quarter.
"""

import multiprocessing
import statistics
import sys
import time
from collections import defaultdict
from itertools import cycle, islice

import numpy as np
import psutil
from msgspec.structs import replace

from sim.battle.draw import Pool
from sim.battle.engine import Battle
from sim.battle.events import ActivationEnded
from sim.battle.setup import make_setup
from sim.match import run
from tests.benchmarks.loop import figure, loop_seconds

#: For each level, in loops: the median battle, and the 99th percentile of an activation.
TARGETS = {"normal": (0.8, 0.2), "hard": (5, 1)}
REPEATS = 3
MOST_MB = 250
MOST_FOR_TEN_TIMES_THE_FIGURES = 19


def of_size(gang, count):
    """Its own figures over and over, with one leader."""
    copies = enumerate(islice(cycle(gang.figures), 1, count))
    rest = (replace(p, name=f"{p.name} {number}", roles=()) for number, p in copies)
    return replace(gang, figures=(gang.figures[0], *rest))


def measure(job):
    """In loops: the battle, and each activation. Then megabytes."""
    level, seed, size = job
    pool, process, peak = Pool.load(2), psutil.Process(), 0
    map_, gangs = pool.maps[seed % len(pool.maps)], pool.draw(seed, 2)[1]
    gangs = [of_size(gang, size) for gang in gangs] if size else gangs
    before, activations, count = loop_seconds(), defaultdict(float), 0
    start = last = time.perf_counter()
    battle = Battle.start(make_setup(pool.rules, map_, pool.scenario, gangs, [level] * 2), seed)
    for events in run(battle):
        if battle.state.turn:
            activations[count] += time.perf_counter() - last
            count += any(isinstance(event, ActivationEnded) for event in events)
        peak, last = max(peak, process.memory_info().rss), time.perf_counter()
    seconds, loop = last - start, (before + loop_seconds()) / 2
    return seconds / loop, [s / loop for s in activations.values()], peak / 1e6


def series(level, battles, size=None):
    jobs = [(level, seed, size) for _ in range(REPEATS) for seed in range(battles)]
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        loops, activations, megabytes = zip(*pool.imap(measure, jobs), strict=True)
    loops = np.median(np.reshape(loops, (REPEATS, battles)), axis=0).tolist()
    p99 = np.percentile(np.concatenate(activations), 99)
    return loops, p99, max(megabytes)


def main(battles=12):
    missed = False
    for (level, (most_loops, most_p99)), count in zip(TARGETS.items(), (1, 2), strict=True):
        loops, p99, megabytes = series(level, battles // count)
        took = f"median {statistics.median(loops):.1f}, most {max(loops):.1f}"
        figure(f"A `{level}` battle, in loops", f"{took} (target {most_loops}); {megabytes:.0f} MB")
        figure(f"99% of `{level}`'s activations are decided in", f"{p99:.2f} s")
        missed |= statistics.median(loops) > most_loops or p99 > most_p99 or megabytes >= MOST_MB
    few, many = (sum(series("normal", battles // 6, size)[0]) for size in (3, 30))
    figure("Ten times the figures cost", f"{many / few:.0f} times as much")
    return missed or many / few > MOST_FOR_TEN_TIMES_THE_FIGURES


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))

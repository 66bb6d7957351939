"""Creatures and missions; and a soak test: python -m tests.benchmarks.wilds BATTLES [SEED]

That plays demos' draws with bots of every kind but `hard`. It stops at an error, or at a log that
would not open again.
"""

import sys
from functools import cache
from random import Random

from sim.battle.draw import Pool
from sim.lab.estimates import Rate
from sim.lab.series import Series
from sim.match import play_out
from sim.storage.log_check import LogChecker
from sim.ui.playback.demo_matches import DemoMatches
from tests.benchmarks.kept import on_every_core
from tests.benchmarks.rates import outcomes, percent, play_one

SEED, BATTLES = 1_710_000, 48
BOTS = "normal", "easy", "rusher", "looter", "turtle", "random"


def creatures():
    levels = "off", "stirring", "swarming"
    series = [Series(Pool.load(2)._replace(wilds=each), ("normal",) * 2, SEED) for each in levels]
    # The levels take turns, since a machine's speed drifts.
    numbers = [number for number in range(BATTLES) for _ in levels]
    every = on_every_core(play_one, series * BATTLES, numbers)
    plain, *wild = (every[level :: len(levels)] for level in range(len(levels)))
    yield "Wilds", "Battles", "Creatures fell someone in", "Their share of the fallen", "Time"
    for wilds, battles in zip(levels[1:], wild, strict=True):
        mauled = [each.mauled for each in battles]
        some = percent(Rate(len(battles), sum(map(bool, mauled))))
        share = sum(mauled) / sum(each.outcome.counts.fallen for each in battles)
        times = sum(e.seconds for e in battles) / sum(e.seconds for e in plain)
        yield f"`{wilds}`", len(battles), some, f"{share:.0%}", f"{times:.1f} times `off`'s"


def missions():
    yield "Mission", "Battles", "Won"
    for mission in ("hunt", "break_out"):
        battles = outcomes(Series(Pool.load(1, scenario_name=mission), ("normal",), SEED), BATTLES)
        won = Rate(BATTLES, sum(each.winner is not None for each in battles))
        yield f"`{mission}`", BATTLES, percent(won)


_demos = cache(DemoMatches.of_everything)


def soak(seed):
    demos, checker = _demos()._replace(players=tuple(Random(seed).choices(BOTS, k=2))), LogChecker()
    try:
        for event in play_out(demos.setup(seed), seed).events:
            checker.add(event)
    except Exception as error:
        error.add_note(f"At seed {seed}")
        raise


if __name__ == "__main__":
    count, first, *_ = *map(int, sys.argv[1:]), SEED
    print(len(on_every_core(soak, range(first, first + count))), "battles ended, with sound logs")

"""Does the AI find its way on awkward tables? python -m tests.benchmarks.ways [N]

It plays N battles of `normal` on each table, and prints the share of activations that are idle.
"""

import os
import sys

from sim.battle.draw import Pool
from sim.lab.series import Series, play_series
from tests.ai.awkward_maps import corridors, dungeon, empty_table, maze

MOST_IDLE = 0.1


def main(battles):
    pool, passed = Pool.load(2), True
    print(f"Idle activations in {battles} battles a table. The limit is {MOST_IDLE:.0%}.")
    for map_ in (corridors(), maze(), dungeon(), empty_table(), *pool.maps):
        series = Series(pool._replace(maps=(map_,)), ("normal", "normal"), first_seed=1)
        outcomes = list(play_series(series, battles, os.cpu_count() or 1))
        idle = sum(outcome.counts.idle for outcome in outcomes)
        activations = sum(outcome.counts.activations for outcome in outcomes)
        share = idle / max(1, activations)
        verdict = "OVER" if share > MOST_IDLE else "ok"
        print(f"  {map_.id:20} {share:6.1%} {idle:5} of {activations:<6} {verdict}", flush=True)
        failed = [outcome for outcome in outcomes if outcome.failure]
        for outcome in failed:
            print(f"    Seed {outcome.seed} failed: {outcome.failure}")
        passed = passed and share <= MOST_IDLE and not failed
    return passed


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 6))

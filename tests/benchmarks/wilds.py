"""Creatures, conditions and missions: python -m tests.benchmarks.wilds WHAT BATTLES [SEED]

WHAT is `off`, `stirring` or `swarming`, for Scavenge with those wilds; a mission's id; or `mixed`,
for demos' draws with bots of every kind, each of whose logs must open again.
"""

import multiprocessing
import sys
import time
import traceback
from functools import cache
from random import Random
from statistics import fmean

from sim.battle import events as ev
from sim.battle.draw import Pool
from sim.content.library import load_scenario, shipped
from sim.match import play_out
from sim.storage.log_check import LogChecker
from sim.ui.playback.demo_matches import DemoMatches

BOTS = "normal", "easy", "rusher", "looter", "turtle", "random"


@cache
def matches(what):
    if what == "mixed":
        return DemoMatches.of_everything()
    if what not in shipped("scenario"):
        return DemoMatches(Pool.load(2)._replace(wilds=what), ("normal",) * 2)
    sides = load_scenario(what).gangs[0]
    return DemoMatches(Pool.load(sides, scenario_name=what), ("normal",) * sides)


def play(job):
    what, seed = job
    demo, checker = matches(what), LogChecker()
    if what == "mixed":
        demo = demo._replace(players=tuple(Random(seed).choices(BOTS, k=2)))
    try:
        setup, began = demo.setup(seed), time.process_time()
        battle = play_out(setup, seed)
        seconds = time.process_time() - began
        for event in battle.events if what == "mixed" else ():
            checker.add(event)
    except Exception:
        print(f"Seed {seed} failed:\n{traceback.format_exc(-3)}")
        return None
    figures = battle.state.figures
    fallen = [f for f in figures.values() if f.status in ("down", "dead") and not f.wild]
    changes = (event for event in battle.events if isinstance(event, ev.StatusChanged))
    mauled = {
        e.figure for e in changes if e.by and figures[e.by].wild and not figures[e.figure].wild
    }
    first_won = battle.result.winner == setup.sides[0].id
    return first_won, len(mauled), len(fallen), seconds


def main(what, battles, seed=900_000):
    with multiprocessing.get_context("spawn").Pool() as workers:
        results = workers.map(play, [(what, seed + n) for n in range(battles)], chunksize=2)
    won, mauled, fallen, seconds = zip(*filter(None, results), strict=True)
    print(
        f"{what}: {battles} battles, {results.count(None)} failed.",
        f"The first gang won {fmean(won):.0%}.",
        f"Creatures felled someone in {fmean(map(bool, mauled)):.0%},",
        f"and {sum(mauled) / max(1, sum(fallen)):.0%} of the fallen.",
        f"A battle took {fmean(seconds):.2f} s.",
    )
    return None in results


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], *map(int, sys.argv[2:])))

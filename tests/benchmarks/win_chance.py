"""Fit the AI's chance to win to self-play: python -m tests.benchmarks.win_chance [N] [--check]

It plays N battles, fits to two in three of them, and writes assets/ai/win_chance.toml. Then it says
how often the favourite won in the rest. With --check it fits nothing, and judges the file on all N.
"""

import multiprocessing
import sys
from itertools import pairwise

import msgspec
import numpy as np
import tomli_w

from sim.ai.evaluation import win_chance
from sim.ai.evaluation.win_chance import Features, Model
from sim.battle.draw import Pool
from sim.battle.engine import Battle
from sim.match import run
from tests.benchmarks.loop import figure

FIT_SEED, CHECK_SEED = 200_000, 300_000
#: Each with its map, which is drawn by lot if it is None.
TABLES = [("scavenge", "generated"), ("raid", None), ("hold_ground", None), ("hot_prize", None)]
TABLES += [("scavenge", None)] * 6
BANDS = (0.5, 0.55, 0.65, 0.75, 0.85, 0.95, 1.0)
ROUNDS, RIDGE, NUDGE = 60, 1.0, 1e-5


def positions(seed):
    """Return the standing before each activation of one battle, and the first gang's result."""
    scenario, map_ = TABLES[seed % len(TABLES)]
    setup = Pool.load(2, None, scenario, map_).setup(seed, ["normal"] * 2)
    battle, found = Battle.start(setup, seed), []
    for _ in run(battle):
        if battle.state.turn and battle.state.decider and not battle.state.active:
            found.append(win_chance.standing_of(battle.state))
    winner = battle.result.winner
    return found, 0.5 if winner is None else float(winner == setup.rivals[0])


def model_of(numbers):
    """The score's weight is 1, which makes the others points."""
    *weights, spread, a_turn, a_point = (float(f"{number:.4g}") for number in numbers)
    named = dict(zip(Features._fields, [1.0, *weights], strict=True))
    return Model(named, abs(spread), abs(a_turn), abs(a_point))


def fit(battles):
    """Maximise the likelihood, by Gauss-Newton steps."""
    rows = [(standing, result) for found, result in battles for standing in found]
    leads = np.array([np.subtract(*standing.features.values()) for standing, _ in rows])
    turns, points = np.array([standing.stakes for standing, _ in rows]).T
    results = np.array([result for _, result in rows])

    def log_odds(numbers):
        *weights, spread, a_turn, a_point = numbers
        variance = spread**2 + turns * (a_turn**2 + (a_point * points) ** 2)
        return leads @ [1, *weights] / np.sqrt(variance)

    numbers = np.r_[np.zeros(len(Features._fields) - 1), 3, 10, 0.1]
    ridge = RIDGE * np.eye(len(numbers))
    for _ in range(ROUNDS):
        now = log_odds(numbers)
        nudged = [log_odds(numbers + NUDGE * axis) for axis in np.eye(len(numbers))]
        slopes, chances = (np.array(nudged) - now) / NUDGE, (1 + np.tanh(now / 2)) / 2
        curvature = (slopes * chances * (1 - chances)) @ slopes.T + ridge
        pull = slopes @ (results - chances)
        numbers += np.linalg.solve(curvature, pull) / 2
    return model_of(numbers)


def judge(model, battles):
    """Print how often the favourite won, by its chance. Return the share won at about 70%."""
    rows = []
    for number, (found, result) in enumerate(battles):
        for standing in found:
            chance = win_chance.forecast(standing, next(iter(standing.features)), model).chance
            rows.append((number, *max((chance, result), (1 - chance, 1 - result))))
    numbers, chances, results = np.array(rows).T
    print(f"{len(rows)} positions of {len(battles)} battles that it was not fitted to:")
    shares = {}
    for low, high in pairwise(BANDS):
        band = (low < chances) & (chances <= high)
        shares[low] = results[band].mean()
        # The positions of one battle share its result, so the error is taken battle by battle.
        misses = np.bincount(numbers[band].astype(int), results[band] - shares[low])
        error = 1.96 * np.sqrt((misses**2).sum()) / band.sum()
        print(f"  called {low:.0%} to {high:.0%}: {shares[low]:.1%} ± {error:.1%} were won")
        if low == 0.65:
            won = f"{shares[low]:.0%}, give or take {100 * error:.0f}, in {len(battles)} battles"
            figure("Positions that the AI calls 65% to 75% are won", won)
    return shares[0.65]


def main(count, check):
    first = CHECK_SEED if check else FIT_SEED
    with multiprocessing.get_context("spawn").Pool() as workers:
        battles = workers.map(positions, range(first, first + count), chunksize=4)
    if check:
        return judge(win_chance.fitted(), battles)
    model = fit([battle for number, battle in enumerate(battles) if number % 3])
    heading = f"# Made by: python -m tests.benchmarks.win_chance {count}\n"
    win_chance.FITTED.write_text(heading + tomli_w.dumps(msgspec.to_builtins(model)), "utf-8")
    return judge(model, battles[::3])


if __name__ == "__main__":
    counts = [int(word) for word in sys.argv[1:] if word != "--check"]
    sys.exit(not 0.65 <= main(*counts or [600], "--check" in sys.argv) <= 0.75)
